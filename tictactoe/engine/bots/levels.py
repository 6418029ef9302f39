"""What each level below the expert can do. `python -m bench.engine.calibrate` writes the table, levels.json."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tictactoe.engine.variants import is_gomoku
from tictactoe.rules.grid import Grid
from tictactoe.rules.strategy import Level

FILE = Path(__file__).with_suffix(".json")
_BEFORE_THE_TREE = 420
"""About as many nodes go to the wins on the spot and the fours."""


class Skill(NamedTuple):
    """Chances are for one move. No field speaks of time, so a level is as strong on any machine."""

    misses_win: float
    """The chance of overlooking a line of its own that lacks one mark."""
    misses_four: float
    """The same for another's, and for one of its own that lacks two."""
    misses_three: float
    """The same for another's line that lacks two marks or more."""
    temperature: float
    """Near 0 it takes the cell that looks best; at 1, each plausible cell in proportion to how good it looks."""
    searches: float
    """The chance of working the move out, in place of playing by eye."""
    nodes: int
    """How far it then searches."""

    def in_game(self, grid: Grid, players: int) -> "Skill":
        """A node of the network's tree is worth about six. One of a playout is worth less, so its steps are wider."""
        if is_gomoku(grid, players):
            return self._replace(nodes=min(self.nodes, _BEFORE_THE_TREE + self.nodes // 6))
        return self if players == 2 else self._replace(searches=min(1.3 * self.searches, 1), nodes=4 * self.nodes)


@cache
def skills() -> dict[Level, Skill]:
    return {int(level): Skill(**row) for level, row in json.loads(FILE.read_text()).items()}
