"""The tables that guide the search. They are guesses, and no proof rests on them.

weights.json was fitted to the engine's own games of gomoku by bench/engine/tune.py. A feature is one of a cell's four
shapes, or two of them that cross. Each has four weights, in log-odds: its worth to the player on the move, its worth to
the one off the move, and how strongly it marks its cell as the best move, as the mover's shape and as the rival's.
"""

import json
from functools import cache
from itertools import combinations
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tictactoe.engine.compiled.board.shapes import (
    COUNT_BITS,
    FIVE,
    MAKES_FIVE,
    MAKES_FORK,
    MAKES_THREE,
    NAMES,
    ONE,
    SHAPES_OF_CODE,
    THREE,
    TWO,
    fouls_by_code,
    threats_by_code,
)
from tictactoe.engine.compiled.state import State

FILE = Path(__file__).with_suffix(".json")

SCORE_UNIT = 200
"""An evaluation this high means odds of e to 1."""
FRACTION_BITS = 4
"""A cell's worth is kept finer than the evaluation, since hundreds are summed."""
URGENCY_UNIT = 32

FEATURES = {NAMES[shape]: (shape, 0) for shape in range(ONE, FIVE)} | {
    f"{NAMES[high]} with {NAMES[low]}": (high, low) for high in range(TWO, FIVE) for low in range(ONE, high + 1)
}


def sum_by_code(weights: NDArray[np.float64]) -> NDArray[np.float64]:
    """For each code, the sum of its features' weights, which are in the order of FEATURES."""
    alone, crossing = np.zeros(16), np.zeros((16, 16))
    for (high, low), weight in zip(FEATURES.values(), weights, strict=True):
        if low:
            crossing[high, low] = crossing[low, high] = weight
        else:
            alone[high] = weight
    total: NDArray[np.float64] = alone[SHAPES_OF_CODE].sum(axis=0)
    for first, second in combinations(SHAPES_OF_CODE, 2):
        total += crossing[first, second]
    return total


@cache
def _tables() -> dict[str, NDArray[np.int64]]:
    fitted, threats = json.loads(FILE.read_text()), threats_by_code()
    on_move, off_move, own, theirs = map(sum_by_code, np.array([fitted[name] for name in FEATURES]).T)

    def worth(log_odds: NDArray[np.float64]) -> NDArray[np.int64]:
        return np.rint(log_odds * (SCORE_UNIT << FRACTION_BITS)).astype(np.int64)

    def urgency(log_odds: NDArray[np.float64]) -> NDArray[np.int64]:
        # Gomoku teaches nothing of shapes that lack five marks or more, nor of fives, which leave no choice.
        unfitted = np.minimum(SHAPES_OF_CODE, ONE).sum(axis=0) + 1000 * (threats == MAKES_FIVE)
        total: NDArray[np.int64] = np.rint(log_odds * URGENCY_UNIT + unfitted).astype(np.int64)
        return total - int(total.min()) + 1  # a rank of 0 would leave the cell out, of proofs too

    threat_worth = np.zeros((2, MAKES_FIVE, 3))
    threat_worth[:, MAKES_THREE:, 1:] = np.reshape([fitted["threats on move"], fitted["threats off move"]], (2, -1, 2))
    return {
        "threat": threats,
        "foul": fouls_by_code(),
        "traits": np.column_stack([worth(on_move) + (worth(off_move) << 32), 1 << COUNT_BITS * threats]),
        "drop_worth": np.array([0] * THREE + [1, 2, 3, 6, 10, 0, 0])[SHAPES_OF_CODE].sum(axis=0),
        "urgency": np.column_stack([urgency(own + 10 * (threats == MAKES_FORK)), urgency(theirs)]),
        "threat_worth": worth(threat_worth.cumsum(axis=2)),
        "tempo": worth(np.array(fitted["tempo"][0])),
    }


def fill_tables(state: State) -> None:
    for name, values in _tables().items():
        setattr(state, name, values)
