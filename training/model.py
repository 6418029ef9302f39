"""The network in JAX, and its loss. The search computes the same in evaluation/network.py, and a test compares them."""

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax

from tictactoe.engine.compiled.evaluation.network_layout import (
    MOST_PASSED,
    PATCH_GATE,
    POOL_SCALE,
    POOL_UNIT,
    Network,
    nearness_by_spots,
)
from tictactoe.engine.compiled.state import KINDS, PARTS, POOLS, WIDTH
from tictactoe.rules.grid import MAX_CELLS
from training.inputs import LAYOUTS, Inputs, on_largest_board
from training.samples import Batch

SIZES = {
    "cells": (2, KINDS, PARTS, WIDTH),  # for the mover's kind, and the rival's
    "gates": (16, 16, PARTS, WIDTH),  # by the mover's shape, and the rival's
    "thresholds": (2, PARTS, WIDTH),  # of lines, and of patches
    "hidden": (POOLS, WIDTH, WIDTH),
    "hidden_bias": (3, WIDTH),  # without fouls, as the player who has them, and as the other
    "output": (POOLS + 1, WIDTH),  # from the pools, and from the hidden layer
    "query": (WIDTH + 1, PARTS, WIDTH),  # what to look for in a cell: by the hidden layer, and always
    "patch_query": (PARTS, WIDTH),  # the same, by its patches
    "line_query": (16, 16, PARTS, WIDTH),  # what to look for in a cell's line
    "kind_logits": (2, KINDS),
    "nearness": (2, int(nearness_by_spots().max()) + 1),  # to the last move, and to the one before
}

_LANES = PARTS * WIDTH
_LINES = int(LAYOUTS[0, 0, 4])
_PATCHES = int(LAYOUTS.max()) + 1 - _LINES
_COVER = np.zeros((_PATCHES, _PATCHES), np.float32)
"""Which patches cover each block. A block has the number of the first."""
_COVER[LAYOUTS[..., 4:5] - _LINES, LAYOUTS[..., 4:] - _LINES] = 1
_NEVER = -1e9
_POLICY_WEIGHT = 0.15
_SAFE_SUM, _OVERFLOW_WEIGHT = 10.0, 0.001
"""A group's sum is pushed back long before it would overflow in the search."""


def rounded(values: Any, unit: int, how: Any = jnp.rint) -> Any:
    """As the search will round them, so that the fit allows for that. The gradient passes as if nothing were done."""
    return values + jax.lax.stop_gradient(how(values * unit) / unit - values)


def _rows(table: Any, numbers: Any) -> Any:
    return table.reshape(-1, _LANES).at[numbers].get(mode="clip")


def forward(net: Network, inputs: Inputs) -> tuple[Any, Any, Any]:
    """Each position's value in log-odds, its cells' logits, and the sums of its lines and of its patches."""
    count, kinds = len(inputs.roles), inputs.kinds
    vectors = _rows(net.cells[0], kinds[0]) + _rows(net.cells[1], kinds[1])
    vectors = jnp.where((np.arange(_LANES) >= WIDTH) | (vectors > 0), vectors, 0)
    lines, blocks = inputs.position * _LINES + inputs.groups[:4], inputs.position * _PATCHES + inputs.groups[4] - _LINES
    of_lines = jnp.zeros((count * _LINES, _LANES))
    for line, shapes in zip(lines, inputs.shapes, strict=True):
        of_lines = of_lines.at[line].add(vectors * _rows(net.gates, shapes))
    of_blocks = jnp.zeros((count * _PATCHES, _LANES)).at[blocks].add(vectors)
    of_patches = jnp.tile(_COVER.T * PATCH_GATE, (count, 1, 1)) @ of_blocks.reshape(count, _PATCHES, _LANES)

    passed, pools = [], []
    for sums, thresholds in zip((of_lines, of_patches), net.thresholds, strict=True):
        excess = sums.reshape(count, -1, _LANES) - thresholds.ravel()
        passed.append(jnp.where(excess > 0, jnp.where(excess < MOST_PASSED, excess, MOST_PASSED), 0))
        first, second = jnp.split(passed[-1], PARTS, 2)
        pools += [rounded(share, POOL_UNIT, jnp.floor).sum(1) for share in (first, first * second)]
    pooled = jnp.stack(pools, 1) * POOL_SCALE
    hidden = jax.nn.relu(net.hidden_bias[inputs.roles] + jnp.tensordot(pooled, net.hidden))
    values = jnp.tensordot(pooled, net.output[:-1]) + hidden @ net.output[-1]

    query = net.query.reshape(-1, _LANES)
    around = jnp.tile(_COVER, (count, 1, 1)) @ passed[1]
    lanes = vectors * _rows((hidden @ query[:-1] + query[-1])[:, None] + around * net.patch_query.ravel(), blocks)
    for line, shapes in zip(lines, inputs.shapes, strict=True):
        lanes += _rows(passed[0], line) * _rows(net.line_query, shapes)
    logits = lanes.sum(1)
    for side in range(2):
        logits += net.kind_logits[side][kinds[side]] + net.nearness[side][inputs.distances[side]]
    logits = jnp.full((count, MAX_CELLS), _NEVER).at[inputs.position, inputs.cell].set(logits)
    return values, logits, (of_lines, of_patches)


def loss(net: Network, inputs: Inputs, batch: Batch) -> tuple[Any, Any]:
    """What the fit lowers; and apart from it, the losses of the value and of the policy."""
    values, logits, sums = forward(net, inputs)
    liked = on_largest_board(jnp.maximum(batch.liked, 0), batch.grids[:, None])
    surprises = -jnp.take_along_axis(jnp.where(logits > _NEVER, jax.nn.log_softmax(logits), 0), liked, 1)
    of_value = optax.sigmoid_binary_cross_entropy(values, batch.chances).mean(where=inputs.is_whole)
    of_policy = (surprises * batch.shares).sum(1).mean(where=inputs.is_whole)
    overflow = sum((jax.nn.relu(abs(each) - _SAFE_SUM) ** 2).sum() for each in sums) / len(values)
    return of_value + _POLICY_WEIGHT * of_policy + _OVERFLOW_WEIGHT * overflow, jnp.array([of_value, of_policy])
