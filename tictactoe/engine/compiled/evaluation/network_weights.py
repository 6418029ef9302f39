"""Puts a network into the search's tables. network.npz is written by `python -m training`, and says how it was made."""

from functools import cache
from pathlib import Path

import numpy as np

from tictactoe.engine.compiled.evaluation.network_layout import (
    CELL_UNIT,
    GATE_UNIT,
    PATCH_QUERY_UNIT,
    SUM_UNIT,
    WEIGHT_UNIT,
    Array,
    Network,
    kinds_by_code,
    nearness_by_spots,
    with_lanes_swapped,
)
from tictactoe.engine.compiled.state import WIDTH, State

FILE = Path(__file__).with_name("network.npz")


def read_network(file: Path) -> Network:
    with np.load(file) as arrays:
        return Network(*(arrays[name] for name in Network._fields))


@cache
def released_network() -> Network:
    return read_network(FILE)


def _shorts(weights: Array) -> Array:
    rounded: Array = np.rint(weights).clip(-(1 << 15), (1 << 15) - 1)
    return rounded


def fill_network(state: State, network: Network) -> None:
    """The sums are always as seat 0 sees them, so the layers after them get a second set of weights for seat 1."""

    def for_both_seats(weights: Array, axis: int = -1) -> Array:
        return np.array([weights, with_lanes_swapped(weights, axis)])

    state.has_network, state.known_values[:], state.valued_key = True, 0, 0
    state.kinds[:] = kinds_by_code()
    state.cell_vectors[:] = _shorts(network.cells * CELL_UNIT)
    state.gates[:] = _shorts(network.gates * GATE_UNIT)
    state.biases[:] = _shorts(-network.thresholds * SUM_UNIT)
    in_pairs = for_both_seats(network.hidden, axis=1).reshape(2, -1, 2, WIDTH).swapaxes(2, 3)
    state.hidden[:], state.hidden_bias[:] = _shorts(in_pairs * WEIGHT_UNIT), network.hidden_bias
    state.output[:, :-1], state.output[:, -1] = for_both_seats(network.output[:-1]), network.output[-1]
    state.query[:] = for_both_seats(network.query) * WEIGHT_UNIT
    state.patch_query[:] = _shorts(for_both_seats(network.patch_query) * PATCH_QUERY_UNIT)
    line_query = _shorts(network.line_query * WEIGHT_UNIT)
    state.line_query[:] = line_query, with_lanes_swapped(line_query.swapaxes(0, 1))
    state.kind_logits[:], state.nearness[:] = network.kind_logits, network.nearness[:, nearness_by_spots()]
