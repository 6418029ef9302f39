"""A bot's side of swap2, which is the same at every level: offer a level position, and take the better colour."""

from collections.abc import Callable
from random import Random
from time import monotonic

from tictactoe.engine.analysis.findings import Findings
from tictactoe.rules.position import Position

Solve = Callable[[Position, float | None, int], Findings]
"""Searches a position for at most so many seconds and nodes."""

_ROUNDS = ((40, 1_500), (6, 5_000), (2, 20_000))
"""How many candidates each round looks at, and with how many nodes. The most level ones go on to the next."""
_FEWEST_CANDIDATES = 5
"""These get their first look however short the time."""
_CHOICE_NODES = 60_000
_REACH = 3
_LEVEL = 0.06
_ADDS_WHEN_LEVEL = 0.5


def level_stones(position: Position, count: int, solve: Solve, luck: int, seconds: float) -> list[int]:
    """The cells of the next `count` moves, after which neither colour is ahead."""
    deadline, dice = monotonic() + seconds, Random(luck)
    candidates = [_scattered(position, count, dice) for _ in range(_ROUNDS[0][0])]
    for number, (kept, nodes) in enumerate(_ROUNDS):
        gaps: dict[tuple[int, ...], float] = {}
        for cells in candidates[:kept]:
            after = position
            for cell in cells:
                after = after.play(cell)
            is_unhurried = number == 0 and len(gaps) < _FEWEST_CANDIDATES
            gap = abs(_lead(solve(after, None if is_unhurried else deadline - monotonic(), nodes)))
            if not is_unhurried and monotonic() >= deadline:
                return list(min(gaps, key=gaps.__getitem__, default=candidates[0]))
            gaps[cells] = gap
        candidates = sorted(gaps, key=gaps.__getitem__)
    return list(candidates[0])


def chosen_seat(position: Position, may_add: bool, solve: Solve, luck: int, seconds: float) -> int | None:
    """The seat to play on in, or None to add two stones."""
    found = solve(position, seconds, _CHOICE_NODES)
    if found.nodes < (least := _ROUNDS[0][1]):
        found = solve(position, None, least)
    lead = _lead(found)
    if may_add and abs(lead) < _LEVEL and Random(luck).random() < _ADDS_WHEN_LEVEL:
        return None
    return position.turn if lead > 0 else 1 - position.turn


def _lead(found: Findings) -> float:
    """Of the player to move, from -1 to 1."""
    return found.cells[0].analysis().score or 0.0


def _scattered(position: Position, count: int, dice: Random) -> tuple[int, ...]:
    """Cells at random around one of the stones, or on an empty board around any cell."""
    grid, empty = position.grid, position.empty_cells()
    stones = sorted(set(range(grid.cell_count)).difference(empty))
    row, column = grid.row_and_column(dice.choice(stones or empty))
    near = [cell for cell in empty if max(abs(cell // grid.columns - row), abs(cell % grid.columns - column)) <= _REACH]
    return tuple(dice.sample(near, count))
