"""Fits the network further to positions."""

import math
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax

from tictactoe.engine.compiled.evaluation.network_layout import Array, Network
from training.inputs import LAYOUTS, Tables, inputs_of, tables
from training.model import loss
from training.parameters import BY_KIND, Parameters, network_of
from training.samples import Batch, Samples
from training.stage import Stage

BATCH = 2_048
_AT_ONCE_ON_A_PROCESSOR = 16
"""The arrays of so many positions stay in its cache."""
_LIVE_CELLS = 112
"""There is room for so many to a position, a little above their mean."""
_WARM_UP_STEPS = 100
_ADAM = optax.chain(
    optax.scale_by_adam(b2=0.995, eps=2e-6),
    optax.add_decayed_weights(0.01),
    # What a rare kind has of its own soon fades, and leaves what it shares with others.
    optax.add_decayed_weights(0.1, mask=lambda parameters: {name: name in BY_KIND for name in parameters}),
)


def _summed_slope(network: Network, known: Tables, batch: Batch, layouts: Any) -> Any:
    """The gradient summed over the parts of a batch, which are its first axis; and each part's losses."""

    def add(total: Any, part: tuple[Batch, Any]) -> Any:
        inputs = inputs_of(known, *part, _LIVE_CELLS * layouts.shape[1])
        gradient, losses = jax.grad(loss, has_aux=True)(network, inputs, part[0])
        return optax.tree.add(total, gradient), losses

    return jax.lax.scan(add, optax.tree.zeros_like(network), (batch, layouts))


def _one_update(parameters: Parameters, moments: Any, slopes: list[tuple[Network, Any]], rate: float) -> Any:
    gradients, losses = [gradient for gradient, _ in slopes], jnp.vstack([losses for _, losses in slopes])
    (mean,) = jax.vjp(network_of, parameters)[1](jax.tree.map(lambda *each: sum(each) / len(losses), *gradients))
    updates, moments = _ADAM.update(mean, moments, parameters)
    parameters = optax.apply_updates(parameters, optax.tree.scale(-rate, updates))
    return parameters, network_of(parameters), moments, losses.mean(0)


_slope, _update = jax.jit(_summed_slope), jax.jit(_one_update)


def fit(
    parameters: Parameters, samples: Samples, stage: Stage, dice: np.random.Generator, threads: int, size: int = BATCH
) -> tuple[Parameters, Array]:
    """The parameters, and their mean losses in the last tenth of the steps. The rate rises briefly, and falls to 0."""
    shape = 1, 1, size
    if jax.default_backend() == "cpu":
        shape = threads, math.ceil(size / threads / _AT_ONCE_ON_A_PROCESSOR), _AT_ONCE_ON_A_PROCESSOR
    network, moments, known, losses = network_of(parameters), _ADAM.init(parameters), jax.device_put(tables()), []

    def slope(network: Network, numbers: Array, layouts: Array) -> Any:
        return jax.block_until_ready(_slope(network, known, samples[numbers], layouts))

    with ThreadPoolExecutor(threads) as pool:
        for step in range(stage.steps):
            drawn = (dice.integers(count, size=shape) for count in (len(samples), len(LAYOUTS)))
            slopes = list(pool.map(partial(slope, network), *drawn))
            share = min((step + 1) / _WARM_UP_STEPS, 1, 1.5 * (1 - step / stage.steps))
            parameters, network, moments, latest = _update(parameters, moments, slopes, stage.rate * share)
            losses.append(latest)
    return jax.device_get(parameters), np.mean(jax.device_get(losses[-stage.steps // 10 :]), 0, float)
