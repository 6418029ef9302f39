"""The numbers that the fit changes, and how a network is made of them."""

from itertools import combinations
from typing import Any

import jax.numpy as jnp
import numpy as np

from tictactoe.engine.compiled.board.shapes import TWO
from tictactoe.engine.compiled.evaluation.network_layout import (
    CELL_UNIT,
    GATE_UNIT,
    PATCH_QUERY_UNIT,
    SHAPES_OF_KIND,
    WEIGHT_UNIT,
    Array,
    Network,
)
from tictactoe.engine.compiled.state import KINDS, WIDTH
from training.model import SIZES, rounded

Parameters = dict[str, Any]

BY_KIND = ("cells", "kind_logits")
"""These have a part of each kind's own, and one that it shares with similar kinds."""
_FOR_BOTH = ("cells", "gates", "thresholds")
_FIRST_SPREAD = {"shared cells": 0.08, "gates": 0.3, "thresholds": 0.001, "hidden": 0.14, "output": 0.05, "query": 0.03}
_UNITS = {"cells": CELL_UNIT, "gates": GATE_UNIT, "thresholds": CELL_UNIT, "hidden": WEIGHT_UNIT}
_LARGEST_PATCH_QUERY = ((1 << 15) - 1) / PATCH_QUERY_UNIT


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


def first_parameters(dice: np.random.Generator) -> Parameters:
    sizes = SIZES | {f"shared {name}": (2, _SHARING.shape[1], *SIZES[name][2:]) for name in BY_KIND}
    return {name: dice.normal(0, _FIRST_SPREAD.get(name, 0), size).astype("f4") for name, size in sizes.items()}


def network_of(parameters: Parameters) -> Network:
    """What is summed is the same for both players, and nothing comes of a dead cell, a dead line or an empty group."""

    def for_both(own: Any, rivals: Any) -> Any:
        return own + jnp.roll(rivals, WIDTH // 2, -1)

    arrays = {name: jnp.asarray(parameters[name]) for name in SIZES}
    for name in BY_KIND:
        arrays[name] += jnp.einsum("ks,ps...->pk...", _SHARING, parameters[f"shared {name}"])
    cells, gates, thresholds = (arrays[name] for name in _FOR_BOTH)
    arrays["cells"] = for_both(cells, cells[::-1]).at[:, 0].set(0)
    arrays["gates"] = for_both(gates, gates.swapaxes(0, 1)).at[0, 0].set(0)
    arrays["thresholds"] = abs(for_both(thresholds, thresholds))
    arrays["line_query"] = arrays["line_query"].at[0, 0].set(0)
    arrays["patch_query"] = arrays["patch_query"].clip(-_LARGEST_PATCH_QUERY, _LARGEST_PATCH_QUERY)
    return Network(**arrays | {name: rounded(arrays[name], unit) for name, unit in _UNITS.items()})


def parameters_of(network: Network) -> Parameters:
    """Some that make this network, in which the kinds share as much as they can."""
    parameters = {name: array / (2 if name in _FOR_BOTH else 1) for name, array in network._asdict().items()}
    sharing = np.linalg.pinv(_SHARING, rcond=1e-4)
    for name in BY_KIND:
        parameters[f"shared {name}"] = shared = np.einsum("sk,pk...->ps...", sharing, parameters[name])
        parameters[name] -= np.einsum("ks,ps...->pk...", _SHARING, shared)
    return parameters
