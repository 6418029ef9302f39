"""What the network sees of a board, and which numbers it is made of. The search and the training share this.

A cell's two kinds, one for each player, give it a vector of two parts, of which the first stops at 0. That is added to
eight groups: to each of its four lines through a gate, which its shapes along that line choose, and to four overlapping
patches of 6×6 cells. What passes the groups' thresholds is pooled: the first part, and its product with the second. One
hidden layer turns that into the value. Half of a part's lanes belong to each player, so the same sums serve whoever is
to move.
"""

from functools import cache
from itertools import combinations_with_replacement
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tictactoe.engine.compiled.board.shapes import DEAD, FIVE, NO_FOUL, ONE, SHAPES_OF_CODE, TWO, fouls_by_code
from tictactoe.engine.compiled.state import NEARNESS, WIDTH
from tictactoe.rules.grid import MAX_SIDE

WIN_LENGTH = 5

CELL_UNIT, GATE_UNIT = 64, 32
SUM_UNIT = CELL_UNIT * GATE_UNIT
"""The search sums 16-bit numbers, in which these stand for 1. A group's sum must therefore stay within ±16."""
POOL_UNIT = SUM_UNIT**2 >> 16
WEIGHT_UNIT, PATCH_QUERY_UNIT = 512, 1 << 14
MOST_PASSED = 4 - 1 / SUM_UNIT
"""So that what four patches pass still fits."""
PATCH_GATE = POOL_SCALE = 0.125
BLOCK = 3
"""A patch is two blocks wide and high."""
_FARTHEST = 5

SHAPES_OF_KIND = np.array(list(combinations_with_replacement([DEAD, *range(ONE, FIVE + 1)], 4)))
"""A kind is a code without its directions. Two more kinds follow these: a likely foul, and a sure one."""

Array = NDArray[Any]


class Network(NamedTuple):
    """As the player to move sees it, who has the first half of the lanes. training/model.py has the shapes."""

    cells: Array
    gates: Array
    thresholds: Array
    hidden: Array
    hidden_bias: Array
    output: Array
    query: Array
    patch_query: Array
    line_query: Array
    kind_logits: Array
    nearness: Array


def with_lanes_swapped(vectors: Array, axis: int = -1) -> Array:
    return np.roll(vectors, WIDTH // 2, axis)


@cache
def kinds_by_code() -> Array:
    """For a player without fouls, and for one with. Kind 0 is a cell that makes less than a two, and has no vector."""
    digits = 16 ** np.arange(3, -1, -1)
    shapes = np.sort(np.where(SHAPES_OF_CODE < ONE, DEAD, np.minimum(SHAPES_OF_CODE, FIVE)), axis=0)
    kinds = np.searchsorted(SHAPES_OF_KIND @ digits, digits @ shapes) * (shapes[-1] >= TWO)
    fouls = fouls_by_code()
    return np.array([kinds, np.where(fouls == NO_FOUL, kinds, len(SHAPES_OF_KIND) - 1 + fouls)], np.uint16)


@cache
def groups_of_cells(rows: int, columns: int, down: int = 0, right: int = 0) -> Array:
    """Each cell's four lines and four patches, which are numbered after all lines. The blocks may be shifted."""
    row, column = np.divmod(np.arange(rows * columns), columns)
    groups, count = [], 0
    for line in (row, column, row - column, row + column):
        _, number, lengths = np.unique(line, return_inverse=True, return_counts=True)
        is_long = lengths >= WIN_LENGTH
        # Every shape on a short line is dead, so its gates are shut, and it may as well share group 0.
        groups.append(np.where(is_long, count + is_long.cumsum() - 1, 0)[number])
        count += int(is_long.sum())
    across = (columns - 1 + right) // BLOCK + 2
    block = count + (row + down) // BLOCK * across + (column + right) // BLOCK
    return np.column_stack([*groups, block, block + 1, block + across, block + across + 1]).astype(np.uint8)


@cache
def spots_of_cells(rows: int, columns: int) -> Array:
    """Numbers whose difference tells how two cells lie to each other."""
    row, column = np.divmod(np.arange(rows * columns), columns)
    spots: Array = row * 2 * MAX_SIDE + column
    return spots


def nearness_by_spots() -> Array:
    """The index into `Network.nearness` for each difference between two spots, without its sign."""
    rows, columns = np.divmod(np.arange(NEARNESS) + MAX_SIDE, 2 * MAX_SIDE)
    less, more = np.sort(np.minimum([rows, abs(columns - MAX_SIDE)], _FARTHEST), axis=0)
    indexes: Array = less * (_FARTHEST + 1) + more
    return indexes
