"""Fits a network to positions, by Adam."""

import math
from collections.abc import Callable
from itertools import combinations

import numpy as np

from tictactoe.engine.compiled.board.shapes import TWO
from tictactoe.engine.compiled.evaluation.network_layout import (
    CELL_UNIT,
    GATE_UNIT,
    SHAPES_OF_KIND,
    Array,
    Network,
    with_lanes_swapped,
)
from tictactoe.engine.compiled.state import KINDS
from training.model import LAYOUTS, SIZES, measure

Parameters = dict[str, Array]

_BATCH = 512
_LEARNING_RATE, _WARM_UP_STEPS = 0.006, 100
_MOMENTUM, _MEMORY_OF_SQUARES = 0.9, 0.995
_DECAY = 0.01
_BY_KIND = ("cells", "kind_logits")
_DECAY_BY_KIND = 0.1
"""What a rare kind has of its own soon fades, and leaves what it shares with others."""
_FIRST_SPREAD = {"shared cells": 0.08, "gates": 0.3, "hidden": 0.2, "output": 0.1, "query": 0.03}


def _sharing() -> Array:
    """For each kind, how often it holds each shape of a two or more, and each pair of shapes that has one."""
    counts = np.zeros((KINDS, 16, 17), np.float32)
    for kind, shapes in enumerate(SHAPES_OF_KIND):
        np.add.at(counts[kind], (shapes, 16), 1)
        for low, high in combinations(shapes, 2):
            counts[kind, high, low] += 0.5
    shared = counts[:, TWO:].reshape(KINDS, -1)
    used: Array = shared[:, shared.any(axis=0)]
    return used


_SHARING = _sharing()


def _tied(parameters: Parameters) -> Parameters:
    """Makes what is summed the same for both players, and keeps out of it what must add nothing."""
    for name in ("cells", "shared cells"):
        parameters[name] += with_lanes_swapped(parameters[name][::-1])
    parameters["gates"] += with_lanes_swapped(parameters["gates"].swapaxes(0, 1))
    parameters["thresholds"] += with_lanes_swapped(parameters["thresholds"])
    parameters["cells"][:, 0] = parameters["gates"][0, 0] = parameters["line_query"][0, 0] = 0
    return parameters


def first_parameters(dice: np.random.Generator) -> Parameters:
    sizes = SIZES | {f"shared {name}": (2, _SHARING.shape[1], *SIZES[name][2:]) for name in _BY_KIND}
    return _tied({name: dice.normal(0, _FIRST_SPREAD.get(name, 0), size).astype("f4") for name, size in sizes.items()})


def _times(matrix: Array, by_side: Array) -> Array:
    product: Array = matrix @ by_side.reshape(2, by_side.shape[1], -1)
    return product.reshape(2, len(matrix), *by_side.shape[2:])


def network_of(parameters: Parameters) -> Network:
    """Rounded as the search will round it, so that the fit allows for that."""
    arrays = {name: parameters[name] for name in SIZES}
    for name in _BY_KIND:
        arrays[name] = arrays[name] + _times(_SHARING, parameters[f"shared {name}"])
    for name, unit in (("cells", CELL_UNIT), ("gates", GATE_UNIT), ("thresholds", CELL_UNIT)):
        arrays[name] = np.rint(arrays[name] * unit) / unit
    return Network(**arrays)


def fit(samples: Array, held_out: Array, epochs: int, report: Callable[[str], None]) -> tuple[Network, Array]:
    """The network, and its losses on the positions that were held out."""
    dice = np.random.default_rng(0)
    parameters = first_parameters(dice)
    means, squares = ({name: np.zeros_like(array) for name, array in parameters.items()} for _ in range(2))
    batches, step = math.ceil(len(samples) / _BATCH), 0
    for epoch in range(1, epochs + 1):
        losses = []
        for batch in np.array_split(dice.permutation(len(samples)), batches):
            layouts = dice.integers(len(LAYOUTS), size=len(batch))
            gradient, loss = measure(network_of(parameters), samples[batch], layouts)
            losses.append(loss)
            slopes = gradient._asdict()
            slopes |= {f"shared {name}": _times(_SHARING.T, slopes[name]) for name in _BY_KIND}
            step += 1
            rate = _LEARNING_RATE * min(step / _WARM_UP_STEPS, 1) * (1 - step / (epochs * batches))
            for name, slope in _tied(slopes).items():
                means[name] += (1 - _MOMENTUM) * (slope - means[name]) + 1e-20  # tiny floats are slow
                squares[name] += (1 - _MEMORY_OF_SQUARES) * (slope * slope + 1e-6 - squares[name])
                spread = np.sqrt(squares[name] / (1 - _MEMORY_OF_SQUARES**step))
                decay = _DECAY_BY_KIND if name in _BY_KIND else _DECAY
                parameters[name] -= rate * (means[name] / spread + decay * parameters[name])
            # An empty group must pass nothing, or the value would depend on the size of the board.
            parameters["thresholds"].clip(0, out=parameters["thresholds"])
        parts = np.array_split(held_out, math.ceil(len(held_out) / _BATCH))
        unseen = np.mean([measure(network_of(parameters), part, np.zeros(len(part), int))[1] for part in parts], 0)
        report(f"epoch {epoch}: value and policy losses {np.mean(losses, 0).round(4)}, held out {unseen.round(4)}")
    return network_of(parameters), unseen
