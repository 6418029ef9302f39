"""Alpha-beta for two players: selective and deep, with an evaluation at the leaves.

Its proofs hold because a node leaves out no move on a guess until it has found one that is not proven lost, and
because no guess is ever as large as a proof.
"""

from tictactoe.engine.compiled.board.legality import can_move, find_playable, has_fork, may_play
from tictactoe.engine.compiled.board.lines import out_of_budget, pop, push, threats
from tictactoe.engine.compiled.board.shapes import MAKES_FIVE, MAKES_FOUR, MAKES_THREE
from tictactoe.engine.compiled.evaluation.network import network_value, rank_by_network
from tictactoe.engine.compiled.evaluation.patterns import evaluate
from tictactoe.engine.compiled.search import table
from tictactoe.engine.compiled.search.fours import LEAF_FOURS_DEPTH, win_by_fours
from tictactoe.engine.compiled.search.moves import (
    MOST_URGENT,
    next_move,
    promote,
    rank_answers_to_fork,
    rank_live_cells,
    strike_off,
)
from tictactoe.engine.compiled.search.relevance import strike_off_idle_moves
from tictactoe.engine.compiled.search.values import EXACT, LOWER, PLY, UPPER, reduction, shifted
from tictactoe.engine.compiled.state import MAX_GUESS, WIN, State
from tictactoe.engine.compiled.toolchain.compiler import compiled
from tictactoe.engine.compiled.toolchain.intrinsics import count_bits

_DEEPEST_DEFENCE = -2 * PLY
_UNEVALUATED = MAX_GUESS
_DEPTH_OF_A_WIN = 5 * PLY
"""It says only how long the table keeps the entry."""

# Tuned by self-play. A pair is for the evaluation by shapes, and for the network.
_DEFENCE_COST = 3
_LEAST_MARGIN, _MARGIN_PER_DEPTH = 35, 9
_KILLER_URGENCY, _COUNTER_MOVE_URGENCY = (55, 20), (26, 20)
_WINNING_REPLY_URGENCY = 0, 45
_STEADYING_PART = 8, 16
_WIDEST_GAP, _GAP_PER_DEPTH = (MOST_URGENT, 15), 6
_URGENCY_PER_DEPTH = 11
_STALLING_REDUCTION = 3, 7
_UNSEEN_REDUCTION = 2


@compiled
def _steadied_standing(state: State) -> int:
    """The evaluation, drawn a little towards that of the move before, since it swings with whose turn it is."""
    height = state.height
    standing = network_value(state) if state.uses_network else evaluate(state, state.turn, 1 - state.turn)
    state.standing[height] = standing
    if height > 1 and state.standing[height - 1] != _UNEVALUATED:
        standing -= (standing + state.standing[height - 1]) // _STEADYING_PART[state.uses_network]
    return standing


@compiled
def _rank_moves(state: State, threatened: bool, already_tried: int) -> int:
    """Returns the greatest urgency."""
    if threatened:
        rank_answers_to_fork(state)
    else:
        rank_live_cells(state)
    if state.uses_network:
        rank_by_network(state)
    last_cell = state.path[state.height - 1]
    promote(state, state.killer[state.height], _KILLER_URGENCY[state.uses_network])
    promote(state, state.counter_move[state.turn, last_cell], _COUNTER_MOVE_URGENCY[state.uses_network])
    promote(state, state.winning_reply[state.turn, last_cell], _WINNING_REPLY_URGENCY[state.uses_network])
    return strike_off(state, already_tried)


@compiled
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
    is_leaf = depth <= (_DEEPEST_DEFENCE if threatened else 0)
    word = 0 if is_leaf else table.recall(state, table.GUESSES)
    is_main_line = beta - alpha > 1
    if word:
        value, bound = shifted(table.value_of(word) >> 2, height), table.value_of(word) & 3
        is_deep_enough = not is_main_line and table.depth_of(word) >= depth - _DEEPEST_DEFENCE
        if abs(value) > MAX_GUESS or (is_deep_enough and bound & (LOWER if value >= beta else UPPER)):
            return value
    standing = _steadied_standing(state)
    if is_leaf and standing >= beta:
        return standing
    if not (is_main_line or threatened or is_leaf) and standing - _LEAST_MARGIN - _MARGIN_PER_DEPTH * depth >= beta:
        return standing
    is_unlikely = state.uses_network and standing < 0 and height > 2  # the network nearly always sees such a win coming
    plies = 0 if word or is_unlikely else win_by_fours(state, LEAF_FOURS_DEPTH, -1, True)
    if plies:
        return WIN - height - plies
    if is_leaf:
        return standing

    if not (word or threatened) and depth >= 3 * PLY:
        depth -= _UNSEEN_REDUCTION
    best, best_cell, bound, tried, top_urgency = height + 4 - WIN, -1, UPPER, 0, 0
    enough = 5 + depth * depth // 50 + depth * 3 // 4
    # The table's move often ends the node, which saves ranking the others.
    cell = remembered = table.move_of(word)
    while True:
        gap = 0
        if tried or remembered < 0:
            top_urgency = top_urgency or _rank_moves(state, threatened, remembered)
            cell = next_move(state)
            if cell < 0:
                break
            gap = top_urgency - state.urgency_taken
        threat = state.threat[state.code[seat, cell]]
        is_block = threatened and state.threat[state.code[rival, cell]] >= MAKES_FOUR
        if best >= -MAX_GUESS:
            if gap > _WIDEST_GAP[state.uses_network] + _GAP_PER_DEPTH * max(depth, 0):
                break
            if not is_block:
                if threatened:
                    if depth <= 0:
                        continue
                elif tried >= enough:
                    break
        rest = depth - (_DEFENCE_COST if is_block else PLY)
        push(state, cell)
        value = alpha + 1
        if tried:
            less = 0 if is_block else reduction(depth, tried) >> (threat >= MAKES_THREE)
            if not is_block and depth > PLY:
                less += _STALLING_REDUCTION[state.uses_network] if threatened else gap // _URGENCY_PER_DEPTH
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
        if best < -MAX_GUESS and not threatened and tried > 1 and count_bits(tried) == 1:  # at ever longer intervals
            best = max(best, height + strike_off_idle_moves(state, cell) - WIN)
            if state.stopped:
                return 0
        if value > alpha:
            alpha, best_cell, bound = value, cell, EXACT
            if value > MAX_GUESS:
                state.winning_reply[seat, state.path[height - 1]] = cell
            if value >= beta:
                bound, state.killer[height], state.counter_move[seat, state.path[height - 1]] = LOWER, cell, cell
                break
    if not tried and not (threatened and can_move(state)):
        return 0  # no window is open to either, or no move is legal
    move = best_cell if best_cell >= 0 else remembered
    table.remember(state, table.GUESSES, move, depth - _DEEPEST_DEFENCE, shifted(best, -height) << 2 | bound)
    return best


@compiled
def leaf_value(state: State) -> int:
    """After a move: the evaluation once every five is blocked, unless fours decide the game."""
    state.standing[state.height - 1] = _UNEVALUATED
    return search(state, -MAX_GUESS - 1, MAX_GUESS + 1, _DEEPEST_DEFENCE)


@compiled
def remember_win(state: State, cell: int, value: int) -> None:
    """Takes over another search's proof."""
    table.remember(state, table.GUESSES, cell, _DEPTH_OF_A_WIN, shifted(value, -state.height) << 2 | LOWER)
