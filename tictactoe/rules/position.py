"""Marks on a board, whose turn it is, and who has won. A player is known by its seat: its place in the turn order."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from tictactoe.errors import CellTaken, GameOver, IllegalMove
from tictactoe.rules.grid import DIRECTIONS, Grid, Place
from tictactoe.rules.variants import EMPTY, VARIANTS, Variant

__all__ = ["EMPTY", "Notation", "Position", "by_number", "winning_cells_through"]

Notation = Callable[[Grid, int], str]
"""How a refusal writes a cell, after the word "cell"."""


def by_number(grid: Grid, cell: int) -> str:
    row, column = grid.row_and_column(cell)
    return f"{cell} (row {row}, column {column})"


def winning_cells_through(grid: Grid, cells: bytes, cell: int, seat: int) -> tuple[int, ...]:
    return VARIANTS[grid.variant].winning_cells(grid, cells, cell, seat)


def _windows(grid: Grid) -> Iterator[range]:
    """Every `win_length` cells in a row."""
    span = grid.win_length - 1
    for down, right in DIRECTIONS:
        step = down * grid.columns + right
        for row in range(grid.rows - down * span):
            for column in range(max(-right * span, 0), grid.columns - max(right * span, 0)):
                start = row * grid.columns + column
                yield range(start, start + grid.win_length * step, step)


@dataclass(frozen=True, slots=True)
class Position:
    grid: Grid
    player_count: int
    cells: bytes
    """Row after row: EMPTY, or the owner's seat plus one."""
    turn: int = 0
    """The seat to move, or that would move if the game went on."""
    winning_cells: tuple[int, ...] = ()

    @classmethod
    def empty(cls, grid: Grid, player_count: int = 2) -> Self:
        return cls(grid, player_count, bytes(grid.cell_count))

    @classmethod
    def after(cls, grid: Grid, player_count: int, played: Sequence[int]) -> Self:
        """The position after moves known to be legal: one pass, and a look at the lines through the last."""
        board = bytearray(grid.cell_count)
        for ply, cell in enumerate(played):
            board[cell] = ply % player_count + 1
        cells = bytes(board)
        winning = winning_cells_through(grid, cells, played[-1], cells[played[-1]] - 1) if played else ()
        return cls(grid, player_count, cells, len(played) % player_count, winning)

    @property
    def variant(self) -> Variant:
        return VARIANTS[self.grid.variant]

    @property
    def winner(self) -> int | None:
        return self.cells[self.winning_cells[0]] - 1 if self.winning_cells else None

    @property
    def is_over(self) -> bool:
        return bool(self.winning_cells) or not self.variant.has_move(self.grid, self.cells, self.turn)

    @property
    def ply(self) -> int:
        return len(self.cells) - self.cells.count(EMPTY)

    def empty_cells(self) -> list[int]:
        return [cell for cell, owner in enumerate(self.cells) if owner == EMPTY]

    def legal_cells(self) -> list[int]:
        """Ascending. It does not ask whether somebody has won."""
        return self.variant.legal_cells(self.grid, self.cells, self.turn)

    def forbidden_cells(self) -> Mapping[int, str]:
        return self.variant.forbidden_cells(self.grid, self.cells, self.turn)

    def drop(self, column: int) -> int:
        """The cell of a move that names only its column."""
        return self.variant.cell_in_column(self.grid, self.cells, column)

    def require_legal(self, cell: int, notation: Notation = by_number) -> None:
        if self.cells[cell] != EMPTY:
            raise CellTaken(f"Cell {notation(self.grid, cell)} is taken: choose an empty one.")
        if reason := self.variant.refusal(self.grid, self.cells, cell, self.turn):
            if self.variant.marks_drop:
                reason += f": a mark drops to cell {notation(self.grid, self.drop(cell % self.grid.columns))}"
            raise IllegalMove(f"Cell {notation(self.grid, cell)} {reason}.")

    def can_make_line(self, seat: int) -> bool:
        """False if every line is blocked, too long for the variant, or lacks more moves than the seat has left."""
        moves_left = len(range((seat - self.turn) % self.player_count, self.cells.count(EMPTY), self.player_count))
        for window in _windows(self.grid):
            part = slice(window.start, window.stop, window.step)
            gaps = self.cells[part].count(EMPTY)
            if gaps <= moves_left and gaps + self.cells[part].count(seat + 1) == len(window):
                filled = bytearray(self.cells)
                filled[part] = [seat + 1] * len(window)
                if self.variant.winning_cells(self.grid, bytes(filled), window.start, seat):
                    return True
        return False

    def play(self, place: Place, notation: Notation = by_number) -> "Position":
        if self.is_over:
            raise GameOver("The game is over, so no more moves can be played.")
        cell = self.grid.cell_at(place)
        self.require_legal(cell, notation)
        cells = self.cells[:cell] + bytes((self.turn + 1,)) + self.cells[cell + 1 :]
        winning = winning_cells_through(self.grid, cells, cell, self.turn)
        return Position(self.grid, self.player_count, cells, (self.turn + 1) % self.player_count, winning)
