"""The searches under gravity, where a threat may wait for many moves and having to move can lose.

None of the short cuts for free placement holds here. These do, between two players: a five that can be played must be
blocked, and a mark dropped below the other's five loses at once.
"""

from tictactoe.engine.compiled.board.lines import out_of_budget, pop, push
from tictactoe.engine.compiled.board.shapes import MAKES_FIVE
from tictactoe.engine.compiled.search import table
from tictactoe.engine.compiled.search.moves import MOST_URGENT, add_move, next_move, promote
from tictactoe.engine.compiled.search.values import EXACT, LOWER, PLY, UPPER, reduction, shifted
from tictactoe.engine.compiled.state import MAX_GUESS, WIN, State
from tictactoe.engine.compiled.toolchain.compiler import compiled

_WINS_AT_ONCE = -1
_FIVE_WORTH, _ZUGZWANG_WORTH = 50, 130


@compiled
def _is_five(state: State, seat: int, cell: int) -> bool:
    return bool(cell >= 0 and state.threat[state.code[seat, cell]] == MAKES_FIVE)


@compiled
def _rank_drops(state: State) -> int:
    """Counts the moves worth trying, or says _WINS_AT_ONCE. Between two players, every other loses in two plies."""
    seat, height, columns, is_two_player = state.turn, state.height, state.columns, state.players == 2
    rival = seat + 1 if seat + 1 < state.players else 0
    state.rank_count[height] = to_block = 0
    for column in range(columns):
        cell = state.cell_count - columns + column
        while cell >= 0 and state.owner[cell]:
            cell -= columns
        if cell < 0:
            continue
        if _is_five(state, seat, cell):
            return _WINS_AT_ONCE
        must_block = is_two_player and _is_five(state, rival, cell)
        if must_block:
            state.rank_count[height] = 0
            to_block += 1
        if is_two_player and (to_block > must_block or _is_five(state, rival, cell - columns)):
            continue
        urgency = 100 + 2 * state.drop_worth[state.code[seat, cell]] + state.drop_worth[state.code[rival, cell]]
        if _is_five(state, seat, cell - columns):
            urgency -= 40  # it gives up a threat of one's own
        add_move(state, cell, urgency + 1000 * _is_five(state, rival, cell) - abs(2 * column + 1 - columns))
    return int(state.rank_count[height])


@compiled
def prove_drops(state: State, attacker: int, depth: int) -> int:
    """The plies within which the attacker wins against all the others together, `depth` at most; or 0 if it cannot."""
    depth, attacks = min(depth, state.empties), state.turn == attacker
    if out_of_budget(state) or depth <= (0 if attacks else 1):
        return 0
    choices = _rank_drops(state)
    if choices == _WINS_AT_ONCE:
        return int(attacks)
    if not choices:
        return 0 if attacks else 2
    if state.players == 2 and depth <= (2 if attacks else 3):
        return 0

    word = table.recall(state, table.PROOFS + attacker) if choices > 1 else 0
    won_in, safe_for = table.value_of(word), table.depth_of(word)
    if 0 < won_in <= depth:
        return won_in
    if safe_for >= depth:
        return 0
    plies = 0
    for _ in range(choices):
        push(state, next_move(state))
        rest = prove_drops(state, attacker, depth - 1)
        pop(state)
        if state.stopped:
            return 0
        plies = max(plies, rest + 1) if rest else 0
        if (rest > 0) == attacks:
            break
    if choices > 1:
        table.remember(state, table.PROOFS + attacker, -1, safe_for if plies else depth, plies or won_in)
    return plies


@compiled
def _evaluate(state: State) -> int:
    """A waiting five counts most for the player who would get its cell if all the other columns were filled first."""
    lead = 0
    for column in range(state.columns):
        for row in range(state.rows):
            cell = row * state.columns + column
            if state.owner[cell]:
                break
            for side in range(2):
                seat = state.turn ^ side
                worth = 2 * state.drop_worth[state.code[seat, cell]]
                if _is_five(state, seat, cell):
                    falls_to_seat = (state.empties - 1 - row) & 1 == side
                    worth += _FIVE_WORTH + falls_to_seat * (_ZUGZWANG_WORTH * (state.rows + row) // (2 * state.rows))
                lead += -worth if side else worth
    return max(min(lead, MAX_GUESS // 2), -MAX_GUESS // 2)


@compiled
def search_drops(state: State, alpha: int, beta: int, depth: int) -> int:
    """Alpha-beta for two players, as `alpha_beta.search`. It drops no move on a guess, so its proofs hold."""
    height = state.height
    if out_of_budget(state) or not state.empties:
        return 0
    choices = _rank_drops(state)
    if choices == _WINS_AT_ONCE:
        return WIN - height - 1
    if not choices:
        return height + 2 - WIN
    if depth <= 0 and choices > 1:
        return _evaluate(state)
    word = table.recall(state, table.GUESSES)
    if word:
        value, bound = shifted(table.value_of(word) >> 2, height), table.value_of(word) & 3
        is_deep_enough = beta - alpha == 1 and table.depth_of(word) >= depth
        if abs(value) > MAX_GUESS or (is_deep_enough and bound & (LOWER if value >= beta else UPPER)):
            return value
        promote(state, table.move_of(word), MOST_URGENT)
    best, best_cell, bound, rest = height + 2 - WIN, table.move_of(word), UPPER, depth - PLY * (choices > 1)
    for tried in range(choices):
        cell = next_move(state)
        push(state, cell)
        value = -search_drops(state, -alpha - 1, -alpha, rest - 2 * reduction(depth, tried)) if tried else 0
        if not tried or alpha < value <= MAX_GUESS:
            value = -search_drops(state, -beta, -alpha, rest)
        pop(state)
        if state.stopped:
            return 0
        best = max(best, value)
        if value > alpha:
            alpha, best_cell, bound = value, cell, EXACT
            if value >= beta:
                bound = LOWER
                break
    table.remember(state, table.GUESSES, best_cell, max(depth, 0), shifted(best, -height) << 2 | bound)
    return best
