"""A match from level openings, each played from every seat. A draw counts half, and ± is a 95% interval.

A player is a difficulty, level:N, a script (novice, casual, keen), mcts, gomocup:COMMAND, or the expert of another
checkout, build:FOLDER. That checkout's level N is build:FOLDER@N.
"""

import argparse
import json
import math
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bench.engine.games import Tally, rounds
from bench.engine.openings import level_openings
from bench.engine.peers import GomocupEngine, OpenSpielMcts, OtherBuild
from bench.engine.players import OwnBot, Player
from bench.engine.scripted import SCRIPTS, Scripted
from tictactoe.rules import variants
from tictactoe.rules.strategy import MAX_LEVEL, STRATEGIES, Difficulty

_ENOUGH_EVIDENCE = math.log(19)
"""A sequential test then errs one time in twenty, either way."""
_FEWEST_ROUNDS = 20
_ROUNDS_TO_CATCH_UP = 5


def player_named(name: str, think_ms: int, nodes: int | None) -> Player:
    match name.partition(":"):
        case ("gomocup", _, command):
            return GomocupEngine(command, think_ms, nodes)
        case ("build", _, build):
            folder, _, level = build.partition("@")
            return OtherBuild(folder, int(level or MAX_LEVEL), think_ms, nodes)
        case ("level", _, level):
            return OwnBot(name, int(level), think_ms, nodes)
        case ("mcts", _, _):
            return OpenSpielMcts(name, think_ms)
    return Scripted(name) if name in SCRIPTS else OwnBot(name, STRATEGIES[Difficulty(name)], think_ms, nodes)


def parse(arguments: list[str] | None = None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ours")
    parser.add_argument("theirs")
    parser.add_argument("--games", type=int, default=100)
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--test", type=float, metavar="ELO", help="stops once ours is shown this much stronger, or not")
    either.add_argument("--jobs", type=int, default=1, help="shares the openings among so many processes")
    parser.add_argument("--think-ms", type=int, default=100)
    parser.add_argument("--nodes", type=int, help="holds both to so many nodes a move, and not to the clock")
    parser.add_argument("--their-ms", type=int, help="default: the same as ours")
    parser.add_argument("--equal-time", action="store_true", help="steers their allowance until both use the same time")
    parser.add_argument("--size", type=int, default=15)
    parser.add_argument("--win-length", type=int)
    parser.add_argument("--variant")
    parser.add_argument("--seats", type=int, default=2, help="theirs takes all but one")
    parser.add_argument("--tuning", action="store_true", help="plays the openings that no reported figure comes from")
    parser.add_argument("--record", type=Path, help="appends the games to this file, as JSON lines")
    return parser.parse_args(arguments)


class Result(NamedTuple):
    tally: Tally
    our_ms: float
    their_ms: float
    """The mean time for a move."""


def _play_share(options: argparse.Namespace, job: int) -> tuple[Tally, list[tuple[float, int]]]:
    """The games, and each side's seconds and moves."""
    grid = variants.named(options.variant).grid(options.size, options.size, options.win_length)
    openings = level_openings(grid, "tuning" if options.tuning else "reported")[job :: options.jobs]
    tally, allowances = Tally(), 0.0
    with (
        closing(player_named(options.ours, options.think_ms, options.nodes)) as ours,
        closing(player_named(options.theirs, options.their_ms or options.think_ms, options.nodes)) as theirs,
    ):
        for count, games in enumerate(rounds(ours, theirs, openings, grid, options.seats), start=1):
            tally.rounds.append(games)
            if options.record:
                with options.record.open("a") as record:
                    record.writelines(f"{json.dumps(game._asdict())}\n" for game in games)
            if options.equal_time:
                allowances += theirs.think_ms
                owed = (ours.seconds_used - theirs.seconds_used) / _ROUNDS_TO_CATCH_UP
                wanted = max(ours.seconds_used / count + owed, ours.seconds_used / count / 2)
                theirs.think_ms = wanted * allowances / theirs.seconds_used
            is_decided = (
                options.test and count >= _FEWEST_ROUNDS and abs(tally.evidence(options.test)) > _ENOUGH_EVIDENCE
            )
            if is_decided or count * options.seats * options.jobs >= options.games:
                break
    return tally, [(player.seconds_used, player.moves_made) for player in (ours, theirs)]


def play(options: argparse.Namespace) -> Result:
    with ProcessPoolExecutor(options.jobs, get_context("spawn")) as pool:
        tallies, clocks = zip(*pool.map(partial(_play_share, options), range(options.jobs)), strict=True)
    seconds, moves = np.sum(clocks, axis=0).T
    return Result(Tally(games for tally in tallies for games in tally.rounds), *1000 * seconds / moves)


def main() -> None:
    options = parse()
    tally, our_ms, their_ms = play(options)
    print(f"{options.ours} against {options.theirs}: {tally}, with {our_ms:.1f} and {their_ms:.1f} ms a move")
    if options.test:
        evidence = tally.evidence(options.test)
        verdict = "undecided" if abs(evidence) <= _ENOUGH_EVIDENCE else "passed" if evidence > 0 else "failed"
        print(f"the test for {options.test:g} Elo: {verdict}, with a log-likelihood ratio of {evidence:.2f}")


if __name__ == "__main__":
    main()
