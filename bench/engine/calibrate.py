"""Writes a levels.json, so that the levels below the expert lie evenly apart.

Skills are drawn up as a ladder. Each rung plays the one below, which puts them all on one scale of Elo, and the levels
are read off between the rungs. Run it again after any change to the engine's strength.
"""

import argparse
import json
from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from bench.engine.games import Tally, elo_of, rounds
from bench.engine.openings import level_openings
from bench.engine.players import GOMOKU, OwnBot, Player
from bench.engine.ultimate_levels import ULTIMATE, UltimateBot
from tictactoe.engine.bots.levels import FILE, Skill
from tictactoe.engine.ultimate import search as ultimate
from tictactoe.rules.grid import Grid
from tictactoe.rules.strategy import MAX_LEVEL

LADDER = [
    Skill(0.12, 0.5, 0.9, 1.0, 0, 100),
    Skill(0.08, 0.3, 0.75, 0.9, 0, 100),
    Skill(0.03, 0.12, 0.5, 0.7, 0, 100),
    Skill(0, 0.04, 0.25, 0.55, 0, 100),
    Skill(0, 0.01, 0.08, 0.35, 0, 100),
    Skill(0, 0, 0.02, 0.2, 0.25, 300),
    Skill(0, 0, 0, 0.15, 0.65, 600),
    Skill(0, 0, 0, 0.1, 0.9, 1_500),
    Skill(0, 0, 0, 0.1, 0.97, 5_000),
]
ULTIMATE_LADDER = [
    ultimate.Skill(temperature, searches, nodes)
    for temperature, searches, nodes in [
        (2.0, 0, 10), (0.9, 0, 10), (0.5, 0, 10), (0.3, 0, 10), (0.18, 0.05, 10), (0.12, 0.3, 20),
        (0.08, 0.6, 60), (0.05, 0.85, 200), (0.04, 0.95, 1_000), (0.03, 1, 4_000),
    ]
]  # fmt: skip
AnySkill = TypeVar("AnySkill", Skill, ultimate.Skill)
_LEAST_STEP = 10
"""In Elo: luck must not make the scale run backwards."""


def _skill_at(ladder: list[AnySkill], elo: float, scale: list[float]) -> AnySkill:
    *chances, nodes = np.array(ladder).T
    values: list[Any] = [round(float(np.interp(elo, scale, column)), 3) for column in chances]
    values.append(int(round(np.exp(np.interp(elo, scale, np.log(nodes))), -1)))
    return type(ladder[0])(*values)


def calibrate(
    ladder: list[AnySkill],
    bot: Callable[[AnySkill], Player],
    grid: Grid,
    openings: Sequence[Sequence[int]],
    games: int,
    file: Path,
) -> None:
    steps = []
    for rung, (lower, higher) in enumerate(pairwise(ladder), start=1):
        tally = Tally(rounds(bot(higher), bot(lower), openings, grid), games)
        steps.append(max(elo_of(tally.score), _LEAST_STEP))
        print(f"rung {rung}: {tally}", flush=True)
    scale = list(accumulate(steps, initial=0.0))
    skills = (_skill_at(ladder, elo, scale) for elo in np.linspace(0, scale[-1], MAX_LEVEL - 1))
    rows = (f'  "{level}": {json.dumps(skill._asdict())}' for level, skill in enumerate(skills, start=1))
    file.write_text("{\n" + ",\n".join(rows) + "\n}\n")
    print(f"the levels lie {scale[-1] / (MAX_LEVEL - 2):.0f} Elo apart")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=160, help="between each two rungs")
    parser.add_argument("--ultimate", action="store_true", help="ultimate's levels, and not those of k in a row")
    options = parser.parse_args()
    if options.ultimate:
        calibrate(ULTIMATE_LADDER, UltimateBot, ULTIMATE, [[]], options.games, ultimate.LEVELS_FILE)
    else:
        openings = level_openings(purpose="tuning")
        calibrate(LADDER, lambda skill: OwnBot("rung", skill.in_game(GOMOKU, 2)), GOMOKU, openings, options.games, FILE)


if __name__ == "__main__":
    main()
