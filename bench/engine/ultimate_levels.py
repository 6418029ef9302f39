"""Do ultimate's levels rise evenly, from one that a child can beat? Exits with 1 if not."""

import argparse
from collections.abc import Sequence
from itertools import pairwise
from random import Random

from bench.engine.games import Tally, rounds
from bench.engine.levels import by_level
from bench.engine.players import Player, shared_searcher
from bench.tables import Targets, publish
from tictactoe.engine.bots.randomness import luck_of
from tictactoe.engine.limits import Limit, deadline_in
from tictactoe.engine.ultimate.search import Skill, UltimateSearch
from tictactoe.rules import variants
from tictactoe.rules.position import Position
from tictactoe.rules.strategy import LEVELS, MAX_LEVEL, Level

ULTIMATE = variants.named("ultimate").grid(9, 9, None)


class UltimateBot(Player):
    def __init__(self, level: Level | Skill, think_ms: int = 5000) -> None:
        super().__init__(str(level), think_ms)
        self._level = level

    def choose(self, position: Position, cells: Sequence[int]) -> int:
        search, limit = shared_searcher().search_for(position.grid), Limit(deadline_in(self.think_ms / 1000))
        assert isinstance(search, UltimateSearch)
        return search.choose(position, luck_of(self.seed, 0, position.ply), limit, self._level)


class Child(Player):
    """Takes a small board when it can, and never asks where a move sends the opponent. It measures no real child."""

    def choose(self, position: Position, cells: Sequence[int]) -> int:
        legal = position.legal_cells()
        taking = [cell for cell in legal if position.play(cell).state.won != position.state.won]
        return Random(luck_of(self.seed, 0, position.ply)).choice(taking or legal)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--expert-ms", type=int, default=20, help="level 10's time")
    options, targets, steps = parser.parse_args(), Targets(), []
    bots = [UltimateBot(level, options.expert_ms if level == MAX_LEVEL else 5000) for level in LEVELS]
    # These seeds are not those of the calibration.
    for level, (lower, higher) in enumerate(pairwise([Child("child"), *bots]), start=1):
        steps.append(tally := Tally(rounds(higher, lower, [[]], ULTIMATE, seed=10_000), options.games))
        targets.at_least(f"level {level}'s score", tally.score, 0 if level == 1 else 0.6)
        targets.at_most(f"level {level}'s score", tally.score, {1: 0.5, MAX_LEVEL: 1}.get(level, 0.9))
    publish("engine-ultimate-levels", *by_level({"ultimate": steps}))
    targets.exit_if_missed()


if __name__ == "__main__":
    main()
