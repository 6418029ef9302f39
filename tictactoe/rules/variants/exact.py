"""What Gomocup calls standard gomoku."""

from tictactoe.rules.variants.in_a_row import InARow


class Exact(InARow):
    name = "exact"
    rule = "A line of exactly the win length wins, and a longer one does nothing."

    def allows_overline(self, seat: int) -> bool:
        return False
