"""On every board of up to 20 cells, does expert ever worsen its outcome? A plain solver is the judge."""

import argparse
import random
import time
from collections.abc import Iterator
from contextlib import closing

import numba
import numpy as np
from numpy.typing import NDArray

from bench.engine.asking import IdleEngine
from bench.tables import publish
from harness.boards import random_position
from tictactoe.engine.compiled.toolchain.intrinsics import count_bits
from tictactoe.engine.tactics import windows_of
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position

MOST_CELLS = 20
GRIDS = [
    Grid(rows, columns, length)
    for rows in range(3, MOST_CELLS // 3 + 1)
    for columns in range(3, MOST_CELLS // rows + 1)
    for length in range(3, max(rows, columns) + 1)
]
_MEMO_SLOTS = 134_217_689  # a prime; a gigabyte, of which only 4×5 with four in a row touches much


@numba.njit("int64(int64, int64, int64, int64[::1])")
def _most_promising(cells: int, own: int, other: int, windows: NDArray[np.int64]) -> int:
    """Which of the cells to try next. It changes how long the judge takes, and never what it says."""
    best, most = 0, -1
    while cells:
        bit = cells & -cells
        cells ^= bit
        worth = 0
        for window in windows:
            if window & bit and not (window & own and window & other):
                worth += (1 if window & other else 2) << 3 * (6 - count_bits(window & ~(own | other)))
        if worth > most:
            best, most = bit, worth
    return best


@numba.njit("boolean(int64, int64, boolean, int64[::1], int64[::1])")
def _forces_a_line(own: int, other: int, is_to_move: bool, windows: NDArray[np.int64], memo: NDArray[np.int64]) -> bool:
    """Tries every cell that lies in an open window. It knows no threats, and shares no search with the engine."""
    cells, is_open = 0, False
    for window in windows:
        if own & window == window or other & window == window:
            return bool(own & window == window)
        if not (own & window and other & window):
            cells |= window & ~(own | other)
        is_open |= not other & window
    if not is_open:
        return False
    key = ((own << MOST_CELLS | other) << 1 | is_to_move) + 1
    if memo[key % _MEMO_SLOTS] >> 1 == key:
        return bool(memo[key % _MEMO_SLOTS] & 1)
    wins = not is_to_move
    while cells and wins != is_to_move:
        bit = _most_promising(cells, own, other, windows)
        cells ^= bit
        wins = _forces_a_line(own | bit * is_to_move, other | bit * (not is_to_move), not is_to_move, windows, memo)
    memo[key % _MEMO_SLOTS] = key << 1 | wins
    return wins


class Judge:
    def __init__(self, grid: Grid) -> None:
        self._windows = (1 << windows_of(grid)).sum(axis=0)
        self._memo = np.zeros(_MEMO_SLOTS, np.int64)

    def outcome(self, position: Position) -> int:
        """1, 0 or -1 for the player to move."""
        own, other = (
            sum(1 << cell for cell, owner in enumerate(position.cells) if owner == seat + 1)
            for seat in (position.turn, 1 - position.turn)
        )
        wins = _forces_a_line(own, other, True, self._windows, self._memo)
        return 1 if wins else -_forces_a_line(other, own, False, self._windows, self._memo)


def positions(grid: Grid, count: int) -> Iterator[Position]:
    """Every position of up to two marks, where the search is longest, and random ones from there on."""
    empty = Position.empty(grid)
    firsts = [empty.play(cell) for cell in empty.empty_cells()]
    yield from (empty, *firsts)
    yield from (first.play(cell) for first in firsts for cell in first.empty_cells())
    chooser = random.Random(repr(grid))
    for _ in range(count):
        yield random_position(chooser, grid, 2, chooser.randint(grid.cell_count // 2, grid.cell_count - 3))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=50, help="random ones for each board")
    count, moves, worse, slowest = parser.parse_args().positions, 0, 0, 0.0
    with closing(IdleEngine()) as engine:
        for grid in GRIDS:
            judge = Judge(grid)
            for position in positions(grid, count):
                start = time.perf_counter()
                cell = engine.move(position, seed=moves)
                slowest, moves = max(slowest, time.perf_counter() - start), moves + 1
                if -judge.outcome(position.play(cell)) != judge.outcome(position):
                    worse += 1
                    print(f"cell {cell} is worse in {position}")
    row = (len(GRIDS), f"{moves:,}", worse, f"{slowest * 1000:.0f} ms")
    publish("engine-small-boards", ("boards", "moves", "moves that worsened the outcome", "slowest"), [row])
    raise SystemExit(worse > 0)


if __name__ == "__main__":
    main()
