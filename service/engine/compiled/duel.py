"""Alpha-beta for two players: selective and deep, with an evaluation at the leaves.

Its proofs hold because a node leaves out no move on a guess until it has found one that is not proven lost, and
because no guess is ever as large as a proof.
"""

from service.engine.compiled import table
from service.engine.compiled.board import out_of_budget, pop, push, threats
from service.engine.compiled.evaluation import evaluate
from service.engine.compiled.fours import win_by_fours
from service.engine.compiled.jit import inner
from service.engine.compiled.legality import can_move, find_playable, has_fork, may_play
from service.engine.compiled.moves import (
    MOST_URGENT,
    next_move,
    promote,
    rank_answers_to_fork,
    rank_live_cells,
    urgency_of,
)
from service.engine.compiled.shapes import MAKES_FIVE, MAKES_FOUR, MAKES_THREE
from service.engine.compiled.state import State
from service.engine.compiled.values import EXACT, LOWER, MAX_GUESS, PLY, UPPER, WIN, reduction, shifted

_LEAF_FOURS_DEPTH = 15
_DEEPEST_DEFENCE = -2 * PLY
_UNEVALUATED = MAX_GUESS

# Tuned by self-play.
_DEFENCE_COST = 3
_LEAST_MARGIN, _MARGIN_PER_DEPTH = 35, 9
_KILLER_URGENCY, _COUNTER_MOVE_URGENCY = 55, 26
_URGENCY_PER_DEPTH = 11
_STALLING_REDUCTION = 3
_UNSEEN_REDUCTION = 2


@inner
def _steadied_standing(state: State) -> int:
    """The evaluation, drawn a little towards that of the move before, since it swings with whose turn it is."""
    height = state.height
    state.standing[height] = standing = evaluate(state, state.turn, 1 - state.turn)
    if height > 1 and state.standing[height - 1] != _UNEVALUATED:
        standing -= (standing + state.standing[height - 1]) // 8
    return standing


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
        block = find_playable(state, rival, MAKES_FIVE)
        if to_block > 1 or not may_play(state, seat, block):
            return height + 2 - WIN if can_move(state) else 0
        state.standing[height] = _UNEVALUATED
        push(state, block)
        value = -search(state, -beta, -alpha, depth)
        pop(state)
        return value
    if has_fork(state, seat):
        return WIN - height - 3

    threatened = has_fork(state, rival)
    standing = _steadied_standing(state)
    is_leaf = depth <= (_DEEPEST_DEFENCE if threatened else 0)
    if is_leaf and standing >= beta:
        return standing

    word = 0 if is_leaf else table.recall(state, table.GUESSES)
    is_main_line = beta - alpha > 1
    if word:
        value, bound = shifted(table.value_of(word) >> 2, height), table.value_of(word) & 3
        is_deep_enough = not is_main_line and table.depth_of(word) >= depth - _DEEPEST_DEFENCE
        if abs(value) > MAX_GUESS or (is_deep_enough and bound & (LOWER if value >= beta else UPPER)):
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
    promote(state, state.counter_move[seat, last], _COUNTER_MOVE_URGENCY)
    best, best_cell, bound, tried, top_urgency = height + 4 - WIN, -1, UPPER, 0, 0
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
            alpha, best_cell, bound = value, cell, EXACT
            if value >= beta:
                bound, state.killer[height], state.counter_move[seat, last] = LOWER, cell, cell
                break
    if not tried and not (threatened and can_move(state)):
        return 0  # no window is open to either, or no move is legal
    move = best_cell if best_cell >= 0 else table.move_of(word)
    table.remember(state, table.GUESSES, move, depth - _DEEPEST_DEFENCE, shifted(best, -height) << 2 | bound)
    return best
