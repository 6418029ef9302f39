"""The seven rules that need no search. Each gives all the cells that it finds equally good, or none.

A window is `win_length` cells in a row. It is open to a player while nobody else has a mark in it.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tictactoe.engine.lazy import lazy_property
from tictactoe.engine.variants import require_taught
from tictactoe.rules.grid import DIRECTIONS, Grid
from tictactoe.rules.position import EMPTY, Position
from tictactoe.rules.strategy import Rule, Strategy

_WORTH_OF_A_MARK = 5.0
"""A window counts this many times more for each mark in it."""
_WORTH_OF_DEFENCE = 0.75
"""Closing the others' windows, against filling one's own."""


@lru_cache(maxsize=64)
def _flanked_windows(grid: Grid) -> NDArray[np.intp]:
    """One window a column, with the cell before it on top and the one after it below; -1 for one off the board."""
    rows, columns = np.divmod(np.arange(grid.cell_count), grid.columns)
    steps = np.arange(-1, grid.win_length + 1)[:, None]
    windows = []
    for down, right in DIRECTIONS:
        row, column = rows + down * steps, columns + right * steps
        inside = (row >= 0) & (row < grid.rows) & (column >= 0) & (column < grid.columns)
        windows.append(np.where(inside, row * grid.columns + column, -1)[:, inside[-2]])
    return np.hstack(windows)


def windows_of(grid: Grid) -> NDArray[np.intp]:
    """The cells of every window, one window a column."""
    return _flanked_windows(grid)[1:-1]


class OpenWindows(NamedTuple):
    cells: NDArray[np.intp]
    """One window a column."""
    owners: NDArray[np.uint8]
    """Whose marks each holds; EMPTY if none."""
    lacks: NDArray[np.intp]

    def only(self, kept: NDArray[np.bool_]) -> "OpenWindows":
        return OpenWindows(self.cells[:, kept], self.owners[kept], self.lacks[kept])


class Survey:
    """A position, with the counts that several rules share made once and only if asked for."""

    def __init__(self, position: Position, seen: OpenWindows | None = None) -> None:
        """With `seen`, the rules know of no other window."""
        require_taught(position.variant)
        self.position = position
        self._board = np.frombuffer(position.cells, np.uint8)
        self._seen = seen

    @lazy_property
    def legal(self) -> list[int]:
        return self.position.legal_cells()

    @lazy_property
    def open(self) -> OpenWindows:
        """The windows that somebody can still win on."""
        if self._seen is not None:
            return self._seen
        position = self.position
        windows = windows_of(position.grid)
        marks = self._board[windows]
        owners = marks.max(axis=0)
        empty = marks == EMPTY
        is_open = (empty | (marks == owners)).all(axis=0)
        for seat in range(position.player_count):
            if not position.variant.allows_overline(seat):
                flanks = np.append(self._board, EMPTY)[_flanked_windows(position.grid)[[0, -1]]]
                is_open &= (owners != seat + 1) | (flanks != seat + 1).all(axis=0)
        return OpenWindows(windows, owners, empty.sum(axis=0)).only(is_open)

    def _gaps(self, seat: int, lacking: int) -> NDArray[np.intp]:
        """The empty cells of the seat's windows that lack so many marks, one window a row."""
        windows, owners, lacks = self.open
        cells = windows[:, (owners == seat + 1) & (lacks == lacking)].T
        gaps: NDArray[np.intp] = cells[self._board[cells] == EMPTY].reshape(-1, lacking)
        return gaps

    def _completing(self, seat: int) -> set[int]:
        """The cells that would finish a line of the seat's, whether or not they can be played yet."""
        return set(self._gaps(seat, 1).ravel().tolist())

    def _allows(self, cells: bytes, cell: int, seat: int) -> bool:
        grid, count, variant = self.position.grid, self.position.player_count, self.position.variant
        return not (variant.limits_moves and variant.refusal(Position(grid, count, cells, seat), cell))

    def _with_mark(self, cell: int, seat: int) -> bytes:
        cells = self.position.cells
        return cells[:cell] + bytes([seat + 1]) + cells[cell + 1 :]

    def _wins_after(self, cell: int, seat: int, candidates: set[int], winner: int) -> int:
        """How many of the candidates `winner` could win on at once, after `seat` has played the cell."""
        cells, grid, variant = self._with_mark(cell, seat), self.position.grid, self.position.variant
        return sum(
            self._allows(cells, other, winner) and bool(variant.winning_cells(grid, cells, other, winner))
            for other in candidates - {cell}
        )

    def winning_cells(self, seat: int) -> list[int]:
        return sorted(cell for cell in self._completing(seat) if self._allows(self.position.cells, cell, seat))

    def forking_cells(self, seat: int) -> list[int]:
        already = self._completing(seat)
        made: dict[int, set[int]] = {cell: set(already) for cell in self.position.empty_cells()} if already else {}
        for first, second in self._gaps(seat, 2).tolist():
            made.setdefault(first, set()).add(second)
            made.setdefault(second, set()).add(first)
        return sorted(
            cell
            for cell, winning in made.items()
            if len(winning) > 1
            and self._allows(self.position.cells, cell, seat)
            and self._wins_after(cell, seat, winning, seat) > 1
        )

    def safe_cells(self) -> list[int]:
        """The legal cells that open no winning cell to the next player, as a mark dropped below one does."""
        turn, rival = self.position.turn, (self.position.turn + 1) % self.position.player_count
        waiting = self._completing(rival).difference(self.winning_cells(rival))
        return [cell for cell in self.legal if not (waiting and self._wins_after(cell, turn, waiting, rival))]

    def playable(self, cells: Sequence[int]) -> list[int]:
        return [cell for cell in cells if self._allows(self.position.cells, cell, self.position.turn)]

    def rivals(self) -> list[int]:
        """The other seats, the one that moves soonest first."""
        turn, count = self.position.turn, self.position.player_count
        return [(turn + wait) % count for wait in range(1, count)]

    def win(self) -> list[int]:
        return self.winning_cells(self.position.turn)

    def block(self) -> list[int]:
        nearly_done = set(self.open.owners[self.open.lacks == 1].tolist())
        threats = (self.playable(self.winning_cells(seat)) for seat in self.rivals() if seat + 1 in nearly_done)
        return next(filter(None, threats), [])

    def fork(self) -> list[int]:
        return self.forking_cells(self.position.turn)

    def center(self) -> list[int]:
        return self.playable([cell for cell in self.position.grid.middle_cells() if self.position.cells[cell] == EMPTY])

    def first_empty(self) -> list[int]:
        return self.legal[:1]

    def random(self) -> list[int]:
        return self.legal

    def scores(self) -> NDArray[np.float64]:
        """What each cell is worth to the player to move; -1 if it cannot be played."""
        windows, owners, lacks = self.open
        length = self.position.grid.win_length
        theirs = (owners != EMPTY) & (owners != self.position.turn + 1)
        worth = _WORTH_OF_A_MARK ** (length - lacks) * np.where(theirs, _WORTH_OF_DEFENCE, 1.0)
        totals = np.bincount(windows.ravel(), np.tile(worth, length), len(self._board))
        scores = np.full(len(totals), -1.0)
        legal = self.legal if self.position.variant.limits_moves else self._board == EMPTY
        scores[legal] = totals[legal]
        return scores

    def heuristic(self) -> list[int]:
        scores = self.scores()
        best: list[int] = np.flatnonzero(scores == scores.max()).tolist()
        return best


_RULES: dict[Rule, Callable[[Survey], list[int]]] = {
    Rule.WIN: Survey.win,
    Rule.BLOCK: Survey.block,
    Rule.FORK: Survey.fork,
    Rule.CENTER: Survey.center,
    Rule.FIRST_EMPTY: Survey.first_empty,
    Rule.RANDOM: Survey.random,
    Rule.HEURISTIC: Survey.heuristic,
}


def first_rule_with_a_move(position: Position, strategy: Strategy) -> tuple[Rule, Sequence[int]]:
    """The rule that decides, and its cells. `minimax` comes with none: its search is the caller's to run."""
    survey = Survey(position)
    for rule in strategy:
        if rule is Rule.MINIMAX:
            return rule, ()
        if cells := _RULES[rule](survey):
            return rule, cells
    raise ValueError("A strategy must end with a rule that always has a move.")
