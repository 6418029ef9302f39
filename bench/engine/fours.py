"""Are wins by continuous fours of up to 19 plies found in the default time? A plain search picks the positions."""

import argparse
import json
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from bench.engine.asking import IdleEngine
from bench.engine.games import play_game
from bench.engine.openings import opening
from bench.engine.players import GOMOKU, OwnBot
from bench.tables import publish
from harness.boards import forced_wins
from tictactoe.engine import Outcome
from tictactoe.engine.tactics import windows_of
from tictactoe.rules.position import Position
from tictactoe.rules.strategy import STRATEGIES, Difficulty

SHORTEST, LONGEST = 5, 19
_WINDOWS = [sum(1 << cell for cell in window) for window in windows_of(GOMOKU).T.tolist()]
_THROUGH = {1 << cell: [window for window in _WINDOWS if window >> cell & 1] for cell in range(GOMOKU.cell_count)}


def _gaps(own: int, other: int, windows: list[int], lacking: int) -> set[int]:
    return {gaps for window in windows if not window & other and (gaps := window & ~own).bit_count() == lacking}


def shortest_win_by_fours(position: Position) -> int | None:
    """Its plies, if LONGEST at most. Breadth first over every four, with no limit on the work."""
    own, other = (
        sum(1 << cell for cell, owner in enumerate(position.cells) if owner == seat + 1)
        for seat in (position.turn, 1 - position.turn)
    )
    if _gaps(own, other, _WINDOWS, 1):
        return 1
    level = {(own, other): (_gaps(own, other, _WINDOWS, 2), _gaps(other, own, _WINDOWS, 1))}
    for plies in range(3, LONGEST + 1, 2):
        following = {}
        for (own, other), (pairs, to_block) in level.items():
            for bit in {bit for pair in pairs for bit in (pair & -pair, pair & pair - 1)}:
                if to_block - {bit}:
                    continue
                reply, *more = (pair ^ bit for pair in pairs if pair & bit)
                if more:
                    return plies
                if (after := (own | bit, other | reply)) not in following:
                    kept = {pair for pair in pairs if not pair & (bit | reply)}
                    following[after] = (
                        kept | _gaps(*after, _THROUGH[bit], 2),
                        _gaps(other | reply, own | bit, _THROUGH[reply], 1),
                    )
        level = following
    return None


def games(record: Path | None, count: int) -> Iterator[list[int]]:
    if record:
        yield from (json.loads(line)["cells"] for line in record.read_text().splitlines()[:count])
        return
    # Hard sees no combinations, so its games are full of wins that were missed.
    with closing(OwnBot("hard", STRATEGIES[Difficulty.HARD])) as hard:
        yield from (play_game((hard, hard), opening(number), number)[1] for number in range(count))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--record", type=Path, help="games that a match recorded; by default hard plays itself")
    options = parser.parse_args()
    cases = [("kept for the tests", position) for position, _ in forced_wins()]
    for cells in games(options.record, options.games):
        for ply in range(len(cells)):
            position = Position.after(GOMOKU, 2, cells[:ply])
            if (plies := shortest_win_by_fours(position) or 0) >= SHORTEST:
                cases.append((f"{plies:2} plies", position))

    tried, found, slowest = Counter(name for name, _ in cases), Counter[str](), 0.0
    with closing(IdleEngine()) as engine:
        for name, position in cases:
            found[name] += engine.analyse(position).outcome == Outcome.WIN
            start = time.perf_counter()
            engine.move(position, seed=0)
            slowest = max(slowest, time.perf_counter() - start)
    row = (tried.total(), found.total(), f"{slowest * 1000:.0f} ms")
    publish("engine-fours", ("positions", "proven won", "the expert's slowest move"), [row])
    raise SystemExit(found["kept for the tests"] < tried["kept for the tests"] or found.total() < 0.95 * tried.total())


if __name__ == "__main__":
    main()
