"""The network in JAX. The search computes the same in compiled/ultimate/network.py, and a test compares them."""

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from tictactoe.engine.compiled.state import WIDTH, Array
from tictactoe.engine.compiled.ultimate.layout import CELL_SETS, FEATURES, SUMS, SYMMETRIES, Network

_CELLS = np.hstack([SYMMETRIES + 9 * each for each in range(CELL_SETS)])
_TURNED = np.hstack([_CELLS, np.tile(np.arange(9 * CELL_SETS, FEATURES + 1), (len(SYMMETRIES), 1))])
_RARELY = 0.005


def first_network(dice: np.random.Generator) -> Network:
    def drawn(spread: float, *shape: int) -> Array:
        return dice.normal(0, spread, shape).astype("f4")

    return Network(
        encoder=drawn(0.25, FEATURES + 1, WIDTH),
        boards=drawn(0.03, 9, WIDTH, SUMS),
        sum_bias=drawn(0, SUMS) + 0.4,
        hidden=drawn(0.2, SUMS // 2, WIDTH),
        hidden_bias=drawn(0, WIDTH) + 0.1,
        output=drawn(0.1, WIDTH),
    )


def inputs_of(features: Array, symmetry: int = 0) -> Array:
    """By small board, position and feature, with a last feature that is always 1."""
    words = np.ascontiguousarray(features.T[SYMMETRIES[symmetry]]) | 1 << FEATURES
    bits: Array = np.unpackbits(words[..., None].view("u1"), axis=-1, bitorder="little")
    return bits[..., _TURNED[symmetry]]


def _layers(network: Network, inputs: Any) -> tuple[Any, Any, Any]:
    codes = jax.nn.relu(inputs.astype("f4") @ network.encoder)
    sums = network.sum_bias + codes.transpose(1, 0, 2).reshape(-1, 9 * WIDTH) @ network.boards.reshape(-1, SUMS)
    first, second = jnp.split(jnp.clip(sums, 0, 1), 2, axis=1)
    return codes, first * second, jax.nn.relu(first * second @ network.hidden + network.hidden_bias)


def log_odds(network: Network, inputs: Any) -> Any:
    return _layers(network, inputs)[-1] @ network.output


def revived(network: Network, inputs: Array, dice: np.random.Generator) -> Network:
    """A unit that is nearly always 0 learns no more. It starts afresh, with no say in the next layer."""
    layers = (np.reshape(layer, (-1, layer.shape[-1])) for layer in jax.jit(_layers)(network, inputs))
    codes, products, hidden = (np.mean(np.array(layer) > 0, axis=0) < _RARELY for layer in layers)
    sums, fresh, new = np.tile(products, 2), first_network(dice), Network(*map(np.copy, network))
    for array, start, units in zip(new[:5], fresh, (codes, sums, sums, hidden, hidden), strict=False):
        array[..., units] = start[..., units]
    new.boards[:, codes] = new.hidden[products] = new.output[hidden] = 0
    return new
