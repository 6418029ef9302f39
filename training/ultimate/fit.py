"""Fits the network further to positions, each seen turned or mirrored at random."""

from typing import Any

import jax
import numpy as np
import optax

from tictactoe.engine.compiled.state import Array
from tictactoe.engine.compiled.ultimate.layout import SYMMETRIES, Network
from training.ultimate.model import inputs_of, log_odds, revived

BATCH = 512
_ADAM = optax.adamw(1.0, b2=0.99, weight_decay=0.01)


def _loss(network: Network, inputs: Any, chances: Any) -> Any:
    return optax.sigmoid_binary_cross_entropy(log_odds(network, inputs), chances).mean()


def _one_step(carried: Any, inputs: Any, chances: Any, rate: float) -> Any:
    network, moments = carried
    loss, gradient = jax.value_and_grad(_loss)(network, inputs, chances)
    updates, moments = _ADAM.update(gradient, moments, network)
    return (optax.apply_updates(network, optax.tree.scale(rate, updates)), moments), loss


_step = jax.jit(_one_step)


def fit(network: Network, samples: Array, steps: int, rate: float, dice: np.random.Generator) -> tuple[Network, float]:
    """The network, and its mean loss over the last tenth of the steps. The rate rises briefly, and falls to 0."""
    network = revived(network, inputs_of(dice.choice(samples, 8 * BATCH)["features"]), dice)
    carried, losses = (network, _ADAM.init(network)), []
    for step in range(steps):
        parts = samples[dice.integers(len(samples), size=(len(SYMMETRIES), BATCH // len(SYMMETRIES)))]
        inputs = np.hstack([inputs_of(part["features"], symmetry) for symmetry, part in enumerate(parts)])
        share = min((step + 1) / 50, 1, 2 * (1 - step / steps))
        carried, loss = _step(carried, inputs, parts["chance"].ravel(), rate * share)
        losses.append(float(loss))
    return Network(*map(np.array, carried[0])), float(np.mean(losses[-steps // 10 :]))
