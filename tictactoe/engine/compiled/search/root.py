"""One round of iterative deepening over the moves of the root."""

from tictactoe.engine.compiled.board.legality import find_playable, may_play
from tictactoe.engine.compiled.board.lines import pop, push
from tictactoe.engine.compiled.board.shapes import MAKES_FIVE
from tictactoe.engine.compiled.evaluation.network import sum_groups
from tictactoe.engine.compiled.search import table
from tictactoe.engine.compiled.search.alpha_beta import search
from tictactoe.engine.compiled.search.gravity import search_drops
from tictactoe.engine.compiled.search.multiplayer import search_multiplayer
from tictactoe.engine.compiled.search.values import PLY, reduction
from tictactoe.engine.compiled.state import MAX_GUESS, MOVER, RIVAL, WIN, State
from tictactoe.engine.compiled.toolchain.compiler import compiled

_ANY = MAX_GUESS + 1
_FEWEST_CELLS, _CELLS_PER_PLY = 10, 2


@compiled
def _value_of_cell(state: State, cell: int, alpha: int, beta: int, depth: int) -> int:
    root_seat, players = state.turn, state.players
    push(state, cell)
    if players == 2 and state.has_gravity:
        value = -search_drops(state, -beta, -alpha, depth - PLY)
    elif players == 2:
        value = -search(state, -beta, -alpha, depth - PLY)
    else:
        plies = depth // PLY
        value = search_multiplayer(state, root_seat, alpha, beta, plies - 1, 2 + plies // players)
    pop(state)
    return value


@compiled
def deepen(state: State, plies: int, score_all: bool) -> None:
    """Searches the root cells that are still in doubt, keeping `best`, `score` and `wins_in` true at every moment.

    Unless `score_all`, a cell is searched only far enough to show that it is not the best, the least promising
    are left for a deeper round, and a win ends the round.
    """
    depth, alpha, tried = plies * PLY, -_ANY, 0
    if state.uses_network:
        sum_groups(state)
    for index in range(state.root_count):
        cell = state.root_cells[index]
        if state.wins_in[MOVER, cell] or state.wins_in[RIVAL, cell]:
            continue
        if tried >= _FEWEST_CELLS + _CELLS_PER_PLY * plies and alpha > -_ANY and state.players == 2 and not score_all:
            return
        is_exact, value = score_all or alpha == -_ANY, 0
        if not is_exact:
            less = reduction(depth, tried) if state.players == 2 else 0
            value = _value_of_cell(state, cell, alpha, alpha + 1, depth - less)
            if less and alpha < value <= MAX_GUESS:
                value = _value_of_cell(state, cell, alpha, alpha + 1, depth)
        if is_exact or alpha < value <= MAX_GUESS:
            value = _value_of_cell(state, cell, -_ANY if score_all else alpha, _ANY, depth)
        if state.stopped:
            return
        tried += 1
        if abs(value) > MAX_GUESS:
            state.wins_in[MOVER if value > 0 else RIVAL, cell] = WIN - abs(value)
            if value > 0 and not score_all:
                return
        elif value > alpha:
            alpha, state.best, state.score[cell] = value, cell, value
        else:
            state.score[cell] = value if is_exact else min(value, state.score[cell])


@compiled
def trace_line(state: State, cell: int, longest: int) -> int:
    """Leaves in `path` the continuation that the search expects after this cell, and returns its length."""
    while cell >= 0 and not state.owner[cell] and may_play(state, state.turn, cell):
        is_won = state.threat[state.code[state.turn, cell]] == MAKES_FIVE
        push(state, cell)
        if is_won or state.height >= longest:
            break
        cell = find_playable(state, state.turn, MAKES_FIVE)
        if cell < 0 and state.players == 2:
            cell = find_playable(state, 1 - state.turn, MAKES_FIVE)
        if cell < 0:
            cell = table.move_of(table.recall(state, table.GUESSES))
    length = int(state.height)
    while state.height:
        pop(state)
    return length
