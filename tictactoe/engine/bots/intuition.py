"""Playing by eye, as a person does: near the action, building lines, and blind to some of what is on the board."""

from random import Random

import numpy as np

from tictactoe.engine.bots.levels import Skill
from tictactoe.engine.tactics import Survey
from tictactoe.rules.history import Move
from tictactoe.rules.position import EMPTY, Position
from tictactoe.rules.strategy import Rule

_PLAUSIBLE_CELLS = 6
_NEAR = 2
_STRAIGHT_BLINDNESS, _DIAGONAL_BLINDNESS = 0.7, 1.3


def by_eye(position: Position, skill: Skill, dice: Random) -> Move:
    seen = _as_seen(position, skill, dice)
    if cells := seen.win():
        return Move(dice.choice(cells), Rule.WIN)
    if cells := seen.block():
        return Move(_pick(seen, cells, skill, dice), Rule.BLOCK)
    if cells := seen.fork():
        return Move(_pick(seen, cells, skill, dice), Rule.FORK)
    safe = (dice.random() >= skill.misses_three and seen.safe_cells()) or seen.legal
    for rival in seen.rivals():
        if cells := [cell for cell in seen.forking_cells(rival) if cell in safe]:
            return Move(_pick(seen, cells, skill, dice), Rule.BLOCK)
    return Move(_pick(seen, near_the_action(position, safe), skill, dice), Rule.HEURISTIC)


def _as_seen(position: Position, skill: Skill, dice: Random) -> Survey:
    """Each direction gets more or less attention on this move, and the lines that need more go unseen."""
    windows = Survey(position).open
    columns = position.grid.columns
    attention = np.zeros((2, columns + 2))
    for step in (1, columns, columns - 1, columns + 1):
        blindness = _STRAIGHT_BLINDNESS if step in (1, columns) else _DIAGONAL_BLINDNESS
        attention[:, step] = dice.random() / blindness, dice.random() / blindness
    is_own = windows.owners == position.turn + 1
    needed = np.select(
        [windows.owners == EMPTY, windows.lacks == 1, is_own & (windows.lacks == 2), is_own],
        [0.0, np.where(is_own, skill.misses_win, skill.misses_four), skill.misses_four, 0.0],
        skill.misses_three,
    )
    steps = windows.cells[1] - windows.cells[0]
    return Survey(position, windows.only(attention[is_own.astype(np.intp), steps] >= needed))


def near_the_action(position: Position, cells: list[int]) -> list[int]:
    """Those within two steps of a mark, or of the middle of an empty board; failing that, the nearest."""
    grid = position.grid
    marks = np.flatnonzero(np.frombuffer(position.cells, np.uint8))
    if not len(marks):
        marks = np.array([grid.cell_at((grid.rows // 2, grid.columns // 2))])
    (rows, columns), (their_rows, their_columns) = np.divmod(cells, grid.columns), np.divmod(marks, grid.columns)
    distances = np.maximum(abs(rows[:, None] - their_rows), abs(columns[:, None] - their_columns)).min(axis=1)
    near: list[int] = np.array(cells)[distances <= max(_NEAR, distances.min())].tolist()
    return near


def _pick(seen: Survey, cells: list[int], skill: Skill, dice: Random) -> int:
    scores = seen.scores() + 1e-9
    plausible = sorted(dice.sample(cells, len(cells)), key=lambda cell: -scores[cell])[:_PLAUSIBLE_CELLS]
    weights = (scores[plausible] / scores[plausible[0]]) ** (1 / skill.temperature)
    return dice.choices(plausible, weights.tolist())[0]
