"""Scripts that stand in for people. They share no code with the levels, and measure no real person."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from bench.engine.players import Player
from tictactoe.rules.grid import DIRECTIONS, Grid
from tictactoe.rules.position import Position


class Habits(NamedTuple):
    overlooks_threes: float
    overlooks_fours: float = 0.0
    seeks_double_threats: bool = False


SCRIPTS = {
    "child": Habits(overlooks_threes=1.0, overlooks_fours=0.3),
    "novice": Habits(overlooks_threes=0.4),
    "casual": Habits(overlooks_threes=0.125),
    "keen": Habits(overlooks_threes=0.0, seeks_double_threats=True),
}


class _Made(NamedTuple):
    """What a mark on a cell would make."""

    five: bool
    fours: int
    """The different cells that would then win."""
    open_threes: int
    length: int
    """Grows with the lines that it adds to."""


@cache
def _windows_through(grid: Grid, cell: int) -> list[list[int]]:
    """For each direction, as bits."""
    row, column = grid.row_and_column(cell)
    by_direction = []
    for down, right in DIRECTIONS:
        places = [(row + down * step, column + right * step) for step in range(1 - grid.win_length, grid.win_length)]
        bits = [1 << r * grid.columns + c for r, c in places if 0 <= r < grid.rows and 0 <= c < grid.columns]
        by_direction.append([sum(bits[at : at + grid.win_length]) for at in range(len(bits) - grid.win_length + 1)])
    return by_direction


def _made(grid: Grid, cell: int, own: int, others: int) -> _Made:
    own |= 1 << cell
    five, winning, open_threes, length = False, set[int](), 0, 0
    for windows in _windows_through(grid, cell):
        gaps = [window & ~own for window in windows if not window & others]
        lacks = [gap.bit_count() for gap in gaps]
        five |= 0 in lacks
        winning.update(gap for gap in gaps if gap.bit_count() == 1)
        open_threes += lacks.count(2) > 1 and 1 not in lacks
        if lacks:
            length += (grid.win_length - min(lacks)) ** 2 * min(lacks.count(min(lacks)), 2)
    return _Made(five, len(winning), open_threes, length)


class Scripted(Player):
    def new_game(self, grid: Grid, seed: int) -> None:
        self._dice = Random(f"{self.name} {seed}")

    def choose(self, position: Position, cells: Sequence[int]) -> int:
        grid, habits, dice = position.grid, SCRIPTS[self.name], self._dice
        own, others = (sum(1 << cell for cell in cells[seat::2]) for seat in (position.turn, 1 - position.turn))
        reach = 2 if habits.seeks_double_threats else 1
        steps = [(down * step, right * step) for down, right in DIRECTIONS for step in range(-reach, reach + 1)]
        near = {(cell // grid.columns + down, cell % grid.columns + right) for cell in cells for down, right in steps}
        legal = position.legal_cells()
        choices = [cell for cell in legal if grid.row_and_column(cell) in near] or legal
        sees_fours, sees_threes = dice.random() >= habits.overlooks_fours, dice.random() >= habits.overlooks_threes

        def appeal(cell: int) -> tuple[float, ...]:
            mine, theirs = _made(grid, cell, own, others), _made(grid, cell, others, own)
            urgent = (mine.five, sees_fours and theirs.five, mine.fours > 1, sees_threes and theirs.fours > 1)
            if not habits.seeks_double_threats:
                return *urgent, mine.length + 4 * dice.random()
            doubles = (made.fours + made.open_threes > 1 for made in (mine, theirs))
            return *urgent, *doubles, mine.length + 0.7 * theirs.length + 4 * dice.random()

        return max(choices, key=appeal)
