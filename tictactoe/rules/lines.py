"""Where the lines of a board run: across, down and along both diagonals."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from operator import itemgetter

from tictactoe.rules.grid import DIRECTIONS, Grid

Ray = tuple[int, ...]


@lru_cache(maxsize=4096)
def rays(rows: int, columns: int, cell: int) -> tuple[tuple[Ray, Ray], ...]:
    """For each direction, the cells from `cell` to the edge, forwards and backwards."""
    row, column = divmod(cell, columns)

    def ray(down: int, right: int) -> Ray:
        steps = ((row + down * step, column + right * step) for step in range(1, max(rows, columns)))
        return tuple(r * columns + c for r, c in steps if 0 <= r < rows and 0 <= c < columns)

    return tuple((ray(down, right), ray(-down, -right)) for down, right in DIRECTIONS)


@lru_cache(maxsize=4096)
def lines_reader(rows: int, columns: int, cell: int) -> Callable[[bytes], tuple[bytes, ...]]:
    """Reads the four lines through a cell off a board, each from edge to edge."""
    ends = (((cell, *behind)[-1], (cell, *ahead)[-1]) for ahead, behind in rays(rows, columns, cell))
    steps = (down * columns + right for down, right in DIRECTIONS)
    return itemgetter(*(slice(first, last + 1, step) for (first, last), step in zip(ends, steps, strict=True)))


def windows(grid: Grid) -> Iterator[range]:
    """Every `win_length` cells in a row."""
    span = grid.win_length - 1
    for down, right in DIRECTIONS:
        step = down * grid.columns + right
        for row in range(grid.rows - down * span):
            for column in range(max(-right * span, 0), grid.columns - max(right * span, 0)):
                start = row * grid.columns + column
                yield range(start, start + grid.win_length * step, step)
