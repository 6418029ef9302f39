"""Connect Four, on any board and for any number of players."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tictactoe.errors import IllegalMove
from tictactoe.rules.grid import Grid
from tictactoe.rules.variants.in_a_row import InARow
from tictactoe.rules.variants.variant import EMPTY

if TYPE_CHECKING:
    from tictactoe.rules.position import Position

_ROWS, _COLUMNS, _WIN_LENGTH = 6, 7, 4
_MOST_TRIES = 2000


class Gravity(InARow):
    name = "gravity"
    rule = "A mark drops to the lowest empty cell of its column."
    limits_moves = True
    marks_drop = True

    def grid(self, rows: int | None = None, columns: int | None = None, win_length: int | None = None) -> Grid:
        rows, columns = rows or _ROWS, columns or _COLUMNS
        return super().grid(rows, columns, min(_WIN_LENGTH, max(rows, columns)) if win_length is None else win_length)

    def refusal(self, position: Position, cell: int) -> str | None:
        below = cell + position.grid.columns
        return "has an empty cell below it" if below < len(position.cells) and position.cells[below] == EMPTY else None

    def legal_cells(self, position: Position) -> list[int]:
        cells, width = position.cells, position.grid.columns
        return sorted(
            [row * width + column for column in range(width) if (row := cells[column::width].rfind(EMPTY)) >= 0]
        )

    def cell_in_column(self, grid: Grid, cells: bytes, column: int) -> int:
        row = cells[grid.cell_at((0, column)) :: grid.columns].rfind(EMPTY)
        if row < 0:
            raise IllegalMove(f"Column {column} is full: choose another.")
        return row * grid.columns + column

    def why_unreachable(self, grid: Grid, cells: bytes, turn: int, player_count: int) -> str | None:
        stacks = tuple(cells[column :: grid.columns].lstrip(bytes([EMPTY])) for column in range(grid.columns))
        for column, stack in enumerate(stacks):
            if EMPTY in stack:
                return f"The mark in row {grid.rows - len(stack)}, column {column} floats above an empty cell."
        if _may_be_stacked_in_turns(stacks, turn, player_count):
            return None
        return "Taking turns cannot stack the marks in this order. If another player opened, say whose turn it is."


def _may_be_stacked_in_turns(stacks: tuple[bytes, ...], turn: int, player_count: int) -> bool:
    """Takes marks off the tops, last mover first. A board that is too much work gets the benefit of the doubt."""
    seen: set[tuple[bytes, ...]] = set()
    open_boards = [(stacks, turn)]
    while open_boards and len(seen) < _MOST_TRIES:
        stacks, turn = open_boards.pop()
        if not any(stacks):
            return True
        mover = (turn - 1) % player_count
        for column, stack in enumerate(stacks):
            before = (*stacks[:column], stack[1:], *stacks[column + 1 :])
            if stack and stack[0] == mover + 1 and before not in seen:
                seen.add(before)
                open_boards.append((before, mover))
    return bool(open_boards)
