"""The learned value. layout.py has the design.

What a small board adds to the sums depends only on its marks and its context, and a search meets the same few thousand
again and again. So each such share is worked out once, and kept. So are values. Neither changes any result.
"""

from tictactoe.engine.compiled.evaluation.known_values import is_known, keep_value, known_value
from tictactoe.engine.compiled.state import MAX_GUESS, SHARE_BITS, SUM_ROWS, WIDTH, State
from tictactoe.engine.compiled.toolchain.compiler import compiled
from tictactoe.engine.compiled.toolchain.intrinsics import lowest_bit
from tictactoe.engine.compiled.toolchain.vectors import (
    as_floats,
    as_shorts,
    at_least,
    at_most,
    high_product,
    pair_products,
    row,
    set_row,
    total,
)
from tictactoe.engine.compiled.ultimate.board import HEIGHTS, UNDECIDED, key_of, outcome
from tictactoe.engine.compiled.ultimate.layout import (
    ALL,
    CLOSED,
    CONTEXT_BITS,
    FEATURES,
    HIDDEN_UNIT,
    LEAVES_A_LINE,
    PLAYABLE,
    SUM_UNIT,
    TURN,
    WON,
)

_CONTEXT = (1 << CONTEXT_BITS) - 1
_SCATTER = 0x2545F4914F6CDD1D
_STRETCH = 32
_PRODUCT_UNIT = (SUM_UNIT * _STRETCH) ** 2 >> 16
_HALF = SUM_ROWS // 2


@compiled
def _contexts(state: State, height: int) -> int:
    """For each small board: whether the mover is sent there or is free to go there, whether it would win the game for
    either player, whether it lies in a line that either can still make, and the rule."""
    position, spread = state.positions[height & HEIGHTS], state.spread
    seat, playable, closed = position[TURN] & 1, position[PLAYABLE] & ALL, position[CLOSED] & ALL
    own, rivals = position[WON + seat] & ALL, position[WON + 1 - seat] & ALL
    contexts = spread[playable] << (playable & playable - 1 > 0) | spread[ALL * state.by_majority & ALL] << 6
    contexts |= spread[state.nine_traits[own] & ALL & ~closed] << 2 | state.spread_live[closed & ~own] << 4
    return int(
        contexts | spread[state.nine_traits[rivals] & ALL & ~closed] << 3 | state.spread_live[closed & ~rivals] << 5
    )


@compiled
def _features(state: State, marks: int, seat: int, board: int, context: int) -> int:
    own, rivals = marks >> 9 * seat & ALL, marks >> 9 - 9 * seat & ALL
    empty, for_own, for_rivals = ALL & ~(own | rivals), state.nine_traits[own], state.nine_traits[rivals]
    features = context << 44 | 1 << 41 + (2 if board == 4 else board & 1)
    if not empty:
        return features | 1 << 35 + (own & 1) + 2 * (rivals & 1)
    features |= (for_own >> LEAVES_A_LINE) << 39 | (for_rivals >> LEAVES_A_LINE) << 40
    return int(features | own | rivals << 9 | (for_own & empty) << 18 | (for_rivals & empty) << 27)


@compiled
def note_features(state: State) -> None:
    """Of the root's small boards, for the training."""
    for board in range(9):
        context = _contexts(state, 0) >> CONTEXT_BITS * board & _CONTEXT
        state.features[board] = _features(state, state.positions[0, board], state.positions[0, TURN], board, context)


@compiled
def _work_out_share(state: State, features: int, board: int, slot: int) -> None:
    code = row(state.encoder, FEATURES)
    while features:
        code += row(state.encoder, lowest_bit(features))
        features &= features - 1
    set_row(state.board_code, 0, at_least(code, 0))
    lanes = 0
    for lane in range(WIDTH):
        lanes |= (state.board_code[lane] > 0) << lane
    for part in range(0, SUM_ROWS, 2):
        first = second = code * 0
        left = lanes
        while left:
            lane = lowest_bit(left)
            left &= left - 1
            at = (board * WIDTH + lane) * SUM_ROWS + part
            first += row(state.projections, at) * state.board_code[lane]
            second += row(state.projections, at + 1) * state.board_code[lane]
        set_row(state.shares, slot * SUM_ROWS + part, as_shorts(first))
        set_row(state.shares, slot * SUM_ROWS + part + 1, as_shorts(second))


@compiled
def network_value(state: State, height: int) -> int:
    position, contexts, slots = state.positions[height & HEIGHTS], _contexts(state, height), state.share_slots
    seat = position[TURN]
    for board in range(9):
        context = contexts >> CONTEXT_BITS * board & _CONTEXT
        tag = (position[board] << CONTEXT_BITS | context) << 1 | seat
        slot = board << SHARE_BITS | tag * _SCATTER >> 64 - SHARE_BITS & (1 << SHARE_BITS) - 1
        slots[board] = slot * SUM_ROWS
        if state.share_tags[slot] != tag:
            state.share_tags[slot] = tag
            _work_out_share(state, _features(state, position[board], seat, board, context), board, slot)
    for part in range(_HALF):
        first, second = row(state.sum_bias, part), row(state.sum_bias, part + _HALF)
        for board in range(9):
            first += row(state.shares, slots[board] + part)
            second += row(state.shares, slots[board] + part + _HALF)
        first, second = at_most(at_least(first, 0), SUM_UNIT), at_most(at_least(second, 0), SUM_UNIT)
        set_row(state.products, part, high_product(first * _STRETCH, second * _STRETCH))
    hidden = pair_products(state.pair_weights, state.products, 0)
    for pair in range(1, _HALF * WIDTH // 2):
        hidden += pair_products(state.pair_weights, state.products, pair)
    layer = at_least(as_floats(hidden) * (1 / _PRODUCT_UNIT / HIDDEN_UNIT) + row(state.last_layers, 0), 0)
    return max(min(int(total(layer * row(state.last_layers, 1))), MAX_GUESS // 8), -MAX_GUESS // 8)


@compiled
def standing(state: State, height: int) -> int:
    """What a position is worth to the player to move, without a search."""
    value = outcome(state, height)
    if value != UNDECIDED:
        return value
    key = key_of(state, height)
    if not is_known(state, key):
        keep_value(state, key, network_value(state, height))
    return known_value(state, key)
