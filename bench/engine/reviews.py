"""Does a review name the move that threw a level game away, and leave a strong player's sound moves alone?

A strong player plays itself. Into each game one wasted move is put, after which a long search proves the loss.
"""

import argparse
import json
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

from bench.engine.games import play_game
from bench.engine.match import player_named
from bench.engine.openings import level_openings
from bench.engine.players import GOMOKU, shared_searcher
from bench.tables import publish
from service.play.advice import DEFAULT_REVIEW_MS
from tictactoe.engine import Judgement, Outcome, Review
from tictactoe.engine.bots.randomness import ADVICE_SEED
from tictactoe.rules.position import Position

_LEVEL = 0.4
_PLAYING_NODES, _JUDGING_NODES, _PROVING_NODES, _CHECKING_NODES = 20_000, 100_000, 400_000, 1_500_000


def _score(cells: list[int], nodes: int) -> float:
    return shared_searcher().solve(Position.after(GOMOKU, 2, cells), None, nodes).cells[0].analysis().score or 0


def was_open(cells: list[int]) -> bool:
    """A position that looks level may be lost already, and then the wasted move is not what lost it."""
    return abs(_score(cells, _CHECKING_NODES)) < 1


def _wasted_move(cells: list[int], chooser: Random) -> int:
    row, column = GOMOKU.row_and_column(chooser.choice(cells))
    position = Position.after(GOMOKU, 2, cells)
    near = [
        cell
        for cell in position.empty_cells()
        if max(abs(cell // GOMOKU.columns - row), abs(cell % GOMOKU.columns - column)) <= 4
    ]
    return chooser.choice(near)


def make_cases(name: str) -> Iterator[dict[str, Any]]:
    chooser = Random(0)
    with (
        closing(player_named(name, 0, _PLAYING_NODES)) as first,
        closing(player_named(name, 0, _PLAYING_NODES)) as second,
    ):
        for seed, opening in enumerate(level_openings()):
            _, sound = play_game((first, second), opening, seed)
            plies = range(10, min(len(sound) - 12, 34))
            for ply in chooser.sample(plies, min(len(plies), 3)):
                spoilt = [*sound[:ply], _wasted_move(sound[:ply], chooser)]
                if abs(_score(sound[:ply], _JUDGING_NODES)) > _LEVEL:
                    continue
                proof = shared_searcher().solve(Position.after(GOMOKU, 2, spoilt), None, _PROVING_NODES)
                if proof.bounds.outcome is Outcome.WIN and was_open(sound[:ply]):
                    winner, moves = play_game((first, second), spoilt, seed)
                    if winner == len(spoilt) % 2:
                        yield {"moves": moves, "turning_point": len(spoilt)}
                    break


def _review(cells: list[int]) -> Review:
    winner = Position.after(GOMOKU, 2, cells).winner
    return shared_searcher().review(GOMOKU, 2, cells, winner, ADVICE_SEED, DEFAULT_REVIEW_MS / 1000)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--player", default="expert", help="as in a match, such as gomocup:COMMAND")
    parser.add_argument("--cases", type=Path, help="JSON lines of `moves` and `turning_point`; made if it is missing")
    options = parser.parse_args()
    if given := options.cases and options.cases.exists():
        cases = [json.loads(line) for line in options.cases.read_text().splitlines()[: options.games]]
    else:
        cases = list(islice(make_cases(options.player), options.games))
        if options.cases:
            options.cases.write_text("".join(f"{json.dumps(case)}\n" for case in cases))

    named = sound = accused = 0
    for case in cases:
        review, truth = _review(case["moves"]), case["turning_point"]
        named += review.turning_point == truth
        if review.turning_point != truth:
            print(f"{case['moves']}: named {review.turning_point}, not {truth}", flush=True)
        level = [move for move in review.moves[4 : truth - 1] if abs(move.score_before) <= _LEVEL]
        sound += len(level)
        accused += sum(move.judgement is Judgement.MISTAKE for move in level)
    header = ("player", "games", "right turning points", "sound moves", "of those, called mistakes")
    player = "from a file" if given else Path(options.player.rpartition(":")[2]).name
    publish("engine-reviews", header, [(player, len(cases), named, sound, accused)])
    raise SystemExit(named < 0.9 * len(cases) or accused > 0.03 * sound)


if __name__ == "__main__":
    main()
