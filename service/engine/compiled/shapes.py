"""What a mark on a cell would make along one line, and what a cell's four shapes are worth together.

The names are gomoku's, whatever the win length: a five is a finished line, a four lacks one mark, a three two, and so
on. A shape is open if one more mark would bring it on in two different ways at once. Fives, fours and forks are exact,
and proofs rest on them. The lesser shapes and every weight here only guide the search.
"""

from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from service.engine.compiled.state import CODES, State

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
) = range(15)

QUIET, MAKES_THREE, MAKES_TWO_THREES, MAKES_FOUR, MAKES_FOUR_AND_THREE, MAKES_FORK, MAKES_FIVE = range(7)
"""A cell's threat. A fork leaves two different winning cells."""

COUNT_BITS = 9
"""A player's totals hold the number of cells with each threat, in a field this wide."""

_WORTH_ON_MOVE = (0, 0, 0, 0, 0, 1, 2, 5, 7, 8, 22, 28, 22, 0, 0, 0)
_WORTH_OFF_MOVE = (0, 0, 0, 0, 0, 1, 2, 4, 6, 6, 14, 18, 16, 30, 0, 0)
_PAIRING_ON_MOVE = (0, 0, 0, 0, 0, 0, 1, 2, 2.5, 3, 8, 9, 9, 0, 0, 0)
_PAIRING_OFF_MOVE = (0, 0, 0, 0, 0, 0, 0.7, 1.5, 2, 2, 5, 5.5, 6, 3, 0, 0)
_URGENCY = (0, 1, 2, 3, 4, 6, 12, 26, 32, 34, 80, 96, 60, 900, 3000, 0)
_PAIRING_URGENCY = (0, 0, 0, 0, 0, 0, 1, 3, 3.5, 4, 14, 15, 18, 0, 0, 0)
_DEFENCE = 0.7


def fill_tables(state: State) -> None:
    shapes = (np.arange(CODES) >> np.arange(0, 16, 4)[:, None]) & 15
    fours = (shapes == FOUR).sum(axis=0) + 2 * (shapes == OPEN_FOUR).sum(axis=0)
    threes = ((shapes == OPEN_THREE) | (shapes == WIDE_THREE)).sum(axis=0)
    threat = np.select(
        [(shapes == FIVE).any(axis=0), fours > 1, (fours > 0) & (threes > 0), fours > 0, threes > 1, threes > 0],
        [MAKES_FIVE, MAKES_FORK, MAKES_FOUR_AND_THREE, MAKES_FOUR, MAKES_TWO_THREES, MAKES_THREE],
    )

    def worth(alone: tuple[float, ...], pairing: tuple[float, ...]) -> NDArray[np.int64]:
        """Each shape's own worth, and for every two that cross, the product of their pairing weights."""
        crossing = sum(first * second for first, second in combinations(np.array(pairing)[shapes], 2))
        total: NDArray[np.int64] = np.rint(np.array(alone)[shapes].sum(axis=0) + crossing).astype(np.int64)
        return total

    state["threat"] = threat
    state["traits"][:, 0] = np.where(threat == QUIET, 0, 1 << COUNT_BITS * threat)
    state["traits"][:, 1] = worth(_WORTH_ON_MOVE, _PAIRING_ON_MOVE) + (worth(_WORTH_OFF_MOVE, _PAIRING_OFF_MOVE) << 32)
    state["urgency"][:, 0] = urgency = worth(_URGENCY, _PAIRING_URGENCY)
    state["urgency"][:, 1] = urgency * _DEFENCE
