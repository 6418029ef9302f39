"""Writes tictactoe/engine/bots/levels.json, so that the levels below the expert lie evenly apart.

Skills are drawn up as a ladder. Each rung plays the one below, which puts them all on one scale of Elo, and the levels
are read off between the rungs. Run it again after any change to the engine's strength.
"""

import argparse
import json
from itertools import accumulate, pairwise

import numpy as np

from bench.engine.games import Tally, elo_of, rounds
from bench.engine.openings import level_openings
from bench.engine.players import OwnBot
from tictactoe.engine.bots.levels import FILE, Skill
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
_LEAST_STEP = 10
"""In Elo: luck must not make the scale run backwards."""


def skill_at(elo: float, scale: list[float]) -> Skill:
    *chances, nodes = np.array(LADDER).T
    between = (round(float(np.interp(elo, scale, column)), 3) for column in chances)
    return Skill._make([*between, int(round(np.exp(np.interp(elo, scale, np.log(nodes))), -1))])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=160, help="between each two rungs")
    games, openings, steps = parser.parse_args().games, level_openings(purpose="tuning"), []
    for rung, (lower, higher) in enumerate(pairwise(LADDER), start=1):
        tally = Tally(rounds(OwnBot("higher", higher), OwnBot("lower", lower), openings), games)
        steps.append(max(elo_of(tally.score), _LEAST_STEP))
        print(f"rung {rung}: {tally}", flush=True)
    scale = list(accumulate(steps, initial=0.0))
    skills = (skill_at(elo, scale) for elo in np.linspace(0, scale[-1], MAX_LEVEL - 1))
    rows = (f'  "{level}": {json.dumps(skill._asdict())}' for level, skill in enumerate(skills, start=1))
    FILE.write_text("{\n" + ",\n".join(rows) + "\n}\n")
    print(f"the levels lie {scale[-1] / (MAX_LEVEL - 2):.0f} Elo apart")


if __name__ == "__main__":
    main()
