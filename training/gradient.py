"""The network's loss on a batch of positions, and its gradient.

Most of a board is empty of features, which a general framework would multiply out. This skips it, and is vectorised.
"""

import math
from typing import Any, NamedTuple, cast

import numba
import numpy as np

from service.engine.compiled.evaluation.network_layout import (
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
from service.engine.compiled.jit.compiler import Function
from service.engine.compiled.jit.vectors import Vector, at_least, row, set_row, total, where_positive
from service.engine.compiled.state import KINDS, MAX_GROUPS, WIDTH

POLICY_WEIGHT = 0.15
_SAFE_SUM, _OVERFLOW_WEIGHT = 10.0, 0.002
"""A group's sum is pushed back long before it would overflow in the search."""


def _compile(function: Function) -> Function:
    options: dict[str, Any] = {"error_model": "numpy", "_nrt": False, "forceinline": True}
    return cast(Function, numba.njit(**options)(function))


class Workspace(NamedTuple):
    """The board's fixed tables, and what the way forward leaves for the way back."""

    kinds: Array
    layouts: Array
    spots: Array
    nearness: Array
    floor: Array
    seen: Array  # for each cell that has a vector: itself, its two kinds and its four gates
    vectors: Array
    logits: Array
    sums: Array
    passed: Array
    layers: Array  # the pooled lines, the pooled patches, the hidden layer and the query
    vector_slopes: Array
    sum_slopes: Array
    layer_slopes: Array

    @staticmethod
    def for_board(side: int) -> "Workspace":
        layouts = [groups_of_cells(side, side, down, right) for down in range(BLOCK) for right in range(BLOCK)]
        cells = side * side

        def floats(rows: int) -> Array:
            return np.zeros((rows, WIDTH), np.float32)

        tables = kinds_by_code(), np.array(layouts), spots_of_cells(side, side), nearness_by_spots()
        forward = floats(cells), np.zeros(cells), floats(MAX_GROUPS), floats(MAX_GROUPS), floats(4)
        back = floats(cells), floats(MAX_GROUPS), floats(4)
        return Workspace(*tables, FLOOR.astype(np.float32), np.zeros((cells, 7), np.int64), *forward, *back)


@_compile
def _add(rows: Array, index: int, vector: Vector) -> None:
    set_row(rows, index, row(rows, index) + vector)


@_compile
def _sum_cells(net: Network, work: Workspace, codes: Array, role: int, groups: Array) -> int:
    """Returns how many cells have a vector."""
    work.sums[:] = 0
    count = 0
    for cell in range(len(groups)):
        own, other = codes[0, cell], codes[1, cell]
        kind, their_kind = work.kinds[int(role == 1), own], work.kinds[int(role == 2), other]
        if kind or their_kind:
            seen = work.seen[count]
            seen[0], seen[1], seen[2] = cell, kind, KINDS + their_kind
            vector = at_least(row(net.cells, seen[1]) + row(net.cells, seen[2]), row(work.floor, 0))
            set_row(work.vectors, count, vector)
            for way in range(4):
                seen[3 + way] = (own >> 4 * way & 15) << 4 | other >> 4 * way & 15
                _add(work.sums, groups[cell, way], vector * row(net.gates, seen[3 + way]))
                _add(work.sums, groups[cell, 4 + way], vector * PATCH_GATE)
            count += 1
    return count


@_compile
def _value(net: Network, work: Workspace, role: int, groups: Array) -> float:
    work.layers[:] = 0
    for group in range(groups[-1, -1] + 1):
        sort = int(group >= groups[0, 4])
        passed = at_least(row(work.sums, group) - row(net.thresholds, sort), 0)
        set_row(work.passed, group, passed)
        _add(work.layers, sort, passed * POOL_SCALE)
    hidden, query = row(net.hidden_bias, role), row(net.query, WIDTH)
    for lane in range(2 * WIDTH):
        hidden += row(net.hidden, lane) * work.layers[lane // WIDTH, lane % WIDTH]
    set_row(work.layers, 2, at_least(hidden, 0))
    for lane in range(WIDTH):
        query += row(net.query, lane) * work.layers[2, lane]
    set_row(work.layers, 3, query)
    value = 0.0
    for layer in range(3):
        value += total(row(work.layers, layer) * row(net.output, layer))
    return value


@_compile
def _around(work: Workspace, groups: Array, cell: int) -> Vector:
    passed = work.passed
    upper = row(passed, groups[cell, 4]) + row(passed, groups[cell, 5])
    return upper + row(passed, groups[cell, 6]) + row(passed, groups[cell, 7])


@_compile
def _set_logits(net: Network, work: Workspace, recent: Array, groups: Array, count: int) -> None:
    for index in range(count):
        seen = work.seen[index]
        cell = seen[0]
        query = row(work.layers, 3) + _around(work, groups, cell) * row(net.query, WIDTH + 1)
        lanes = row(work.vectors, index) * query
        for way in range(4):
            lanes += row(work.passed, groups[cell, way]) * row(net.line_query, seen[3 + way])
        logit = total(lanes) + net.kind_logits[0, seen[1]] + net.kind_logits[1, seen[2] - KINDS]
        for back in range(2):
            logit += net.nearness[back, work.nearness[abs(work.spots[cell] - work.spots[recent[back]])]]
        work.logits[index] = logit


@_compile
def _policy_back(
    net: Network, slopes: Network, work: Workspace, recent: Array, groups: Array, count: int, best: int
) -> float:
    """Returns the loss. `best` is an index into `seen`."""
    mass = 0.0
    for index in range(count):
        work.logits[index] = math.exp(work.logits[index])
        mass += work.logits[index]
    for index in range(count):
        seen, slope = work.seen[index], POLICY_WEIGHT * (work.logits[index] / mass - (index == best))
        if abs(slope) < 1e-6:
            continue
        cell, by_patches = seen[0], row(net.query, WIDTH + 1)
        around, weighted = _around(work, groups, cell), row(work.vectors, index) * slope
        set_row(work.vector_slopes, index, (row(work.layers, 3) + around * by_patches) * slope)
        _add(work.layer_slopes, 3, weighted)
        _add(slopes.query, WIDTH + 1, weighted * around)
        for way in range(4):
            _add(work.sum_slopes, groups[cell, 4 + way], weighted * by_patches)
            _add(work.sum_slopes, groups[cell, way], row(net.line_query, seen[3 + way]) * slope)
            _add(slopes.line_query, seen[3 + way], row(work.passed, groups[cell, way]) * slope)
        for side in range(2):
            slopes.kind_logits[side, seen[1 + side] - side * KINDS] += slope
            slopes.nearness[side, work.nearness[abs(work.spots[cell] - work.spots[recent[side]])]] += slope
    return -math.log(work.logits[best] / mass)


@_compile
def _value_back(net: Network, slopes: Network, work: Workspace, role: int, groups: Array, slope: float) -> None:
    for layer in range(3):
        _add(slopes.output, layer, row(work.layers, layer) * slope)
        set_row(work.layer_slopes, layer, row(net.output, layer) * slope)
    query = row(work.layer_slopes, 3)
    _add(slopes.query, WIDTH, query)
    for lane in range(WIDTH):
        _add(slopes.query, lane, query * work.layers[2, lane])
        work.layer_slopes[2, lane] += total(query * row(net.query, lane))
    hidden = where_positive(row(work.layer_slopes, 2), row(work.layers, 2))
    _add(slopes.hidden_bias, role, hidden)
    for lane in range(2 * WIDTH):
        _add(slopes.hidden, lane, hidden * work.layers[lane // WIDTH, lane % WIDTH])
        work.layer_slopes[lane // WIDTH, lane % WIDTH] += total(hidden * row(net.hidden, lane))
    for group in range(groups[-1, -1] + 1):
        sort, summed = int(group >= groups[0, 4]), row(work.sums, group)
        arriving = row(work.sum_slopes, group) + row(work.layer_slopes, sort) * POOL_SCALE
        passing = where_positive(arriving, row(work.passed, group))
        _add(slopes.thresholds, sort, passing * -1)
        excess = at_least(summed - _SAFE_SUM, 0) - at_least(summed * -1 - _SAFE_SUM, 0)
        set_row(work.sum_slopes, group, passing + excess * _OVERFLOW_WEIGHT)


@_compile
def _cells_back(net: Network, slopes: Network, work: Workspace, groups: Array, count: int) -> None:
    for index in range(count):
        seen, vector, slope = work.seen[index], row(work.vectors, index), row(work.vector_slopes, index)
        for way in range(4):
            line = row(work.sum_slopes, groups[seen[0], way])
            _add(slopes.gates, seen[3 + way], line * vector)
            slope += line * row(net.gates, seen[3 + way]) + row(work.sum_slopes, groups[seen[0], 4 + way]) * PATCH_GATE
        slope = where_positive(slope, vector - row(work.floor, 0))
        _add(slopes.cells, seen[1], slope)
        _add(slopes.cells, seen[2], slope)


@_compile
def add_gradient(net: Network, slopes: Network, work: Workspace, samples: Array, shifts: Array) -> tuple[float, float]:
    """Returns the summed losses of the value and of the policy. `shifts` chooses each sample's blocks."""
    value_loss = policy_loss = 0.0
    for number in range(len(samples)):
        sample, groups = samples[number], work.layouts[shifts[number]]
        count = _sum_cells(net, work, sample.codes, sample.role, groups)
        value = _value(net, work, sample.role, groups)
        value_loss += math.log1p(math.exp(value)) - sample.chance * value
        work.vector_slopes[:count] = work.sum_slopes[:] = work.layer_slopes[:] = 0
        for best in range(count):
            if work.seen[best, 0] == sample.best:
                _set_logits(net, work, sample.recent, groups, count)
                policy_loss += _policy_back(net, slopes, work, sample.recent, groups, count, best)
        _value_back(net, slopes, work, sample.role, groups, 1 / (1 + math.exp(-value)) - sample.chance)
        _cells_back(net, slopes, work, groups, count)
    return value_loss, policy_loss
