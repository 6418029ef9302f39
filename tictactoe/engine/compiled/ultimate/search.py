"""Alpha-beta with iterative deepening, on the scale of search/values.py.

The network values every move of a position. That orders them, and says how much less deeply to search the worse ones.
A move is skipped only after one was found that is not proven to lose, and what is cut short returns a guess. So a value
beyond MAX_GUESS is a proof.
"""

from tictactoe.engine.compiled.board.lines import out_of_budget
from tictactoe.engine.compiled.search import table
from tictactoe.engine.compiled.search.values import EXACT, LOWER, UPPER, shifted
from tictactoe.engine.compiled.state import MAX_GUESS, WIN, State
from tictactoe.engine.compiled.toolchain.compiler import compiled
from tictactoe.engine.compiled.toolchain.intrinsics import count_bits, lowest_bit
from tictactoe.engine.compiled.ultimate.board import HEIGHTS, key_of, play
from tictactoe.engine.compiled.ultimate.layout import ALL, CLOSED, PLAYABLE, TURN
from tictactoe.engine.compiled.ultimate.network import standing

_PLY = 8
"""Depth is counted in fractions of a move. The numbers below were tuned by matches of the search against itself."""
_FIRST_MOVE_COST, _COST_OF_NO_HINT = 5, 11
_MARGIN_A_PLY, _WINDOW = 54, 15
_MOVE_BITS, _MOVE_MASK = 8, 0xFF


@compiled
def _rank_moves(state: State, height: int, skipped: int, enough: int) -> int:
    """Lists the moves, the best first, and returns how many. It ends early with one whose value is enough."""
    position, ranks, count = state.positions[height & HEIGHTS], state.ranks[height & HEIGHTS], 0
    boards = position[PLAYABLE]
    while boards:
        board = lowest_bit(boards)
        boards &= boards - 1
        empty = ALL & ~(position[board] | position[board] >> 9)
        likely = empty & state.good_cells[position[TURN] & 1, board]
        cells = likely | (empty & ~likely) << 16
        while cells:
            move = board << 4 | lowest_bit(cells) & 15
            cells &= cells - 1
            if move != skipped:
                play(state, height, move)
                rank, place = -standing(state, height + 1) << _MOVE_BITS | move, count
                while place > 0 and ranks[place - 1] < rank:
                    ranks[place] = ranks[place - 1]
                    place -= 1
                ranks[place], count = rank, count + 1
                if rank >> _MOVE_BITS >= enough:
                    return count
    return count


@compiled
def _search(state: State, height: int, alpha: int, beta: int, depth: int, guess: int) -> int:
    """`guess` is the position's standing."""
    position = state.positions[height & HEIGHTS]
    if height and (depth <= 0 or abs(guess) > MAX_GUESS or not position[PLAYABLE]):
        return guess
    is_narrow = beta - alpha == 1
    doubt = 18 + 7 * count_bits(position[CLOSED])  # in 32nds: values swing more as boards close
    margin = _MARGIN_A_PLY * depth * doubt // (32 * _PLY)
    if is_narrow and guess - margin >= beta:
        return guess
    if out_of_budget(state):
        return 0
    key = key_of(state, height) + state.worth_of_a_draw
    word = table.find(state, key)
    hint = table.move_of(word)
    if word:
        value, bound = shifted(table.value_of(word) >> 2, height), word & EXACT
        settles = bound == EXACT or (value >= beta if bound == LOWER else value <= alpha)
        if abs(value) > MAX_GUESS or (settles and height > 0 and table.depth_of(word) >= depth):
            if not height:
                state.best = hint
            return value
    if hint < 0 and depth >= 3 * _PLY:
        depth -= _COST_OF_NO_HINT
    ranks, count, index = state.ranks[height & HEIGHTS], 0, -(hint >= 0)
    best, best_move, bound, top, tried = -WIN, hint, UPPER, -WIN, 0
    while best < beta:
        if index == 0:
            enough = beta if depth <= _PLY else beta + margin if is_narrow else MAX_GUESS + 1
            count = _rank_moves(state, height, hint, enough)
            if count and ranks[0] >> _MOVE_BITS >= enough:
                best, best_move = ranks[0] >> _MOVE_BITS, ranks[0] & _MOVE_MASK
                break
        if index >= count:
            break
        move = hint if index < 0 else ranks[index] & _MOVE_MASK
        play(state, height, move)
        value = -standing(state, height + 1) if index < 0 else ranks[index] >> _MOVE_BITS
        index += 1
        top = max(top, value)
        full, after = depth - (_PLY if tried else 0 if count == 1 else _FIRST_MOVE_COST), -value
        if best < -MAX_GUESS:
            value = -_search(state, height + 1, -beta, -alpha, full, after)
        else:
            # Less for a move that comes late, looks worse than the best, or looks too poor to matter.
            less = (9 * tried + depth // 5) // 4 + (6 * (top - value) + 3 * max(alpha - value, 0)) // (2 * doubt)
            less = max(less - (0 if is_narrow else 4), 0)
            if full - less <= 0 and value <= alpha:
                best = max(best, value)
                break
            value = -_search(state, height + 1, -alpha - 1, -alpha, full - less, after)
            if value > alpha and less:
                value = -_search(state, height + 1, -alpha - 1, -alpha, full, after)
            if alpha < value < beta:
                value = -_search(state, height + 1, -beta, -alpha, full, after)
        if state.stopped:
            return 0
        tried += 1
        if value > best:
            if value > alpha or best < -MAX_GUESS:
                best_move = move
                if not height:
                    state.best = move
            best = value
            if value > alpha:
                alpha, bound = value, EXACT
    if best >= beta:
        bound = LOWER
        state.good_cells[position[TURN] & 1, best_move >> 4] = 1 << (best_move & 15)
    if not height:
        state.best = best_move
    table.store(state, key, best_move, depth, shifted(best, -height) << 2 | bound)
    return best


@compiled
def deepen(state: State, first: int, last: int) -> int:
    """Searches the root to each of these depths, in plies, until a proof or a limit ends it. Returns the value."""
    value = standing(state, 0)
    if value < -MAX_GUESS or not state.positions[0, PLAYABLE]:
        return value
    for plies in range(first, last + 1):
        width, found = _WINDOW if plies > first else 2 * WIN, value
        while True:
            alpha, beta = max(found - width, -MAX_GUESS - 1), min(found + width, MAX_GUESS + 1)
            found = _search(state, 0, alpha, beta, plies * _PLY, -MAX_GUESS)
            if state.stopped:
                return value
            if abs(found) > MAX_GUESS:
                return found
            if alpha < found < beta:
                break
            width *= 2
        value = found
    return value
