"""The exact search: can one player, the attacker, force a win within so many plies against all the others together?

It guesses nothing. A move is left out only where a comment says why it cannot change the answer.
"""

from tictactoe.engine.compiled.board.legality import can_move, find_playable, has_fork, may_play
from tictactoe.engine.compiled.board.lines import out_of_budget, pop, push, threats
from tictactoe.engine.compiled.board.shapes import MAKES_FIVE
from tictactoe.engine.compiled.connect_four.solver import prove_connect_four
from tictactoe.engine.compiled.search import table
from tictactoe.engine.compiled.search.gravity import prove_drops
from tictactoe.engine.compiled.search.moves import (
    CELL_BITS,
    CELL_MASK,
    add_move,
    next_move,
    rank_answers_to_fork,
    rank_live_cells,
)
from tictactoe.engine.compiled.state import MOVER, UNTIL_A_WIN, UNTIL_NO_WIN, State
from tictactoe.engine.compiled.toolchain.compiler import compiled
from tictactoe.engine.compiled.toolchain.intrinsics import count_bits, lowest_bit
from tictactoe.rules.grid import MAX_SIDE

CERTAIN = 1 << 20
"""The potential of a finished line. Each mark that a window lacks halves it."""


@compiled
def list_windows(state: State, attacker: int) -> None:
    """Leaves in `windows` those in which nobody but the attacker has a mark."""
    state.window_count = 0
    for line in range(state.line_count):
        blocked = state.line_filled[line] ^ state.line_marks[attacker, line]
        for start in range(MAX_SIDE - state.win_length + 1):
            window = (1 << state.win_length) - 1 << start
            if not window & blocked:
                state.windows[state.window_count, 0], state.windows[state.window_count, 1] = line, window
                state.window_count += 1


@compiled
def _potential(state: State, attacker: int, moves_left: int) -> int:
    """The sum over the windows that the attacker can still fill in time. Leaves each cell's share in `weight`.

    Erdős and Selfridge: if it is below CERTAIN when a defender is to move, then by always taking the heaviest cell
    the defence keeps it so, and no line is ever finished.
    """
    for cell in range(state.cell_count):
        state.weight[cell] = 0
    potential = 0
    for index in range(state.window_count):
        line, window = state.windows[index, 0], state.windows[index, 1]
        gaps = window & ~state.line_marks[attacker, line]
        if gaps & state.line_filled[line] or count_bits(gaps) > moves_left:
            continue
        share = CERTAIN >> count_bits(gaps)
        potential += share
        while gaps:
            state.weight[state.line_cells[line, lowest_bit(gaps)]] += share
            gaps &= gaps - 1
    return potential


@compiled
def _rank_moves(state: State, attacker: int, wait: int, least_weight: int) -> None:
    height = state.height
    if state.players > 2:
        # Among defenders a mark can be in an ally's way, so even a pass may matter.
        must_block = wait > 0 and threats(state, attacker, MAKES_FIVE) == wait
        state.rank_count[height] = 0
        for cell in range(state.cell_count):
            if state.threat[state.code[attacker, cell]] == MAKES_FIVE if must_block else not state.owner[cell]:
                add_move(state, cell, 1)
    elif has_fork(state, 1 - state.turn):
        rank_answers_to_fork(state)
    else:
        rank_live_cells(state)
    for index in range(state.rank_count[height]):
        rank = state.ranks[height, index]
        weight = state.weight[rank & CELL_MASK]
        state.ranks[height, index] = 0 if weight < least_weight else rank + (weight >> 11 << CELL_BITS)


@compiled
def _forced_cell(state: State, attacker: int, wait: int) -> int:
    """The cell that the player to move must take or be beaten at once, or -1."""
    for seat in range(state.players):
        is_urgent = seat != attacker if wait == 0 else seat == attacker and wait == 1
        if is_urgent and threats(state, seat, MAKES_FIVE):
            return find_playable(state, seat, MAKES_FIVE)
    return -1


@compiled
def _prove(state: State, attacker: int, depth: int) -> int:
    """The plies within which the attacker wins, `depth` at most; or 0 if it cannot."""
    players, depth = state.players, min(depth, state.empties)
    wait = attacker - state.turn if attacker >= state.turn else attacker - state.turn + players
    if out_of_budget(state) or depth <= wait:
        return 0
    for ahead in range(wait):
        if threats(state, (state.turn + ahead) % players, MAKES_FIVE):
            return 0
    cell = _forced_cell(state, attacker, wait)
    can_block = cell < 0 or may_play(state, state.turn, cell)
    if threats(state, attacker, MAKES_FIVE) > (wait if can_block else 0):
        return wait + 1 if can_move(state) else 0
    if depth <= wait + players or not can_block:
        return 0
    if cell >= 0:
        push(state, cell)
        rest = _prove(state, attacker, depth - 1)
        pop(state)
        return rest + 1 if rest else 0
    if players == 2 and has_fork(state, state.turn):
        return 0 if wait else 3

    word = table.recall(state, table.PROOFS + attacker)
    won_in, safe_for = table.value_of(word), table.depth_of(word)
    if 0 < won_in <= depth:
        return won_in
    if safe_for >= depth:
        return 0
    potential = _potential(state, attacker, (depth - wait + players - 1) // players)
    # A defender who has fouls may be unable to take the heaviest cell, and is safe only once no window is left.
    needed = 1 if state.has_fouls and attacker else CERTAIN
    if wait and (potential < needed or not can_move(state)):
        return 0

    _rank_moves(state, attacker, wait, 0 if wait else needed - potential)
    # A defender's moves that were left out lose no later than this, and nor does any lose sooner.
    plies = wait + 1 + players if wait and players == 2 else 0
    while True:
        cell = next_move(state)
        if cell < 0:
            break
        push(state, cell)
        rest = _prove(state, attacker, depth - 1)
        pop(state)
        if state.stopped:
            return 0
        plies = max(plies, rest + 1) if rest else 0
        if (rest > 0) == (wait == 0):
            break
    table.remember(state, table.PROOFS + attacker, -1, safe_for if plies else depth, plies or won_in)
    return int(plies)


@compiled
def prove(state: State, attacker: int, depth: int) -> int:
    """As `_prove`, for any game. `windows` must hold the attacker's."""
    if state.is_connect_four:
        return prove_connect_four(state, attacker, depth)
    return prove_drops(state, attacker, depth) if state.has_gravity else _prove(state, attacker, depth)


@compiled
def prove_cells(state: State, side: int, depth: int, until: int) -> None:
    """Settles, for each root cell in turn, whether `side` wins within `depth` plies if that cell is played."""
    attacker = (state.turn + side) % state.players
    list_windows(state, attacker)
    for index in range(state.root_count):
        cell = state.root_cells[index]
        if state.wins_in[1 - side, cell]:
            state.no_win_in[side, cell] = state.empties
        elif not 0 < state.wins_in[side, cell] <= depth and state.no_win_in[side, cell] < depth:
            if state.threat[state.code[state.turn, cell]] == MAKES_FIVE:
                state.wins_in[MOVER, cell] = 1
                state.no_win_in[1 - MOVER, cell] = state.empties
            else:
                push(state, cell)
                rest = prove(state, attacker, depth - 1)
                pop(state)
                if state.stopped:
                    return
                if rest:
                    state.wins_in[side, cell] = rest + 1
                else:
                    state.no_win_in[side, cell] = depth
        if until == (UNTIL_A_WIN if 0 < state.wins_in[side, cell] <= depth else UNTIL_NO_WIN):
            return
