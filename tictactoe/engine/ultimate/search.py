"""The general bot's search for ultimate, and its levels."""

import json
import math
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from tictactoe.engine.analysis.findings import Findings
from tictactoe.engine.compiled.state import State
from tictactoe.engine.compiled.ultimate.layout import VALUE_UNIT, fill_ultimate
from tictactoe.engine.limits import Limit
from tictactoe.engine.ultimate.examination import Examination
from tictactoe.engine.ultimate.root import DEEPEST, Root, released_network
from tictactoe.rules.position import Position
from tictactoe.rules.strategy import MAX_LEVEL, Level

LEVELS_FILE = Path(__file__).with_name("levels.json")
"""`python -m bench.engine.calibrate --ultimate` writes it."""
_PLAINEST = 6 * VALUE_UNIT
"""By eye, no move looks better than this or worse than its opposite, so that a beginner can overlook a win."""


class Skill(NamedTuple):
    """No field speaks of time, so a level is as strong on any machine."""

    temperature: float
    """By eye, a move that the network finds worse by this much, in log-odds, is played e times less often."""
    searches: float
    """The chance of working the move out, in place of playing by eye."""
    nodes: int


@cache
def skills() -> dict[Level, Skill]:
    return {int(level): Skill(**row) for level, row in json.loads(LEVELS_FILE.read_text()).items()}


class UltimateSearch:
    nodes_a_second = 400_000

    def __init__(self, state: State, forget: Callable[[], None]) -> None:
        """`forget` empties the transposition table."""
        self._state, self._forget = state, forget
        fill_ultimate(state, released_network())

    def choose(self, position: Position, luck: int, limit: Limit, level: Level | Skill) -> int:
        cells, root = position.legal_cells(), self._root(position, luck, limit)
        if len(cells) == 1:
            return cells[0]
        if level != MAX_LEVEL:
            skill, dice = level if isinstance(level, Skill) else skills()[level], Random(luck)
            if dice.random() >= skill.searches:
                return dice.choices(cells, [_appeal(root, cell, skill.temperature) for cell in cells])[0]
            limit = limit._replace(nodes=min(limit.nodes, skill.nodes))
        root.allow(Limit())
        root.search(1, 1)  # so that there is a move, however short the time
        root.allow(limit)
        root.search(2, DEEPEST)
        return root.best

    def examine(self, position: Position, luck: int, limit: Limit, among: Sequence[int] | None = None) -> Findings:
        self._examination = Examination(
            self._root(position, luck, limit), position.turn, among or position.legal_cells()
        )
        return self._examination.run()

    def line(self, position: Position, found: Findings, luck: int, limit: Limit) -> tuple[int, ...]:
        return self._examination.line(found.best, limit)

    def _root(self, position: Position, luck: int, limit: Limit) -> Root:
        self._forget()
        return Root(self._state, position, luck, limit)


def _appeal(root: Root, cell: int, temperature: float) -> float:
    root.after(cell)
    return math.exp(min(max(-root.standing(), -_PLAINEST), _PLAINEST) / VALUE_UNIT / temperature)
