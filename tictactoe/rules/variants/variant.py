"""What a variant decides. Unless it says otherwise, any empty cell may be played, and the default board is 3×3."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import lru_cache
from typing import ClassVar

from tictactoe.errors import InvalidRequest
from tictactoe.rules.grid import DIRECTIONS, MIN_SIDE, Grid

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


class Variant(ABC):
    """`cells` is always a board, row after row: EMPTY, or the owner's seat plus one."""

    name: ClassVar[str]
    rule: ClassVar[str]
    """In one sentence, for players."""
    limits_moves: ClassVar[bool] = False
    """Whether an empty cell can ever be refused."""
    marks_drop: ClassVar[bool] = False
    """Whether a column alone names a move."""

    @abstractmethod
    def allows_overline(self, seat: int) -> bool:
        """Whether a line longer than the win length wins for the seat."""

    def grid(self, rows: int | None = None, columns: int | None = None, win_length: int | None = None) -> Grid:
        """The board that was asked for, with the variant's defaults for the rest."""
        return Grid.checked(rows or MIN_SIDE, columns or MIN_SIDE, win_length, self.name)

    def require_players(self, count: int, field: str) -> None:  # noqa: B027
        """Refuses a number of players that the variant cannot have."""

    def refusal(self, grid: Grid, cells: bytes, cell: int, seat: int) -> str | None:
        """Why the seat may not play this empty cell, to follow the cell's name in a sentence; None if it may."""
        return None

    def legal_cells(self, grid: Grid, cells: bytes, seat: int) -> list[int]:
        """Ascending."""
        return [cell for cell, owner in enumerate(cells) if owner == EMPTY]

    def has_move(self, grid: Grid, cells: bytes, seat: int) -> bool:
        return EMPTY in cells

    def forbidden_cells(self, grid: Grid, cells: bytes, seat: int) -> Mapping[int, str]:
        """The empty cells that are closed to this seat though open to another, each with what it would make."""
        return {}

    def why_unreachable(self, grid: Grid, cells: bytes, turn: int, player_count: int) -> str | None:
        """Why this variant cannot lead to a board that has no line, and whose counts fit the turn; None if it may."""
        return None

    def cell_in_column(self, grid: Grid, cells: bytes, column: int) -> int:
        """Where a move that names only its column goes."""
        raise InvalidRequest("A move needs a row as well as a column: only under gravity is a column enough.", "row")

    def winning_cells(self, grid: Grid, cells: bytes, cell: int, seat: int) -> tuple[int, ...]:
        """Every cell of every winning line that a mark of `seat` on `cell` is part of, ascending."""
        owner, needed = seat + 1, grid.win_length - 1
        winning: list[int] = []
        for rays in _rays(grid.rows, grid.columns, cell):
            run = []
            for ray in rays:
                for neighbour in ray:
                    if cells[neighbour] != owner:
                        break
                    run.append(neighbour)
            if len(run) == needed or (len(run) > needed and self.allows_overline(seat)):
                winning += run
        return tuple(sorted([cell, *winning])) if winning else ()
