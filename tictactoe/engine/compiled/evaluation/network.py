"""The learned value and move order, for two players and five in a row. network_layout.py has the design.

It reads the board, which knows nothing of it. Each height keeps its own sums, made from those of the nearest position
on the path that has some, by the cells that differ.
"""

from tictactoe.engine.compiled.evaluation.network_layout import CELL_UNIT, GATE_UNIT, PATCH_GATE, POOL_SCALE
from tictactoe.engine.compiled.evaluation.weights import SCORE_UNIT, URGENCY_UNIT
from tictactoe.engine.compiled.search.moves import CELL_BITS, CELL_MASK
from tictactoe.engine.compiled.state import LANES, MAX_GUESS, MAX_HEIGHT, WIDTH, State
from tictactoe.engine.compiled.toolchain.compiler import compiled
from tictactoe.engine.compiled.toolchain.intrinsics import copy_start, lowest_bit, unequal_lanes
from tictactoe.engine.compiled.toolchain.vectors import as_floats, at_least, high_product, row, set_row, total

_NO_POSITION = MAX_HEIGHT - 1
"""The height of a full board, where every code and sum is 0."""
_SUM_UNIT = CELL_UNIT * GATE_UNIT
_PATCH_GATE = int(PATCH_GATE * GATE_UNIT)
_COARSER = 16
"""Pooled sums are larger than a group's, and so have a unit this much larger."""
_EVEN_URGENCY = 1000
"""For a logit of 0: an urgency must stay above 0."""


@compiled
def sum_groups(state: State) -> None:
    height = base = state.height
    if state.is_summed[height]:
        return
    while base >= 0 and not state.is_summed[base]:
        base -= 1
    base = base if base >= 0 else _NO_POSITION
    state.is_summed[height] = True
    sums, floor = state.sums[height], row(state.floor, 0)
    copy_start(sums, state.sums[base], state.group_count * WIDTH)
    first, second = state.code[0], state.code[1]
    old_first, old_second = state.earlier_code[0, base], state.earlier_code[1, base]
    kinds, plain_kinds = state.kinds[state.has_fouls], state.kinds[0]
    firsts, seconds = state.cell_vectors[0], state.cell_vectors[1]
    for start in range(0, state.cell_count, 2 * LANES):
        changed = 0
        for half in (0, LANES):
            differing = unequal_lanes(first, old_first, start + half) | unequal_lanes(second, old_second, start + half)
            changed |= differing << half
        changed &= -1 if start + 2 * LANES <= state.cell_count else (1 << state.cell_count - start) - 1
        while changed:
            cell = start + lowest_bit(changed) & CELL_MASK
            changed &= changed - 1
            one, other, old_one, old_other = first[cell], second[cell], old_first[cell], old_second[cell]
            new = at_least(row(firsts, kinds[one]) + row(seconds, plain_kinds[other]), floor)
            old = at_least(row(firsts, kinds[old_one]) + row(seconds, plain_kinds[old_other]), floor)
            groups, to_patches = state.groups[cell], (new - old) * _PATCH_GATE
            for way in range(4):
                gate = row(state.gates, (one >> 4 * way & 15) << 4 | other >> 4 * way & 15)
                old_gate = row(state.gates, (old_one >> 4 * way & 15) << 4 | old_other >> 4 * way & 15)
                line, patch = groups[way], groups[4 + way]
                set_row(sums, line, row(sums, line) + new * gate - old * old_gate)
                set_row(sums, patch, row(sums, patch) + to_patches)


@compiled
def network_value(state: State) -> int:
    """For the player to move. It leaves the pooled groups and the hidden layer in `layers`."""
    sum_groups(state)
    seat, sums, layers = state.turn, state.sums[state.height], state.layers
    for sort in range(2):
        threshold = row(state.thresholds, sort)
        pooled = threshold * 0
        coarser = pooled + (1 << 16) // _COARSER
        for group in range(state.first_patch * sort, state.group_count if sort else state.first_patch):
            pooled += high_product(at_least(row(sums, group), threshold) - threshold, coarser)
        set_row(layers, sort, as_floats(pooled) * (POOL_SCALE * _COARSER / _SUM_UNIT))
    # Two sums, so that neither addition waits for the other.
    of_lines = row(state.hidden_bias, state.has_fouls * (1 + seat))
    of_patches = of_lines * 0
    for lane in range(WIDTH):
        of_lines += row(state.hidden[seat, 0], lane) * layers[0, lane]
        of_patches += row(state.hidden[seat, 1], lane) * layers[1, lane]
    hidden, output = at_least(of_lines + of_patches, 0), state.output[seat]
    set_row(layers, 2, hidden)
    value = total(row(layers, 0) * row(output, 0) + row(layers, 1) * row(output, 1) + hidden * row(output, 2))
    return max(min(int(value * SCORE_UNIT), MAX_GUESS // 2), -MAX_GUESS // 2)


@compiled
def rank_by_network(state: State) -> None:
    """Gives the listed moves new urgencies. The last `network_value` must have been of this position."""
    seat, height, passed = state.turn, state.height, state.passed
    for group in range(state.group_count):
        threshold = row(state.thresholds, group >= state.first_patch)
        set_row(passed, group, as_floats(at_least(row(state.sums[height], group), threshold) - threshold))
    queries, line_query = state.query[seat], state.line_query[seat]
    query, by_patches = row(queries, WIDTH), row(queries, WIDTH + 1) * (1 / _SUM_UNIT)
    for lane in range(WIDTH):
        query += row(queries, lane) * state.layers[2, lane]
    for index in range(state.rank_count[height]):
        cell = state.ranks[height, index] & CELL_MASK
        one, other, groups = state.code[0, cell], state.code[1, cell], state.groups[cell]
        kind, other_kind = state.kinds[state.has_fouls, one], state.kinds[0, other]
        urgency = 1
        if kind or other_kind:
            vector = row(state.cell_vectors[0], kind) + row(state.cell_vectors[1], other_kind)
            around = (row(passed, groups[4]) + row(passed, groups[5])) + (
                row(passed, groups[6]) + row(passed, groups[7])
            )
            lanes = as_floats(at_least(vector, row(state.floor, 0))) * (query + around * by_patches)
            for way in range(4):
                shapes = (one >> 4 * way & 15) << 4 | other >> 4 * way & 15
                lanes += row(passed, groups[way]) * row(line_query, shapes)
            logit = total(lanes) + state.kind_logits[seat, kind] + state.kind_logits[1 - seat, other_kind]
            for back in range(min(height, 2)):
                logit += state.nearness[back, abs(state.spots[cell] - state.spots[state.path[height - 1 - back]])]
            urgency = max(int(logit * URGENCY_UNIT) + _EVEN_URGENCY, 2)
        state.ranks[height, index] = urgency << CELL_BITS | cell
