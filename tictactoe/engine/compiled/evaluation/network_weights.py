"""Puts a network into the search's tables. network.npz is written by `python -m training`, and says how it was made."""

from functools import cache
from pathlib import Path

import numpy as np

from tictactoe.engine.compiled.evaluation.network_layout import (
    CELL_UNIT,
    FLOOR,
    GATE_UNIT,
    Array,
    Network,
    kinds_by_code,
    nearness_by_spots,
    with_lanes_swapped,
)
from tictactoe.engine.compiled.state import State

FILE = Path(__file__).with_name("network.npz")


def read_network(file: Path) -> Network:
    with np.load(file) as arrays:
        return Network(*(arrays[name] for name in Network._fields))


@cache
def released_network() -> Network:
    return read_network(FILE)


def fill_network(state: State, network: Network) -> None:
    """The sums are always as seat 0 sees them, so the layers after them get a second set of weights for seat 1."""

    def for_both_seats(weights: Array, axis: int = -1) -> Array:
        return np.array([weights, with_lanes_swapped(weights, axis)])

    state.has_network = True
    state.kinds[:], state.floor[:] = kinds_by_code(), FLOOR
    state.cell_vectors[:] = np.rint(network.cells * CELL_UNIT)
    state.gates[:] = np.rint(network.gates * GATE_UNIT)
    state.thresholds[:] = np.rint(network.thresholds * CELL_UNIT * GATE_UNIT)
    state.hidden[:], state.hidden_bias[:] = for_both_seats(network.hidden, axis=1), network.hidden_bias
    state.output[:, :2], state.output[:, 2] = for_both_seats(network.output[:2]), network.output[2]
    state.query[:] = for_both_seats(network.query) / CELL_UNIT
    line_query = network.line_query / (CELL_UNIT * GATE_UNIT)
    state.line_query[:] = line_query, with_lanes_swapped(line_query.swapaxes(0, 1))
    state.kind_logits[:], state.nearness[:] = network.kind_logits, network.nearness[:, nearness_by_spots()]
