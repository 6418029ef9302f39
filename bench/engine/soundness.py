"""Looks for a false proof: analyses that the clock cuts off anywhere, held against a plain exhaustive solver."""

import argparse
import random
from collections import Counter, defaultdict
from collections.abc import Iterator

from bench.tables import publish
from harness.boards import random_position, solved_positions
from harness.exhaustive import Exhaustive, false_claims
from tictactoe.engine.searcher import Searcher
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position

SECONDS = (0.0002, 0.0004, 0.0007, 0.001, 0.002, 0.01, 0.3)
"""Mostly less than a request may ask for, since these positions take a millisecond or two."""
GRIDS = [Grid(3, 4, 3), Grid(4, 4, 3), Grid(4, 4, 4), Grid(3, 7, 4), Grid(5, 4, 4), Grid(5, 5, 4), Grid(6, 6, 5)]
GRIDS += [Grid(4, 5, 3, "exact"), Grid(3, 9, 3, "exact"), Grid(6, 6, 4, "exact"), Grid(7, 7, 5, "exact")]
GRIDS += [Grid(6, 6, 5, "renju"), Grid(7, 7, 5, "renju"), Grid(8, 8, 5, "renju"), Grid(9, 9, 5, "renju")]
GRIDS += [Grid(4, 4, 3, "gravity"), Grid(4, 5, 4, "gravity"), Grid(6, 7, 4, "gravity"), Grid(3, 8, 4, "gravity")]


def cases(count: int) -> Iterator[tuple[Position, dict[int, int]]]:
    yield from solved_positions()
    chooser = random.Random(0)
    for _ in range(count):
        grid, players = chooser.choice(GRIDS), chooser.choice((2, 2, 3, 3, 4))
        players = 2 if grid.variant == "renju" else players
        empties = 3 * (grid.variant == "gravity") + chooser.randint(7, 10 if players == 2 else 9)
        position = random_position(chooser, grid, players, empties, quiet=chooser.random() < 0.7)
        yield position, Exhaustive(grid, players).values(position)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=300, help="random ones, beside the tests' solved positions")
    searcher = Searcher()
    columns = ("positions", "analyses", "cells proven", "false proofs")
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for seed, (position, values) in enumerate(cases(parser.parse_args().positions)):
        count = counts[position.grid.variant]
        count["positions"] += 1
        for seconds in SECONDS:
            analysis = searcher.analyse(position, seed, seconds)
            count["analyses"] += 1
            count["cells proven"] += sum(cell.outcome is not None for cell in analysis.cells)
            for claim in false_claims(analysis, values, position):
                count["false proofs"] += 1
                print(position, seconds, claim)
    rows = [(variant, *(f"{count[name]:,}" for name in columns)) for variant, count in sorted(counts.items())]
    publish("engine-soundness", ("variant", *columns), rows)
    raise SystemExit(any(count["false proofs"] for count in counts.values()))


if __name__ == "__main__":
    main()
