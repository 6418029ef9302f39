"""Are wins that need threes as well as fours proven within 250,000 nodes, which is about the default time?

The cases are JSON lines with `size` and `moves`. --make writes new ones first: from each of the engine's games against
itself, the first position that it proves won in a million nodes, unless six fours or fewer win it.
"""

import argparse
import json
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from bench.engine.fours import shortest_win_by_fours
from bench.engine.games import play_game
from bench.engine.openings import level_openings
from bench.engine.players import GOMOKU, OwnBot, shared_searcher
from bench.tables import publish
from tictactoe.engine import Outcome
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position
from tictactoe.rules.strategy import MAX_LEVEL

_PLAYING_NODES, _NODES, _LONG_SEARCH = 10_000, 250_000, 1_000_000
_PLIES_OF_SIX_FOURS = 13
_TARGET = 0.95


def _outcome(position: Position, nodes: int) -> Outcome | None:
    return shared_searcher().solve(position, None, nodes).bounds.outcome


def new_cases(purpose: str) -> Iterator[list[int]]:
    player = OwnBot("expert", MAX_LEVEL, nodes=_PLAYING_NODES)
    for opening in level_openings(purpose=purpose):
        winner, cells = play_game((player, player), opening, 0)
        if winner is None:
            continue
        ply = len(cells) - 1
        while (
            ply > len(opening) + 1
            and _outcome(Position.after(GOMOKU, 2, cells[: ply - 2]), _LONG_SEARCH) is Outcome.WIN
        ):
            ply -= 2
        by_fours = shortest_win_by_fours(Position.after(GOMOKU, 2, cells[:ply]))
        if by_fours is None or by_fours > _PLIES_OF_SIX_FOURS:
            yield cells[:ply]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path, nargs="?", default=Path(__file__).with_suffix(".jsonl"))
    parser.add_argument("--make", type=int, metavar="COUNT")
    parser.add_argument("--tuning", action="store_true", help="makes them from the openings that are not reported")
    options = parser.parse_args()
    if options.make:
        with options.cases.open("w", buffering=1) as file:
            for moves in islice(new_cases("tuning" if options.tuning else "reported"), options.make):
                print(json.dumps({"size": GOMOKU.rows, "moves": moves}), file=file)
    cases = map(json.loads, options.cases.read_text().splitlines())
    outcomes = [
        _outcome(Position.after(Grid(case["size"], case["size"], 5), 2, case["moves"]), _NODES) for case in cases
    ]
    proven, false = outcomes.count(Outcome.WIN), outcomes.count(Outcome.LOSS) + outcomes.count(Outcome.DRAW)
    publish("engine-threats", ("positions", "proven won", "falsely proven"), [(len(outcomes), proven, false)])
    raise SystemExit(false > 0 or proven < _TARGET * len(outcomes))


if __name__ == "__main__":
    main()
