"""A set of cells as one number. Each column has seven bits, from the bottom up, and the seventh is always clear."""

from tictactoe.engine.compiled.state import DROP_COLUMNS, DROP_ROWS
from tictactoe.engine.compiled.toolchain.compiler import compiled

STRIDE = DROP_ROWS + 1
BOTTOM = sum(1 << STRIDE * column for column in range(DROP_COLUMNS))
BOARD = BOTTOM * 0b111111
EVEN_ROWS = BOTTOM * 0b101010
"""Rows are counted from 1 at the bottom, so the top row is even."""


@compiled
def playable(taken: int) -> int:
    return taken + BOTTOM & BOARD


@compiled
def above(cells: int) -> int:
    """The cells that are higher than one of these, in its column."""
    cells |= cells << 1 & BOARD
    cells |= cells << 2 & BOTTOM * 0b111100
    cells |= cells << 4 & BOTTOM * 0b110000
    return cells << 1 & BOARD


@compiled
def winning_cells(marks: int, taken: int) -> int:
    """The empty cells that would finish a line of these marks, whether or not they can be played yet."""
    cells = marks << 1 & marks << 2 & marks << 3
    for step in range(STRIDE - 1, STRIDE + 2):
        cells |= marks << step & marks << 2 * step & (marks << 3 * step | marks >> step)
        cells |= marks >> step & marks >> 2 * step & (marks >> 3 * step | marks << step)
    return cells & (BOARD ^ taken)


@compiled
def _in_lines_along(cells: int, step: int) -> int:
    pairs = cells & cells >> step
    starts = pairs & pairs >> 2 * step
    starts |= starts << step
    return starts | starts << 2 * step


@compiled
def in_lines(cells: int) -> int:
    """Those of the cells that lie in a line of four of them."""
    straight = _in_lines_along(cells, 1) | _in_lines_along(cells, STRIDE)
    return straight | _in_lines_along(cells, STRIDE - 1) | _in_lines_along(cells, STRIDE + 1)
