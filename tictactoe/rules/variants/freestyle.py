"""Tic-tac-toe, and gomoku as most people play it."""

from tictactoe.rules.variants.variant import Variant


class Freestyle(Variant):
    name = "freestyle"
    rule = "A line of the win length, or a longer one, wins."

    def allows_overline(self, seat: int) -> bool:
        return True
