"""The learned value and move order, for two players and five in a row. network_layout.py has the design.

It reads the board, which knows nothing of it. Each height keeps its own sums, made from those of the nearest position
on the path that has some, by the cells that differ.
"""

from tictactoe.engine.compiled.evaluation.known_values import is_known, keep_value, known_value
from tictactoe.engine.compiled.evaluation.network_layout import (
    CELL_UNIT,
    GATE_UNIT,
    MOST_PASSED,
    PATCH_GATE,
    POOL_SCALE,
    POOL_UNIT,
    SUM_UNIT,
    WEIGHT_UNIT,
)
from tictactoe.engine.compiled.evaluation.weights import SCORE_UNIT, URGENCY_UNIT
from tictactoe.engine.compiled.search.moves import CELL_BITS, CELL_MASK
from tictactoe.engine.compiled.state import LANES, MAX_GUESS, MAX_HEIGHT, PARTS, POOLS, WIDTH, State
from tictactoe.engine.compiled.toolchain.compiler import compiled
from tictactoe.engine.compiled.toolchain.intrinsics import copy_start, lowest_bit, unequal_lanes
from tictactoe.engine.compiled.toolchain.vectors import (
    as_floats,
    as_shorts,
    at_least,
    at_most,
    dot_parts,
    high_product,
    pair_products,
    row,
    set_row,
    total,
)

_NO_POSITION = MAX_HEIGHT - 1
"""The height of a full board, where every code is 0."""
_PATCH_GATE = int(PATCH_GATE * GATE_UNIT)
_MOST_PASSED = int(MOST_PASSED * SUM_UNIT)
_EVEN_URGENCY = 1000
"""For a logit of 0: an urgency must stay above 0."""


@compiled
def _shapes_along(one: int, other: int, way: int) -> int:
    """The first row, in a table by both players' shapes, for one direction of their codes."""
    return PARTS * ((one >> 4 * way & 15) << 4 | other >> 4 * way & 15)


@compiled
def _key(state: State) -> int:
    return int(state.key ^ state.turn_keys[state.turn] ^ state.board_key)


@compiled
def _start_sums(state: State) -> int:
    """Returns the height whose codes the sums now stand for."""
    sums = state.sums[state.height]
    for base in range(state.height - 1, -1, -1):
        if state.is_summed[base]:
            for index in range(PARTS * state.group_count):  # quicker than memcpy at this size
                set_row(sums, index, row(state.sums[base], index))
            return base
    for group in range(state.group_count):
        copy_start(sums[group], state.biases[int(group >= state.first_patch)], PARTS * WIDTH)
    return _NO_POSITION


@compiled
def sum_groups(state: State) -> None:
    if state.is_summed[state.height]:
        return
    state.is_summed[state.height] = True
    base, sums = _start_sums(state), state.sums[state.height]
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
            kind, other_kind = PARTS * kinds[one], PARTS * plain_kinds[other]
            old_kind, old_other_kind = PARTS * kinds[old_one], PARTS * plain_kinds[old_other]
            new = at_least(row(firsts, kind) + row(seconds, other_kind), 0)
            old = at_least(row(firsts, old_kind) + row(seconds, old_other_kind), 0)
            new_rest = row(firsts, kind + 1) + row(seconds, other_kind + 1)
            old_rest = row(firsts, old_kind + 1) + row(seconds, old_other_kind + 1)
            groups = state.groups[cell]
            for way in range(4):
                line, gate = PARTS * groups[way], _shapes_along(one, other, way)
                old_gate = _shapes_along(old_one, old_other, way)
                change = new * row(state.gates, gate) - old * row(state.gates, old_gate)
                set_row(sums, line, row(sums, line) + change)
                change = new_rest * row(state.gates, gate + 1) - old_rest * row(state.gates, old_gate + 1)
                set_row(sums, line + 1, row(sums, line + 1) + change)
            change, change_of_rest = (new - old) * _PATCH_GATE, (new_rest - old_rest) * _PATCH_GATE
            for corner in range(4, 8):
                patch = PARTS * groups[corner]
                set_row(sums, patch, row(sums, patch) + change)
                set_row(sums, patch + 1, row(sums, patch + 1) + change_of_rest)


