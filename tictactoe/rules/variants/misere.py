"""Tic-tac-toe the wrong way round."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tictactoe.rules.grid import Grid
from tictactoe.rules.variants.in_a_row import InARow

if TYPE_CHECKING:
    from tictactoe.rules.position import Position


class Misere(InARow):
    name = "misere"
    rule = "Whoever completes a line loses, so leave your opponent no other move."
    is_for_two = True

    def winner_by_line(self, seat: int) -> int:
        return 1 - seat

    def aim(self, grid: Grid) -> str:
        return f"Avoid {grid.win_length} in a row"

    def effect(self, position: Position, cell: int, marks: Sequence[str]) -> str:
        return "completed a line" if self.play(position, cell).winning_cells else ""
