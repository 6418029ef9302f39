"""A REST service for tic-tac-toe and its larger relatives."""
