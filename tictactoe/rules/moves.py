"""Moves as callers name them, and the check of a whole list of them."""

import re
from collections.abc import Sequence
from string import ascii_lowercase
from typing import NamedTuple

from tictactoe.errors import IllegalMove, InvalidPosition, InvalidRequest, OffBoard, Refusal, quoted
from tictactoe.rules.grid import Grid
from tictactoe.rules.history import History, Move
from tictactoe.rules.marks import folded, seat_of
from tictactoe.rules.position import Notation, Position, by_number

CELL_NAME = "[a-z][0-9]{1,2}"
"""The pattern of a name such as `h8`, in folded text."""


def is_cell_name(text: str) -> bool:
    return bool(re.fullmatch(CELL_NAME, folded(text).strip()))


def cell_named(name: str, grid: Grid) -> int:
    """The reverse of `Grid.name_of`, in any letter case."""
    plain = folded(name).strip()
    row, column = grid.rows - int(plain[1:]), ascii_lowercase.index(plain[0])
    if not (0 <= row < grid.rows and column < grid.columns):
        last = grid.name_of(grid.columns - 1)
        raise OffBoard(f"{quoted(name)} is off the board, which runs from a1 at the bottom left to {last}.", "at")
    return grid.cell_at((row, column))


class WantedMove(NamedTuple):
    """A cell in one or more ways, or a column alone; and perhaps the mark that means to play there."""

    cell: int | None = None
    row: int | None = None
    column: int | None = None
    mark: str | None = None
    at: str | None = None
    first_column: int = 0
    """The number by which the caller knows the leftmost column. `column` itself always counts from 0."""

    @property
    def notation(self) -> Notation:
        """So that a refusal answers in the caller's own terms."""
        return by_number if self.at is None else Grid.name_of

    def cell_on(self, position: Position) -> int:
        grid, cells = position.grid, {}
        if self.row is not None and self.column is not None:
            cells[f"Row {self.row}, column {self.column}"] = grid.cell_at((self.row, self.column))
        elif self.column is not None:
            try:
                return position.drop(self.column)
            except IllegalMove:
                raise IllegalMove(f"Column {self.column + self.first_column} is full: choose another.") from None
        if self.at is not None:
            cells[quoted(self.at)] = cell_named(self.at, grid)
        if self.cell is not None:
            cells["cell"] = grid.cell_at(self.cell)
        if not cells:
            raise InvalidRequest("A move needs a cell, or a row and a column.", "cell")
        way, cell = next(iter(cells.items()))
        if others := set(cells.values()) - {cell}:
            raise InvalidRequest(f"{way} is cell {cell}, not {min(others)}: send one or the other.", "cell")
        return cell


def imported(grid: Grid, marks: Sequence[str], moves: Sequence[WantedMove], start: Position | None = None) -> History:
    position = start or Position.empty(grid, len(marks))
    played = []
    for index, move in enumerate(moves):
        try:
            if move.mark is not None and seat_of(move.mark, marks, "mark") != position.turn:
                raise InvalidPosition(f"It is the turn of {marks[position.turn]}, not of {quoted(move.mark)}.")
            cell = move.cell_on(position)
            position = position.play(cell, move.notation)
        except Refusal as refusal:
            field = f"moves[{index}]"
            raise InvalidPosition(f"Move {index + 1} ({field}) cannot be played. {refusal}", field) from None
        played.append(Move(cell))
    return History().extended(played)
