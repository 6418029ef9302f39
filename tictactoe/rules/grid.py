"""The shape of a board, what wins on it, and where its cells lie."""

from dataclasses import dataclass
from string import ascii_lowercase
from typing import Self

from tictactoe.errors import InvalidRequest, OffBoard, excerpt

MIN_SIDE = 3
MAX_SIDE = 20
MAX_CELLS = MAX_SIDE * MAX_SIDE
LONGEST_DEFAULT_LINE = 5
DEFAULT_VARIANT = "freestyle"

DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))

Place = int | tuple[int, int]
"""A cell's number, or its row and column."""


@dataclass(frozen=True, slots=True)
class Grid:
    rows: int = MIN_SIDE
    columns: int = MIN_SIDE
    win_length: int = MIN_SIDE
    variant: str = DEFAULT_VARIANT
    """Its name. `variants.named` gives its rules."""

    @classmethod
    def checked(cls, rows: int, columns: int, win_length: int | None = None, variant: str = DEFAULT_VARIANT) -> Self:
        for field, side in (("rows", rows), ("columns", columns)):
            if not MIN_SIDE <= side <= MAX_SIDE:
                raise InvalidRequest(f"A board has {MIN_SIDE} to {MAX_SIDE} {field}, not {side}.", field)
        if win_length is None:
            win_length = min(rows, columns, LONGEST_DEFAULT_LINE)
        longer = max(rows, columns)
        if not MIN_SIDE <= win_length <= longer:
            allowed = f"{MIN_SIDE} to {longer}" if longer > MIN_SIDE else str(MIN_SIDE)
            raise InvalidRequest(
                f"On a {rows}×{columns} board the win length is {allowed}, not {win_length}.", "win_length"
            )
        return cls(rows, columns, win_length, variant)

    @property
    def cell_count(self) -> int:
        return self.rows * self.columns

    def cell_at(self, place: Place) -> int:
        if isinstance(place, int):
            return _within(place, self.cell_count, "cell")
        row, column = place
        return _within(row, self.rows, "row") * self.columns + _within(column, self.columns, "column")

    def row_and_column(self, cell: int) -> tuple[int, int]:
        return divmod(cell, self.columns)

    def middle_cells(self) -> list[int]:
        rows, columns = (range((side - 1) // 2, side // 2 + 1) for side in (self.rows, self.columns))
        return [row * self.columns + column for row in rows for column in columns]

    def name_of(self, cell: int) -> str:
        """Such as `h8`: the column's letter, and the row's number from 1 at the bottom."""
        row, column = self.row_and_column(cell)
        return f"{ascii_lowercase[column]}{self.rows - row}"


def sides_of(size: int | None, rows: int | None, columns: int | None) -> tuple[int | None, int | None]:
    if size is None:
        return rows, columns
    if rows is not None or columns is not None:
        raise InvalidRequest("Give size, or rows and columns, but not both.", "size")
    return size, size


def _within(index: int, count: int, field: str) -> int:
    if not 0 <= index < count:
        raise OffBoard(f"{field.title()} {excerpt(index)} is off the board: {field}s run from 0 to {count - 1}.", field)
    return index
