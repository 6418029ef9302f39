"""With 14 empty cells and the default time, is the outcome of every cell proven?"""

import argparse
import random
import time
from collections.abc import Iterator
from contextlib import closing

from bench.engine.asking import IdleEngine
from bench.tables import publish
from harness.boards import random_position
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position

EMPTIES = 14
PLAYED_GRIDS = [
    *(Grid(3, 5, length) for length in (3, 4)),
    *(Grid(4, 4, length) for length in (3, 4)),
    *(Grid(5, 4, length) for length in (3, 4)),
    Grid(3, 8, 4),
    Grid(5, 5, 4),
    Grid(6, 6, 4),
    Grid(6, 6, 5),
    Grid(8, 8, 6),
]


def played(chooser: random.Random, grid: Grid) -> Position:
    return random_position(chooser, grid, 2, EMPTIES, quiet=grid.win_length > 3)


def with_a_hole(chooser: random.Random, grid: Grid) -> Position:
    """A full board with no three in a row, less a patch of cells, so that many windows are still open.

    Random play leaves the last cells of a large board scattered and dead, which is too easy.
    """
    places = [divmod(cell, grid.columns) for cell in range(grid.cell_count)]
    cells = bytearray(1 + (row + column // 2) % 2 for row, column in places)
    top, left = chooser.randrange(grid.rows - 4), chooser.randrange(grid.columns - 4)
    patch = [(top + row) * grid.columns + left + column for row in range(5) for column in range(5)]
    hole = chooser.sample(patch, EMPTIES)
    for cell in hole:
        cells[cell] = 0
    return Position(grid, 2, bytes(cells), chooser.randrange(2))


def samples(count: int) -> Iterator[Position]:
    chooser = random.Random(0)
    for make, grids in ((played, PLAYED_GRIDS), (with_a_hole, [Grid(19, 19, length) for length in (4, 5, 6)])):
        for grid in grids:
            yield from (make(chooser, grid) for _ in range(count))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=50, help="for each board")
    positions = list(samples(parser.parse_args().positions))
    proven, slowest = 0, 0.0
    with closing(IdleEngine()) as engine:
        for position in positions:
            start = time.perf_counter()
            proven += all(cell.outcome for cell in engine.analyse(position).cells)
            slowest = max(slowest, time.perf_counter() - start)
    row = (len(positions), proven, f"{slowest * 1000:.0f} ms")
    publish("engine-endgames", ("positions", "with every cell proven", "slowest"), [row])
    raise SystemExit(proven < len(positions))


if __name__ == "__main__":
    main()
