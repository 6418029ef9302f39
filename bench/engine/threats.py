"""Are wins that need threes as well as fours proven in the default time?

The cases are JSON lines with `size` and `moves`. With --rapfi, new ones are added first: from Rapfi's games against
itself, the first position that it proves won in 500,000 nodes, unless six fours or fewer win it.
"""

import argparse
import json
import re
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import islice
from pathlib import Path

from bench.engine.asking import THINK_MS, IdleEngine
from bench.engine.fours import shortest_win_by_fours
from bench.engine.games import play_game
from bench.engine.openings import level_openings
from bench.engine.peers import GomocupEngine
from bench.engine.players import GOMOKU
from bench.tables import publish
from tictactoe.engine import Outcome
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position

_PLAYING_NODES, _PROVING_NODES = 10_000, 500_000
_PLIES_OF_SIX_FOURS = 13
_TARGET = 0.9


def _is_proven(judge: GomocupEngine, cells: Sequence[int]) -> bool:
    judge.new_game(GOMOKU, 0)
    judge.move(Position.after(GOMOKU, 2, cells), cells)
    return bool(re.search(r"Eval \+M\d", judge.last_message_with("Eval")))


def new_cases(command: str, first_opening: int) -> Iterator[list[int]]:
    with (
        closing(GomocupEngine(command, 0, _PLAYING_NODES)) as first,
        closing(GomocupEngine(command, 0, _PLAYING_NODES)) as second,
        closing(GomocupEngine(command, 0, _PROVING_NODES)) as judge,
    ):
        for opening in level_openings()[first_opening:]:
            winner, cells = play_game((first, second), opening, 0)
            ply = len(cells) - 1
            while winner is not None and ply - 2 >= len(opening) and _is_proven(judge, cells[: ply - 2]):
                ply -= 2
            by_fours = shortest_win_by_fours(Position.after(GOMOKU, 2, cells[:ply]))
            if winner is not None and (by_fours is None or by_fours > _PLIES_OF_SIX_FOURS):
                yield cells[:ply]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path)
    parser.add_argument("--rapfi", metavar="COMMAND", help="its message_mode must not be none")
    parser.add_argument("--count", type=int, default=50)
    parser.add_argument("--first-opening", type=int, default=0)
    parser.add_argument("--think-ms", type=int, default=THINK_MS)
    options = parser.parse_args()
    if options.rapfi:
        with options.cases.open("a", buffering=1) as file:
            for moves in islice(new_cases(options.rapfi, options.first_opening), options.count):
                print(json.dumps({"size": GOMOKU.rows, "moves": moves}), file=file)
    cases = map(json.loads, options.cases.read_text().splitlines())
    positions = [Position.after(Grid(case["size"], case["size"], 5), 2, case["moves"]) for case in cases]
    with closing(IdleEngine()) as engine:
        outcomes = [engine.analyse(position, options.think_ms).outcome for position in positions]
    proven, false = outcomes.count(Outcome.WIN), outcomes.count(Outcome.LOSS) + outcomes.count(Outcome.DRAW)
    publish("engine-threats", ("positions", "proven won", "falsely proven"), [(len(outcomes), proven, false)])
    raise SystemExit(false > 0 or proven < _TARGET * len(outcomes))


if __name__ == "__main__":
    main()
