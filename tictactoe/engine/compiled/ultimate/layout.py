"""What the search and the training must agree on: how a position is kept, and the shape of the network.

A move is 16 times its small board plus its place there. A set of nine cells, or of nine small boards, is nine bits.

The network describes each small board by 51 features, as the player to move sees it. One layer, which all nine share,
turns them into a code, and a layer of the board's own turns the code into SUMS numbers. Those of all nine are added up,
clipped to between 0 and 1, and multiplied in pairs. One hidden layer turns the products into the value.
"""

from typing import NamedTuple

import numpy as np

from tictactoe.engine.compiled.state import SUM_ROWS, WIDTH, Array, State

ALL = 0x1FF
WON, CLOSED, PLAYABLE, TURN, KEY = 9, 11, 12, 13, 14
"""A position is a row of numbers. The first nine are the small boards, each with seat 1's marks above seat 0's. A
closed one is filled with its winner's marks, or with both players' if it is drawn. WON is seat 0's, and then seat 1's.
"""

HAS_LINE, LEAVES_A_LINE = 9, 10
"""The bits of `nine_traits` above those of the cells that would complete a line."""
CONTEXT_BITS = 7
CELL_SETS = 4
"""The features begin with so many sets of cells. The others stay as they are when the board is turned."""
FEATURES = 9 * CELL_SETS + 8 + CONTEXT_BITS

SUMS = SUM_ROWS * WIDTH
SUM_UNIT, HIDDEN_UNIT, VALUE_UNIT = 512, 2048, 256
"""What 1 is in the sums, in the hidden layer's weights, and in the log-odds that the search works with."""

_LINES = (0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124)
_SQUARE = np.arange(9).reshape(3, 3)
SYMMETRIES = np.array([np.rot90(side, turns).ravel() for side in (_SQUARE, _SQUARE.T) for turns in range(4)])


class Network(NamedTuple):
    encoder: Array  # by feature; the last row is the bias
    boards: Array  # by small board and lane of the code
    sum_bias: Array
    hidden: Array
    hidden_bias: Array
    output: Array


def _traits(marks: int) -> int:
    lacking = [line & ~marks for line in _LINES]
    completing = sum({cells for cells in lacking if cells.bit_count() == 1})
    return completing | (0 in lacking) << HAS_LINE | any(not line & marks for line in _LINES) << LEAVES_A_LINE


def _live(blocked: int) -> int:
    return int(np.bitwise_or.reduce([0] + [line for line in _LINES if not line & blocked]))


def _spread(boards: int) -> int:
    return sum((boards >> board & 1) << CONTEXT_BITS * board for board in range(9))


def fill_ultimate(state: State, network: Network) -> None:
    sets = range(ALL + 1)
    state.nine_traits[:], state.spread[:] = list(map(_traits, sets)), list(map(_spread, sets))
    state.spread_live[:] = state.spread[list(map(_live, sets))]
    state.encoder[: FEATURES + 1] = network.encoder
    state.projections[:] = (network.boards * SUM_UNIT).reshape(state.projections.shape)
    state.sum_bias[:] = np.rint(network.sum_bias * SUM_UNIT).reshape(SUM_ROWS, WIDTH)
    in_pairs = np.rint(network.hidden * HIDDEN_UNIT).reshape(-1, 2, WIDTH).swapaxes(1, 2)
    state.pair_weights[:] = in_pairs.reshape(state.pair_weights.shape)
    state.last_layers[:] = network.hidden_bias, network.output * VALUE_UNIT
    state.share_tags[:], state.known_values[:] = -1, 0


def clear_board(state: State, by_majority: bool) -> None:
    state.positions[0], state.good_cells[:], state.by_majority, state.worth_of_a_draw = 0, 0, by_majority, 0
    state.positions[0, PLAYABLE] = ALL