@compiled
def _work_out_value(state: State) -> int:
    """It leaves `hidden_layer` for the policy."""
    sum_groups(state)
    state.valued_key = _key(state)
    seat, sums, pooled = state.turn, state.sums[state.height], state.pooled
    for sort in range(2):
        firsts = products = row(sums, 0) * 0
        one = firsts + SUM_UNIT
        for group in range(state.first_patch * sort, state.group_count if sort else state.first_patch):
            first = at_most(at_least(row(sums, PARTS * group), 0), _MOST_PASSED)
            firsts += high_product(first, one)
            products += high_product(first, at_most(at_least(row(sums, PARTS * group + 1), 0), _MOST_PASSED))
        set_row(pooled, 2 * sort, firsts)
        set_row(pooled, 2 * sort + 1, products)
    weighted = pair_products(state.hidden[seat], pooled, 0)
    for pair in range(1, POOLS * WIDTH // 2):
        weighted += pair_products(state.hidden[seat], pooled, pair)
    bias, output = row(state.hidden_bias, state.has_fouls * (1 + seat)), state.output[seat]
    hidden = at_least(as_floats(weighted) * (POOL_SCALE / POOL_UNIT / WEIGHT_UNIT) + bias, 0)
    set_row(state.hidden_layer, 0, hidden)
    lanes = hidden * row(output, POOLS)
    for pool in range(POOLS):
        lanes += as_floats(row(pooled, pool)) * (POOL_SCALE / POOL_UNIT) * row(output, pool)
    return max(min(int(total(lanes) * SCORE_UNIT), MAX_GUESS // 2), -MAX_GUESS // 2)


@compiled
def network_value(state: State) -> int:
    """For the player to move."""
    key = _key(state)
    if not is_known(state, key):
        keep_value(state, key, _work_out_value(state))
    return known_value(state, key)


@compiled
def _prepare_queries(state: State) -> None:
    """Leaves in `passed` what each line passes, and at each block's first patch, what to look for in its cells."""
    sums, passed, queries = state.sums[state.height], state.passed, state.query[state.turn]
    for index in range(PARTS * state.group_count):
        set_row(passed, index, at_most(at_least(row(sums, index), 0), _MOST_PASSED))
    below = PARTS * (state.groups[0, 6] - state.first_patch)
    for part in range(PARTS):
        query = row(queries, PARTS * WIDTH + part)
        for lane in range(WIDTH):
            query += row(queries, PARTS * lane + part) * state.hidden_layer[lane]
        everywhere, by_patches = as_shorts(query), row(state.patch_query[state.turn], part)
        for at in range(PARTS * state.first_patch + part, PARTS * (state.group_count - 1) - below, PARTS):
            around = row(passed, at) + row(passed, at + PARTS) + row(passed, at + below)
            set_row(passed, at, everywhere + high_product(around + row(passed, at + below + PARTS), by_patches))


@compiled
def rank_by_network(state: State) -> None:
    """Gives the listed moves new urgencies."""
    if state.valued_key != _key(state) or not state.is_summed[state.height]:
        _work_out_value(state)
    _prepare_queries(state)
    seat, height, passed, line_query = state.turn, state.height, state.passed, state.line_query[state.turn]
    firsts, seconds = state.cell_vectors[0], state.cell_vectors[1]
    for index in range(state.rank_count[height]):
        cell = state.ranks[height, index] & CELL_MASK
        one, other, groups = state.code[0, cell], state.code[1, cell], state.groups[cell]
        kind, other_kind = state.kinds[state.has_fouls, one], state.kinds[0, other]
        urgency = 1
        if kind or other_kind:
            vector = at_least(row(firsts, PARTS * kind) + row(seconds, PARTS * other_kind), 0)
            rest = row(firsts, PARTS * kind + 1) + row(seconds, PARTS * other_kind + 1)
            block = PARTS * groups[4]
            lanes = dot_parts(vector, row(passed, block)) + dot_parts(rest, row(passed, block + 1))
            lanes *= SUM_UNIT // CELL_UNIT
            for way in range(4):
                line, shapes = PARTS * groups[way], _shapes_along(one, other, way)
                lanes += dot_parts(row(passed, line), row(line_query, shapes))
                lanes += dot_parts(row(passed, line + 1), row(line_query, shapes + 1))
            logit = total(lanes) * (1 / SUM_UNIT / WEIGHT_UNIT)
            logit += state.kind_logits[seat, kind] + state.kind_logits[1 - seat, other_kind]
            for back in range(min(height, 2)):
                logit += state.nearness[back, abs(state.spots[cell] - state.spots[state.path[height - 1 - back]])]
            urgency = max(int(logit * URGENCY_UNIT) + _EVEN_URGENCY, 2)
        state.ranks[height, index] = urgency << CELL_BITS | cell
