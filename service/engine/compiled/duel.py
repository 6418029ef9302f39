"""Alpha-beta for two players: selective and deep, with an evaluation at the leaves.

A value beyond MAX_GUESS is a proof: WIN - n wins, and n - WIN loses, n plies from the root. That holds because a node
leaves out no move on a guess until it has found one that is not proven lost, and because no guess is ever that large.
Windows stay within one of ±MAX_GUESS, so a proof is always a cut-off, and is true whichever bound it is stored as.
"""

import math

from service.engine.compiled import table
from service.engine.compiled.board import find_threat, out_of_budget, pop, push, threats
from service.engine.compiled.fours import win_by_fours
from service.engine.compiled.jit import inner
from service.engine.compiled.moves import (
    MOST_URGENT,
    next_move,
    promote,
    rank_answers_to_fork,
    rank_live_cells,
    urgency_of,
)
from service.engine.compiled.shapes import MAKES_FIVE, MAKES_FORK, MAKES_FOUR, MAKES_THREE
from service.engine.compiled.state import State
from service.engine.compiled.weights import FRACTION_BITS

WIN = 30_000
MAX_GUESS = 20_000

PLY = 4
"""Depth is counted in fractions of a move, so that a nearly forced one can cost less."""

_UPPER, _LOWER, _EXACT = 1, 2, 3
_LEAF_FOURS_DEPTH = 15
_DEEPEST_DEFENCE = -2 * PLY
_UNEVALUATED = MAX_GUESS

# Tuned by self-play.
_DEFENCE_COST = 3
_LEAST_MARGIN, _MARGIN_PER_DEPTH = 35, 9
_KILLER_URGENCY, _RETORT_URGENCY = 55, 26
_LATENESS = 0.28
_URGENCY_PER_DEPTH = 11
_STALLING_REDUCTION = 3
_UNSEEN_REDUCTION = 2


@inner
def evaluate(state: State, seat: int, rival: int) -> int:
    """The worth of the seat's shapes, taken to be on the move, less that of the rival's."""
    worth = state.tempo + (state.totals[seat, 1] << 32 >> 32) - (state.totals[rival, 1] + (1 << 31) >> 32)
    for threat in range(MAKES_THREE, MAKES_FIVE):
        worth += state.threat_worth[0, threat, min(threats(state, seat, threat), 2)]
        worth += state.threat_worth[1, threat, min(threats(state, rival, threat), 2)]
    return int(max(min(worth >> FRACTION_BITS, MAX_GUESS // 2), -MAX_GUESS // 2))


@inner
def _steadied_standing(state: State) -> int:
    """The evaluation, drawn a little towards that of the move before, since it swings with whose turn it is."""
    height = state.height
    state.standing[height] = standing = evaluate(state, state.turn, 1 - state.turn)
    if height > 1 and state.standing[height - 1] != _UNEVALUATED:
        standing -= (standing + state.standing[height - 1]) // 8
    return standing


@inner
def reduction(depth: int, tried: int) -> int:
    """How much less deeply a late move is searched at first."""
    return int(math.log(max(depth / PLY, 1.0)) * math.log(tried + 1.0) * _LATENESS * PLY)


@inner
def _shifted(value: int, plies: int) -> int:
    """A proof's distance, counted from so many plies nearer the root."""
    return value - plies if value > MAX_GUESS else value + plies if value < -MAX_GUESS else value


@inner
def search(state: State, alpha: int, beta: int, depth: int) -> int:
    """The value for the player to move: at most this if it is `alpha` or less, at least this if `beta` or more."""
    seat, rival, height = state.turn, 1 - state.turn, int(state.height)
    if out_of_budget(state):
        return 0
    if threats(state, seat, MAKES_FIVE):
        return WIN - height - 1
    to_block = threats(state, rival, MAKES_FIVE)
    if to_block:
        if to_block > 1:
            return height + 2 - WIN
        state.standing[height] = _UNEVALUATED
        push(state, find_threat(state, rival, MAKES_FIVE))
        value = -search(state, -beta, -alpha, depth)
        pop(state)
        return value
    if threats(state, seat, MAKES_FORK):
        return WIN - height - 3

    threatened = threats(state, rival, MAKES_FORK) > 0
    standing = _steadied_standing(state)
    is_leaf = depth <= (_DEEPEST_DEFENCE if threatened else 0)
    if is_leaf and standing >= beta:
        return standing

    word = 0 if is_leaf else table.recall(state, table.GUESSES)
    is_main_line = beta - alpha > 1
    if word:
        value, bound = _shifted(table.value_of(word) >> 2, height), table.value_of(word) & 3
        is_deep_enough = not is_main_line and table.depth_of(word) >= depth - _DEEPEST_DEFENCE
        if abs(value) > MAX_GUESS or (is_deep_enough and bound & (_LOWER if value >= beta else _UPPER)):
            return value
    if not (is_main_line or threatened or is_leaf) and standing - _LEAST_MARGIN - _MARGIN_PER_DEPTH * depth >= beta:
        return standing
    plies = 0 if word else win_by_fours(state, _LEAF_FOURS_DEPTH, -1, True)
    if plies:
        return WIN - height - plies
    if is_leaf:
        return standing

    if threatened:
        rank_answers_to_fork(state)
    else:
        rank_live_cells(state)
        if not word and depth >= 3 * PLY:
            depth -= _UNSEEN_REDUCTION
    last = state.path[height - 1]
    promote(state, table.move_of(word), MOST_URGENT)
    promote(state, state.killer[height], _KILLER_URGENCY)
    promote(state, state.retort[seat, last], _RETORT_URGENCY)
    best, best_cell, bound, tried, top_urgency = height + 4 - WIN, -1, _UPPER, 0, 0
    enough = 5 + depth * depth // 50 + depth * 3 // 4
    while True:
        cell = next_move(state)
        if cell < 0:
            break
        threat = state.threat[state.code[seat, cell]]
        is_block = threatened and state.threat[state.code[rival, cell]] >= MAKES_FOUR
        if best >= -MAX_GUESS and not is_block:
            if threatened:
                if depth <= 0:
                    continue
            elif tried >= enough:
                break
        rest = depth - (_DEFENCE_COST if is_block else PLY)
        urgency = urgency_of(state, cell)
        top_urgency = max(top_urgency, urgency)
        push(state, cell)
        value = alpha + 1
        if tried:
            less = 0 if is_block else reduction(depth, tried) >> (threat >= MAKES_THREE)
            if not is_block and depth > PLY:
                less += _STALLING_REDUCTION if threatened else (top_urgency - urgency) // _URGENCY_PER_DEPTH
            value = -search(state, -alpha - 1, -alpha, rest - less)
            if less and alpha < value <= MAX_GUESS:
                value = -search(state, -alpha - 1, -alpha, rest)
        if not tried or alpha < value < beta:
            value = -search(state, -beta, -alpha, rest)
        pop(state)
        if state.stopped:
            return 0
        tried += 1
        best = max(best, value)
        if value > alpha:
            alpha, best_cell, bound = value, cell, _EXACT
            if value >= beta:
                bound, state.killer[height], state.retort[seat, last] = _LOWER, cell, cell
                break
    if not tried:
        return 0  # no window is open to either
    move = best_cell if best_cell >= 0 else table.move_of(word)
    table.remember(state, table.GUESSES, move, depth - _DEEPEST_DEFENCE, _shifted(best, -height) << 2 | bound)
    return best
