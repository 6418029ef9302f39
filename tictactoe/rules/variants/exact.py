"""What Gomocup calls standard gomoku."""

from tictactoe.rules.variants.variant import Variant


class Exact(Variant):
    name = "exact"
    rule = "A line of exactly the win length wins, and a longer one does nothing."

    def allows_overline(self, seat: int) -> bool:
        return False
