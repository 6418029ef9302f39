"""A variant owns a game's state, its moves and its winner. Only `play` must be written; the rest has defaults."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from functools import reduce
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from tictactoe.errors import InvalidPlayerCount, InvalidRequest
from tictactoe.rules.grid import MIN_SIDE, Grid
from tictactoe.rules.lines import rays

if TYPE_CHECKING:
    from tictactoe.rules.position import Position

EMPTY = 0
OWNERS = tuple(bytes([owner]) for owner in range(1, 256))
"""Each seat's mark, as a board of one cell."""

_MOST_TRIES = 1000


class SmallBoard(NamedTuple):
    cells: tuple[int, ...]
    winner: int | None
    closed: bool


class Variant(ABC):
    """By default two seats take turns on 3×3, any empty cell may be played, and each move fills one."""

    name: ClassVar[str]
    rule: ClassVar[str]
    """In a sentence or two, for players."""
    first_state: ClassVar[Hashable] = None
    """The `state` of the empty board."""
    is_for_two: ClassVar[bool] = True
    """The general bot plays only such games."""
    fixed_side: ClassVar[int | None] = None
    """If it is always three in a row on one square board."""
    limits_moves: ClassVar[bool] = False
    """Whether an empty cell can ever be refused."""
    marks_drop: ClassVar[bool] = False
    """Whether a column alone names a move."""

    # The set-up

    def grid(self, rows: int | None = None, columns: int | None = None, win_length: int | None = None) -> Grid:
        """The board that was asked for, with the variant's defaults for the rest."""
        if (side := self.fixed_side) is None:
            return Grid.checked(rows or MIN_SIDE, columns or MIN_SIDE, win_length, self.name)
        if {rows, columns} - {None, side}:
            asked = f"{rows or side}×{columns or side}"
            message = f"The board of {self.name} is {side}×{side}, not {asked}: leave its size out."
            raise InvalidRequest(message, "size", reason="fixed_size", expected=side)
        if win_length not in (None, MIN_SIDE):
            message = f"A line in {self.name} is three in a row, not {win_length}: leave win_length out."
            raise InvalidRequest(message, "win_length", reason="fixed_win_length", expected=MIN_SIDE)
        return Grid(side, side, MIN_SIDE, self.name)

    def require_players(self, count: int, field: str) -> None:
        if self.is_for_two and count != 2:
            message = f"A game of {self.name} is for two players, not {count}: choose another variant."
            raise InvalidPlayerCount(message, field, reason="fixed_player_count", expected=2)

    # The moves. A game is over when it has a winner, or no legal cell.

    @abstractmethod
    def play(self, position: Position, cell: int) -> Position:
        """The position after a legal move, which `position.then` makes."""

    def after(self, empty: Position, played: Sequence[int]) -> Position:
        return reduce(self.play, played, empty)

    def refusal(self, position: Position, cell: int) -> str | None:
        """Why this empty cell may not be played, to follow the cell's name in a sentence; None if it may."""
        return None

    def legal_cells(self, position: Position) -> list[int]:
        """Ascending."""
        return position.empty_cells()

    def has_move(self, position: Position) -> bool:
        return bool(self.legal_cells(position))

    def cell_in_column(self, grid: Grid, cells: bytes, column: int) -> int:
        """Where a move that names only its column goes."""
        raise InvalidRequest("A move needs a row as well as a column: only under gravity is a column enough.", "row")

    def ply(self, position: Position) -> int:
        return len(position.cells) - position.cells.count(EMPTY)

    def most_plies_left(self, position: Position) -> int:
        return position.cells.count(EMPTY)

    def keys(self, position: Position) -> Sequence[Hashable]:
        """What the rest of the game depends on for the player to move; and then that of any mirror images.

        It may leave out a history that can do nothing but draw the game, such as a count of repetitions.
        """
        return ((position.cells, position.turn, position.state),)

    # The winner

    def allows_overline(self, seat: int) -> bool:
        """Whether a line longer than the win length counts for the seat."""
        return True

    def winning_cells(self, grid: Grid, cells: bytes, cell: int, seat: int) -> tuple[int, ...]:
        """Every cell of every line that a mark of `seat` on `cell` completes, ascending."""
        owner, needed = seat + 1, grid.win_length - 1
        winning: list[int] = []
        for both_ways in rays(grid.rows, grid.columns, cell):
            run = []
            for ray in both_ways:
                for neighbour in ray:
                    if cells[neighbour] != owner:
                        break
                    run.append(neighbour)
            if len(run) == needed or (len(run) > needed and self.allows_overline(seat)):
                winning += run
        return tuple(sorted([cell, *winning])) if winning else ()

    def can_win(self, position: Position, seat: int) -> bool:
        """Whether any moves at all lead to the seat's win. If that is too much work to find out, they do."""
        ahead, tries = [position], 0
        while ahead and tries < _MOST_TRIES:
            if (position := ahead.pop()).winner == seat:
                return True
            cells = self.legal_cells(position) if position.winner is None else []
            ahead += [self.play(position, cell) for cell in cells]
            tries += len(cells)
        return bool(ahead)

    def why_unreachable(self, grid: Grid, cells: bytes, turn: int, player_count: int) -> str | None:
        """Why this variant cannot lead to a board that has no line, and whose counts fit the turn; None if it may."""
        return None

    # What players are shown

    def forbidden_cells(self, position: Position) -> Mapping[int, str]:
        """The empty cells that are closed to the mover though open to another, each with what it would make."""
        return {}

    def small_boards(self, position: Position) -> Sequence[SmallBoard] | None:
        return None

    def sends_to(self, position: Position) -> Sequence[int | None] | None:
        """For each legal cell, the small board to which it confines the reply, if any."""
        return None

    def vanishes_next(self, position: Position) -> int | None:
        return None

    def planes(self, position: Position) -> Sequence[Sequence[int]]:
        """For a learner: sets of cells that tell what neither the marks nor the legal cells do."""
        return ()

    def aim(self, grid: Grid) -> str:
        return f"Get {grid.win_length} in a row"

    def remark(self, position: Position, marks: Sequence[str]) -> str:
        """What the player to move must know that the marks do not show, in whole sentences."""
        return ""

    def effect(self, position: Position, cell: int, marks: Sequence[str]) -> str:
        """What a move did beside placing a mark, to follow "X played b2 and"."""
        return ""
