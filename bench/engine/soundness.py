"""Looks for a false proof: analyses that the clock cuts off anywhere, held against a plain exhaustive solver."""

import argparse
import random
from collections import Counter
from collections.abc import Iterator

from service.engine.searcher import Searcher
from service.game.grid import Grid
from service.game.position import Position
from tests.engine.boards import random_position, solved_positions
from tests.engine.exhaustive import Exhaustive, false_claims

SECONDS = (0.0002, 0.0004, 0.0007, 0.001, 0.002, 0.01, 0.3)
"""Mostly less than a request may ask for, since these positions take a millisecond or two."""
GRIDS = [Grid(3, 4, 3), Grid(4, 4, 3), Grid(4, 4, 4), Grid(3, 7, 4), Grid(5, 4, 4), Grid(5, 5, 4), Grid(6, 6, 5)]


def cases(count: int) -> Iterator[tuple[Position, dict[int, int]]]:
    yield from solved_positions()
    chooser = random.Random(0)
    for _ in range(count):
        grid, players = chooser.choice(GRIDS), chooser.choice((2, 2, 3, 3, 4))
        empties = chooser.randint(7, 10 if players == 2 else 9)
        position = random_position(chooser, grid, players, empties, quiet=chooser.random() < 0.7)
        yield position, Exhaustive(grid, players).values(position)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=1000, help="random ones, beside the tests' solved positions")
    searcher = Searcher()
    counts: Counter[str] = Counter()
    for seed, (position, values) in enumerate(cases(parser.parse_args().positions)):
        counts[f"positions of {position.player_count} players"] += 1
        for seconds in SECONDS:
            analysis = searcher.analyse(position, seed, seconds)
            counts["analyses"] += 1
            counts["cells proven"] += sum(cell.outcome is not None for cell in analysis.cells)
            for claim in false_claims(analysis, values, position):
                counts["false proofs"] += 1
                print(position, seconds, claim)
    for name in sorted({*counts, "false proofs"}):
        print(f"{name}: {counts[name]:,}")
    raise SystemExit(counts["false proofs"] > 0)


if __name__ == "__main__":
    main()
