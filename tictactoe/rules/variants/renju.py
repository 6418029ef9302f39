"""Renju as its international federation words it, without an opening rule or passing."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from tictactoe.errors import InvalidRequest
from tictactoe.rules.grid import Grid
from tictactoe.rules.variants.freestyle import Freestyle
from tictactoe.rules.variants.in_a_row import InARow
from tictactoe.rules.variants.variant import EMPTY

if TYPE_CHECKING:
    from tictactoe.rules.position import Position

_SIDE, _FIVE = 15, 5
_FIRST, _EDGE = 1, 9
_REACH = 5
"""How far along a line a stone can bear on a cell: to just past the end of a five."""


class Renju(InARow):
    name = "renju"
    rule = "Five in a row wins, but the first player may not make six, two fours or two open threes with one move."
    is_for_two = True
    limits_moves = True

    def allows_overline(self, seat: int) -> bool:
        return seat > 0

    def grid(self, rows: int | None = None, columns: int | None = None, win_length: int | None = None) -> Grid:
        rows, columns = rows or _SIDE, columns or _SIDE
        if win_length not in (None, _FIVE):
            message = f"Renju is five in a row, not {win_length}: leave win_length out."
            raise InvalidRequest(message, "win_length", reason="fixed_win_length", expected=_FIVE)
        if max(rows, columns) < _FIVE:
            raise InvalidRequest(f"Renju is five in a row, for which a {rows}×{columns} board is too small.", "variant")
        return super().grid(rows, columns, _FIVE)

    def refusal(self, position: Position, cell: int) -> str | None:
        foul = position.turn == 0 and _Judge(position.grid, position.cells).foul(cell)
        return f"would make {foul}, which renju forbids the first player: choose another" if foul else None

    def legal_cells(self, position: Position) -> list[int]:
        forbidden = self.forbidden_cells(position)
        return [cell for cell, owner in enumerate(position.cells) if owner == EMPTY and cell not in forbidden]

    def has_move(self, position: Position) -> bool:
        judge, seat = _Judge(position.grid, position.cells), position.turn
        return any(owner == EMPTY and (seat > 0 or not judge.foul(cell)) for cell, owner in enumerate(position.cells))

    def forbidden_cells(self, position: Position) -> Mapping[int, str]:
        return _forbidden(position.grid, position.cells) if position.turn == 0 else {}

    def why_unreachable(self, grid: Grid, cells: bytes, turn: int, player_count: int) -> str | None:
        stones = [cell for cell, owner in enumerate(cells) if owner == _FIRST]
        if len(stones) != cells.count(_FIRST + 1) + turn:
            return "Under renju the first of the marks opens: put the opener first in marks."
        if any(Freestyle().winning_cells(grid, cells, cell, 0) for cell in stones):
            return "The first player has an overline (six or more in a row), which renju forbids."
        return None


@lru_cache(maxsize=256)
def _forbidden(grid: Grid, cells: bytes) -> Mapping[int, str]:
    judge = _Judge(grid, cells)
    return {cell: foul for cell, owner in enumerate(cells) if owner == EMPTY and (foul := judge.foul(cell))}


class _Line(NamedTuple):
    """What a stone of the first player makes along one line."""

    run: int
    fours: int
    straighteners: tuple[int, ...]
    """How far off each cell lies on which one more stone would make an open four."""


@lru_cache(maxsize=1 << 13)
def _line(around: bytes) -> _Line:
    """`around` has `_REACH` cells on either side of the stone's."""
    stones = {place - _REACH for place, owner in enumerate(around) if owner == _FIRST} | {0}
    empty = {place - _REACH for place, owner in enumerate(around) if owner == EMPTY} - {0}

    def run_with(*added: int) -> range:
        start, stop, own = 0, 1, stones.union(added)
        while start - 1 in own:
            start -= 1
        while stop in own:
            stop += 1
        return range(start, stop)

    def is_open_four(added: int) -> bool:
        run = run_with(added)
        ends = (run.start - 1, run.stop)
        return added in run and len(run) == 4 and all(e in empty and len(run_with(added, e)) == _FIVE for e in ends)

    fours = {frozenset(run) - {gap} for gap in empty if len(run := run_with(gap)) == _FIVE}
    return _Line(len(run_with()), len(fours), tuple(filter(is_open_four, empty)))


class _Judge:
    """The board inside a margin, so that a line through any cell is one slice."""

    def __init__(self, grid: Grid, cells: bytes) -> None:
        self._columns, self._width = grid.columns, grid.columns + _REACH
        self._steps = (1, self._width - 1, self._width, self._width + 1)
        rows = (cells[start : start + grid.columns] for start in range(0, len(cells), grid.columns))
        self._start = _REACH * (self._width + 1)
        margin = bytes([_EDGE]) * self._start
        self._board = bytearray(margin + margin[:_REACH].join(rows) + margin)

    def foul(self, cell: int) -> str | None:
        row, column = divmod(cell, self._columns)
        return self._foul(self._start + row * self._width + column)

    def _lines(self, place: int) -> list[_Line]:
        return [_line(bytes(self._board[place - _REACH * s : place + _REACH * s + 1 : s])) for s in self._steps]

    def _foul(self, place: int) -> str | None:
        lines = self._lines(place)
        runs, fours, straighteners = zip(*lines, strict=True)
        if _FIVE in runs:
            return None
        if max(runs) > _FIVE:
            return "an overline"
        if sum(fours) > 1:
            return "two fours"
        if straighteners.count(()) > 2:
            return None
        self._board[place] = _FIRST
        real_threes = sum(
            any(self._can_straighten(place + offset * step) for offset in offsets)
            for step, offsets in zip(self._steps, straighteners, strict=True)
        )
        self._board[place] = EMPTY
        return "two open threes" if real_threes > 1 else None

    def _can_straighten(self, place: int) -> bool:
        return all(line.run != _FIVE for line in self._lines(place)) and not self._foul(place)
