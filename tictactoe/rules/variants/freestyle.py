"""Tic-tac-toe, and gomoku as most people play it."""

from tictactoe.rules.variants.in_a_row import InARow


class Freestyle(InARow):
    name = "freestyle"
    rule = "A line of the win length, or a longer one, wins."
