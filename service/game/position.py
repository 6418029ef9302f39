"""Marks on a board, whose turn it is, and who has won. A player is known by its seat: its place in the turn order."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from service.game.errors import CellTaken, GameOver
from service.game.grid import DIRECTIONS, Grid, Place

EMPTY = 0

_Ray = tuple[int, ...]


@lru_cache(maxsize=4096)
def _rays(rows: int, columns: int, cell: int) -> tuple[tuple[_Ray, _Ray], ...]:
    """For each direction, the cells from `cell` to the edge, forwards and backwards."""
    row, column = divmod(cell, columns)

    def ray(down: int, right: int) -> _Ray:
        steps = ((row + down * step, column + right * step) for step in range(1, max(rows, columns)))
        return tuple(r * columns + c for r, c in steps if 0 <= r < rows and 0 <= c < columns)

    return tuple((ray(down, right), ray(-down, -right)) for down, right in DIRECTIONS)


def winning_cells_through(grid: Grid, cells: bytes, cell: int, seat: int) -> tuple[int, ...]:
    """Every cell of every winning line that a mark of `seat` on `cell` is part of, ascending."""
    owner = seat + 1
    winning: list[int] = []
    for rays in _rays(grid.rows, grid.columns, cell):
        run = []
        for ray in rays:
            for neighbour in ray:
                if cells[neighbour] != owner:
                    break
                run.append(neighbour)
        if len(run) + 1 >= grid.win_length:
            winning += run
    return tuple(sorted([cell, *winning])) if winning else ()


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
    def winner(self) -> int | None:
        return self.cells[self.winning_cells[0]] - 1 if self.winning_cells else None

    @property
    def is_over(self) -> bool:
        return bool(self.winning_cells) or EMPTY not in self.cells

    @property
    def ply(self) -> int:
        return len(self.cells) - self.cells.count(EMPTY)

    def empty_cells(self) -> list[int]:
        return [cell for cell, owner in enumerate(self.cells) if owner == EMPTY]

    def require_empty(self, cell: int) -> None:
        if self.cells[cell] != EMPTY:
            row, column = self.grid.row_and_column(cell)
            raise CellTaken(f"Cell {cell} (row {row}, column {column}) is taken: choose an empty one.")

    def play(self, place: Place) -> "Position":
        if self.is_over:
            raise GameOver("The game is over, so no more moves can be played.")
        cell = self.grid.cell_at(place)
        self.require_empty(cell)
        cells = self.cells[:cell] + bytes((self.turn + 1,)) + self.cells[cell + 1 :]
        winning = winning_cells_through(self.grid, cells, cell, self.turn)
        return Position(self.grid, self.player_count, cells, (self.turn + 1) % self.player_count, winning)
