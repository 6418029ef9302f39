"""Paranoid alpha-beta for three or more players: the root's player against all the others, on the best cells only.

All that it finds is a guess. Wins among three or more are proven by the prover alone.
"""

from tictactoe.engine.compiled.board.legality import find_playable, may_play
from tictactoe.engine.compiled.board.lines import out_of_budget, pop, push
from tictactoe.engine.compiled.board.shapes import MAKES_FIVE
from tictactoe.engine.compiled.evaluation.patterns import evaluate
from tictactoe.engine.compiled.search import table
from tictactoe.engine.compiled.search.moves import MOST_URGENT, add_move, next_move, promote
from tictactoe.engine.compiled.state import MAX_GUESS, State
from tictactoe.engine.compiled.toolchain.compiler import compiled


@compiled
def _standing(state: State, root_seat: int) -> int:
    """The root player's lead over the strongest of the others."""
    lead = MAX_GUESS
    for seat in range(state.players):
        if seat != root_seat:
            lead = min(lead, evaluate(state, root_seat, seat))
    return lead


@compiled
def _rank_cells(state: State, root_seat: int) -> None:
    mover = state.turn
    state.rank_count[state.height] = 0
    for cell in range(state.cell_count):
        if state.owner[cell] or not may_play(state, mover, cell):
            continue
        urgency = 1 + state.urgency[state.code[mover, cell], 0]
        for seat in range(state.players):
            if seat != mover and (mover == root_seat or seat == root_seat):
                urgency += state.urgency[state.code[seat, cell], 1]
        add_move(state, cell, urgency)


@compiled
def search_multiplayer(state: State, root_seat: int, alpha: int, beta: int, depth: int, width: int) -> int:
    """The value for the root's player, `depth` plies on. It tries twice `width` cells, and the others `width`."""
    if out_of_budget(state) or not state.empties:
        return 0
    maximises = state.turn == root_seat
    if find_playable(state, state.turn, MAKES_FIVE) >= 0:
        return int(MAX_GUESS - state.height if maximises else state.height - MAX_GUESS)
    if depth <= 0:
        return _standing(state, root_seat)
    _rank_cells(state, root_seat)
    promote(state, table.move_of(table.recall(state, table.GUESSES)), MOST_URGENT)
    best, best_cell = -MAX_GUESS - 1 if maximises else MAX_GUESS + 1, -1
    for _ in range(min(2 * width if maximises else width, state.rank_count[state.height])):
        cell = next_move(state)
        push(state, cell)
        value = search_multiplayer(state, root_seat, alpha, beta, depth - 1, width)
        pop(state)
        if state.stopped:
            return 0
        if value > best if maximises else value < best:
            best, best_cell = value, cell
        alpha, beta = (max(alpha, value), beta) if maximises else (alpha, min(beta, value))
        if alpha >= beta:
            break
    table.remember(state, table.GUESSES, best_cell, depth, 0)
    return best
