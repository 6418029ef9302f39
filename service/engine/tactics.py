"""The seven rules that need no search. Each gives all the cells that it finds equally good, or none.

A window is `win_length` cells in a row. It is open to a player while nobody else has a mark in it.
"""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from service.game.grid import DIRECTIONS, Grid
from service.game.position import EMPTY, Position
from service.game.strategy import Rule, Strategy

_WORTH_OF_A_MARK = 5.0
"""A window counts this many times more for each mark in it."""
_WORTH_OF_DEFENCE = 0.75
"""Closing the others' windows, against filling one's own."""


@lru_cache(maxsize=64)
def windows_of(grid: Grid) -> NDArray[np.intp]:
    """The cells of every window, one window a column."""
    rows, columns = np.divmod(np.arange(grid.cell_count), grid.columns)
    span = grid.win_length - 1
    windows = []
    for down, right in DIRECTIONS:
        last_column = columns + right * span
        starts = np.flatnonzero((rows + down * span < grid.rows) & (last_column >= 0) & (last_column < grid.columns))
        windows.append(starts + np.arange(grid.win_length)[:, None] * (down * grid.columns + right))
    return np.hstack(windows)


class Survey:
    """A position, with the counts that several rules share made once and only if asked for."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self._board = np.frombuffer(position.cells, np.uint8)

    @cached_property
    def _open(self) -> tuple[NDArray[np.intp], NDArray[np.uint8], NDArray[np.intp]]:
        """The windows that are open to somebody, whose marks each holds (EMPTY if none), and how many it lacks."""
        windows = windows_of(self.position.grid)
        marks = self._board[windows]
        owners = marks.max(axis=0)
        empty = marks == EMPTY
        is_open = (empty | (marks == owners)).all(axis=0)
        return windows[:, is_open], owners[is_open], empty.sum(axis=0)[is_open]

    def _gaps(self, seat: int, lacking: int) -> NDArray[np.intp]:
        """The empty cells of the seat's windows that lack so many marks, one window a row."""
        windows, owners, lacks = self._open
        cells = windows[:, (owners == seat + 1) & (lacks == lacking)].T
        gaps: NDArray[np.intp] = cells[self._board[cells] == EMPTY].reshape(-1, lacking)
        return gaps

    def _winning_cells(self, seat: int) -> list[int]:
        return sorted(set(self._gaps(seat, 1).ravel().tolist()))

    def win(self) -> list[int]:
        return self._winning_cells(self.position.turn)

    def block(self) -> list[int]:
        _, owners, lacks = self._open
        turn, count = self.position.turn, self.position.player_count
        waits = {(owner - 1 - turn) % count for owner in owners[lacks == 1].tolist()} - {0}
        return self._winning_cells((turn + min(waits)) % count) if waits else []

    def fork(self) -> list[int]:
        already = set(self.win())
        made: dict[int, set[int]] = {cell: set() for cell in self.position.empty_cells()} if already else {}
        for first, second in self._gaps(self.position.turn, 2).tolist():
            made.setdefault(first, set()).add(second)
            made.setdefault(second, set()).add(first)
        return sorted(cell for cell, winning in made.items() if len((winning | already) - {cell}) > 1)

    def center(self) -> list[int]:
        grid = self.position.grid
        rows, columns = (range((side - 1) // 2, side // 2 + 1) for side in (grid.rows, grid.columns))
        middle = (row * grid.columns + column for row in rows for column in columns)
        return [cell for cell in middle if self.position.cells[cell] == EMPTY]

    def first_empty(self) -> list[int]:
        return [self.position.cells.index(EMPTY)]

    def random(self) -> list[int]:
        return self.position.empty_cells()

    def scores(self) -> NDArray[np.float64]:
        """What each cell is worth to the player to move; -1 if it is taken."""
        windows, owners, lacks = self._open
        length = self.position.grid.win_length
        theirs = (owners != EMPTY) & (owners != self.position.turn + 1)
        worth = _WORTH_OF_A_MARK ** (length - lacks) * np.where(theirs, _WORTH_OF_DEFENCE, 1.0)
        totals = np.bincount(windows.ravel(), np.tile(worth, length), len(self._board))
        return np.where(self._board == EMPTY, totals, -1.0)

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
