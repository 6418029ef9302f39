"""What each level below the expert can do. `python -m bench.engine.calibrate` writes the table, levels.json."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tictactoe.rules.strategy import Level

FILE = Path(__file__).with_suffix(".json")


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

    def among(self, players: int) -> "Skill":
        """Playouts need more nodes, and each gains less, so with three or more players the steps must be wider."""
        return self if players == 2 else self._replace(searches=min(1.3 * self.searches, 1), nodes=4 * self.nodes)


@cache
def skills() -> dict[Level, Skill]:
    return {int(level): Skill(**row) for level, row in json.loads(FILE.read_text()).items()}
