"""The network in JAX, and its loss. The search computes the same in evaluation/network.py, and a test compares them."""

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from tictactoe.engine.compiled.evaluation.network_layout import (
    BLOCK,
    FLOOR,
    PATCH_GATE,
    POOL_SCALE,
    Array,
    Network,
    groups_of_cells,
    kinds_by_code,
    nearness_by_spots,
    spots_of_cells,
)
from tictactoe.engine.compiled.state import KINDS, MAX_GROUPS, WIDTH
from training.samples import FREESTYLE

SIZES = {
    "cells": (2, KINDS, WIDTH),  # for the mover's kind, and the rival's
    "gates": (16, 16, WIDTH),  # by the mover's shape, and the rival's
    "thresholds": (2, WIDTH),  # of lines, and of patches
    "hidden": (2, WIDTH, WIDTH),
    "hidden_bias": (3, WIDTH),  # without fouls, as the player who has them, and as the other
    "output": (3, WIDTH),  # from the pooled lines, the pooled patches, and the hidden layer
    "query": (WIDTH + 2, WIDTH),  # what to look for in a cell: by the hidden layer, always, and by its patches
    "line_query": (16, 16, WIDTH),  # what to look for in a cell's line
    "kind_logits": (2, KINDS),
    "nearness": (2, int(nearness_by_spots().max()) + 1),  # to the last move, and to the one before
}

_SIDE = FREESTYLE.rows
LAYOUTS = np.array(
    [groups_of_cells(_SIDE, _SIDE, down, right) for down in range(BLOCK) for right in range(BLOCK)], "i4"
)
"""Each way to lay the patches over the board. Training draws among them, so that no weight learns a fixed place."""

_POLICY_WEIGHT = 0.15
_SAFE_SUM, _OVERFLOW_WEIGHT = 10.0, 0.001
"""A group's sum is pushed back long before it would overflow in the search."""


def _forward(net: Network, kinds: Any, shapes: Any, distances: Any, role: Any, groups: Any) -> tuple[Any, Any, Any]:
    """One position's value in log-odds, each cell's logit, and each group's sum."""
    is_live = kinds.any(axis=0)
    vectors = net.cells[0, kinds[0]] + net.cells[1, kinds[1]]
    vectors = jnp.where(vectors > FLOOR, vectors, FLOOR) * is_live[:, None]
    lines, patches = groups[:, :4], groups[:, 4:]
    sums = jnp.zeros((MAX_GROUPS, WIDTH)).at[lines].add(vectors[:, None] * net.gates.reshape(-1, WIDTH)[shapes])
    sums = sums.at[patches].add(vectors[:, None] * PATCH_GATE)

    lines_or_patches = jax.nn.one_hot((jnp.arange(MAX_GROUPS) >= patches[0, 0]).astype("i4"), 2)
    passed = jax.nn.relu(sums - lines_or_patches @ net.thresholds)
    pooled = lines_or_patches.T @ passed * POOL_SCALE
    hidden = jax.nn.relu(net.hidden_bias[role] + jnp.tensordot(pooled, net.hidden))
    value = (pooled * net.output[:2]).sum() + hidden @ net.output[2]

    query = hidden @ net.query[:WIDTH] + net.query[WIDTH] + passed[patches].sum(axis=1) * net.query[WIDTH + 1]
    logits = (vectors * query).sum(axis=1) + (passed[lines] * net.line_query.reshape(-1, WIDTH)[shapes]).sum(
        axis=(1, 2)
    )
    logits += sum(net.kind_logits[side, kinds[side]] + net.nearness[side, distances[side]] for side in range(2))
    return value, jnp.where(is_live, logits, -1e9), sums


def _loss(net: Network, inputs: tuple[Array, ...], best: Array, chance: Array) -> tuple[Any, Any]:
    """What the fit lowers, summed over a batch; and apart from it, the mean losses of the value and of the policy."""
    values, logits, sums = jax.vmap(lambda sample: _forward(net, *sample))(inputs)
    value_losses = jax.nn.softplus(values) - chance * values
    is_best = (jnp.arange(FREESTYLE.cell_count) == best[:, None]) & inputs[0].any(axis=1)
    policy_losses = -jnp.where(is_best, jax.nn.log_softmax(logits), 0).sum(axis=1)
    overflow = (jax.nn.relu(abs(sums) - _SAFE_SUM) ** 2).sum()
    total = (value_losses + _POLICY_WEIGHT * policy_losses).sum() + _OVERFLOW_WEIGHT * overflow
    return total, jnp.array([value_losses.mean(), policy_losses.mean()])


_gradient = jax.jit(jax.grad(_loss, has_aux=True))


def measure(network: Network, samples: Array, layouts: Array) -> tuple[Network, Array]:
    """The gradient, and the mean losses of the value and of the policy. `layouts` has an index for each sample."""
    codes, role, spots = samples["codes"].astype("i4"), samples["role"], spots_of_cells(_SIDE, _SIDE)
    has_fouls = (role[:, None] == (1, 2)).astype("i4")
    kinds = kinds_by_code()[has_fouls[..., None], codes].astype("i4")
    own, rivals = (codes[:, side, :, None] >> np.arange(0, 16, 4) & 15 for side in range(2))
    distances = nearness_by_spots()[np.abs(spots - spots[samples["recent"], None])]
    inputs = kinds, own << 4 | rivals, distances, role, LAYOUTS[layouts]
    gradient, losses = _gradient(network, inputs, samples["best"], samples["chance"])
    return Network(*map(np.array, gradient)), np.array(losses, float)
