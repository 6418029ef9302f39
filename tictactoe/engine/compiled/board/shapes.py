"""What a mark on a cell would make along one line, and what a cell's four shapes threaten together.

The names are gomoku's, whatever the win length: a five is a finished line, a four lacks one mark, a three two, and so
on. A shape is open if one more mark would bring it on in two different ways at once. Fives, fours and forks are exact,
and proofs rest on them. The lesser shapes only guide the search.
"""

import numpy as np
from numpy.typing import NDArray

from tictactoe.engine.compiled.state import CODES

(
    DEAD,
    LACKS_SEVEN_OR_MORE,
    LACKS_SIX,
    LACKS_FIVE,
    ONE,
    OPEN_ONE,
    TWO,
    OPEN_TWO,
    WIDE_TWO,
    THREE,
    OPEN_THREE,
    WIDE_THREE,
    FOUR,
    OPEN_FOUR,
    FIVE,
    FOUL,
) = range(16)
"""FOUL is an overline, or two fours on one line, where those are forbidden."""
NAMES = dict(enumerate(["one", "open one", "two", "open two", "wide two", "three", "open three", "wide three"], ONE))
NAMES |= {FOUR: "four", OPEN_FOUR: "open four"}

OVERLINES_WIN, OVERLINES_DO_NOTHING, OVERLINES_ARE_FOULS = range(3)
"""A player's line rule."""

NO_FOUL, FOUL_IF_THREES_ARE_REAL, SURE_FOUL = range(3)

QUIET, MAKES_THREE, MAKES_TWO_THREES, MAKES_FOUR, MAKES_FOUR_AND_THREE, MAKES_FORK, MAKES_FIVE = range(7)
"""A cell's threat. A fork leaves two different winning cells."""

COUNT_BITS = 9
"""Counts of cells by threat are packed in fields this wide."""

SHAPES_OF_CODE = (np.arange(CODES) >> np.arange(0, 16, 4)[:, None] & 15).astype(np.uint8)
"""A cell's code holds its four shapes, one for each direction."""


def _count(*shapes: int) -> NDArray[np.int64]:
    counts: NDArray[np.int64] = np.isin(SHAPES_OF_CODE, shapes).sum(axis=0)
    return counts


def threats_by_code() -> NDArray[np.int64]:
    fours, threes = _count(FOUR) + 2 * _count(OPEN_FOUR), _count(OPEN_THREE, WIDE_THREE)
    return np.select(
        [_count(FIVE) > 0, fours > 1, (fours > 0) & (threes > 0), fours > 0, threes > 1, threes > 0],
        [MAKES_FIVE, MAKES_FORK, MAKES_FOUR_AND_THREE, MAKES_FOUR, MAKES_TWO_THREES, MAKES_THREE],
    )


def fouls_by_code() -> NDArray[np.int64]:
    return np.select(
        [_count(FIVE) > 0, (_count(FOUL) > 0) | (_count(FOUR, OPEN_FOUR) > 1), _count(OPEN_THREE, WIDE_THREE) > 1],
        [NO_FOUL, SURE_FOUL, FOUL_IF_THREES_ARE_REAL],
    )
