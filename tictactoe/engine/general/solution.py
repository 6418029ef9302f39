"""The smallest games, solved once by working back from their ends (retrograde analysis)."""

from collections import deque
from collections.abc import Hashable, Mapping, Sequence
from functools import cache
from typing import Any

from tictactoe.engine.general.effort import Effort
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position

_MOST_CELLS = 9


def is_small(grid: Grid) -> bool:
    return grid.cell_count <= _MOST_CELLS


def shape_of(keys: Sequence[Any]) -> Hashable:
    """The one of a position's keys that its mirror images share."""
    shape: Hashable = min(keys)
    return shape


@cache
def solution(grid: Grid) -> Mapping[Hashable, int]:
    """By shape: n if the player to move wins in n plies, and -n if it loses in n. Drawn shapes are left out.

    It knows of no draw by history, such as a repetition, so in a real game a win may take longer, or be none.
    """
    empty = Position.empty(grid)
    variant, effort = empty.variant, Effort(empty)
    starts = {shape_of(variant.keys(start)): start for start in (empty, empty._replace(turn=1))}
    parents: dict[Hashable, list[Hashable]] = {shape: [] for shape in starts}
    moves_not_lost: dict[Hashable, int] = {}
    decided_moves: deque[tuple[Hashable, int]] = deque()
    # Breadth first, so that each shape is met with the shortest history.
    ahead = deque(starts.items())
    while ahead:
        shape, position = ahead.popleft()
        cells = position.legal_cells()
        moves_not_lost[shape] = len(cells)
        for cell in cells:
            after = effort.play(position, cell)
            if after.winner is not None:
                decided_moves.append((shape, 1 if after.winner == position.turn else -1))
                continue
            if (child := shape_of(variant.keys(after))) not in parents:
                parents[child] = []
                ahead.append((child, after))
            parents[child].append(shape)

    values: dict[Hashable, int] = {}
    while decided_moves:
        shape, value = decided_moves.popleft()
        moves_not_lost[shape] -= value < 0
        if shape not in values and (value > 0 or not moves_not_lost[shape]):
            values[shape] = value
            decided_moves += ((parent, -value - 1 if value > 0 else 1 - value) for parent in parents[shape])
    return values
