"""Moves as callers name them, and the check of a whole list of them."""

from collections.abc import Sequence
from typing import NamedTuple

from service.game.errors import InvalidPosition, InvalidRequest, Refusal, quoted
from service.game.grid import Grid
from service.game.history import History, Move
from service.game.marks import seat_of
from service.game.position import Position


class WantedMove(NamedTuple):
    """A cell, a row and a column, or all three; and perhaps the mark that means to play there."""

    cell: int | None = None
    row: int | None = None
    column: int | None = None
    mark: str | None = None

    def cell_on(self, grid: Grid) -> int:
        if self.row is None or self.column is None:
            if self.cell is None:
                raise InvalidRequest("A move needs a cell, or a row and a column.", "cell")
            return grid.cell_at(self.cell)
        cell = grid.cell_at((self.row, self.column))
        if self.cell is not None and grid.cell_at(self.cell) != cell:
            raise InvalidRequest(
                f"Row {self.row}, column {self.column} is cell {cell}, not {self.cell}: send one or the other.", "cell"
            )
        return cell


def imported(grid: Grid, marks: Sequence[str], moves: Sequence[WantedMove]) -> History:
    position = Position.empty(grid, len(marks))
    played = []
    for index, move in enumerate(moves):
        try:
            if move.mark is not None and seat_of(move.mark, marks, "mark") != position.turn:
                raise InvalidPosition(f"It is the turn of {marks[position.turn]}, not of {quoted(move.mark)}.")
            cell = move.cell_on(grid)
            position = position.play(cell)
        except Refusal as refusal:
            field = f"moves[{index}]"
            raise InvalidPosition(f"Move {index + 1} ({field}) cannot be played. {refusal}", field) from None
        played.append(Move(cell))
    return History().extended(played)
