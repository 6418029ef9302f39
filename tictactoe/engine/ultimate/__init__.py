"""Plays and analyses ultimate tic-tac-toe, with the search in compiled/ultimate/."""
