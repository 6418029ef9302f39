"""Alpha-beta for three or more players: the hero against all the others together, over the most urgent cells only.

All that it finds is a guess. Wins among a crowd are proven by the prover alone.
"""

from service.engine.compiled import table
from service.engine.compiled.board import out_of_budget, pop, push
from service.engine.compiled.evaluation import evaluate
from service.engine.compiled.jit import inner
from service.engine.compiled.legality import find_playable, may_play
from service.engine.compiled.moves import MOST_URGENT, add_move, next_move, promote
from service.engine.compiled.shapes import MAKES_FIVE
from service.engine.compiled.state import State
from service.engine.compiled.values import MAX_GUESS


@inner
def _standing(state: State, hero: int) -> int:
    """The hero's lead over the strongest of the others."""
    lead = MAX_GUESS
    for seat in range(state.players):
        if seat != hero:
            lead = min(lead, evaluate(state, hero, seat))
    return lead


@inner
def _rank_cells(state: State, hero: int) -> None:
    mover = state.turn
    state.rank_count[state.height] = 0
    for cell in range(state.cell_count):
        if state.owner[cell] or not may_play(state, mover, cell):
            continue
        urgency = 1 + state.urgency[state.code[mover, cell], 0]
        for seat in range(state.players):
            if seat != mover and (mover == hero or seat == hero):
                urgency += state.urgency[state.code[seat, cell], 1]
        add_move(state, cell, urgency)


@inner
def search_crowd(state: State, hero: int, alpha: int, beta: int, depth: int, width: int) -> int:
    """The value for the hero, `depth` plies on, trying `width` cells for each of the others and twice that for it."""
    if out_of_budget(state) or not state.empties:
        return 0
    is_hero = state.turn == hero
    if find_playable(state, state.turn, MAKES_FIVE) >= 0:
        return int(MAX_GUESS - state.height if is_hero else state.height - MAX_GUESS)
    if depth <= 0:
        return _standing(state, hero)
    _rank_cells(state, hero)
    promote(state, table.move_of(table.recall(state, table.GUESSES)), MOST_URGENT)
    best, best_cell = -MAX_GUESS - 1 if is_hero else MAX_GUESS + 1, -1
    for _ in range(min(2 * width if is_hero else width, state.rank_count[state.height])):
        cell = next_move(state)
        push(state, cell)
        value = search_crowd(state, hero, alpha, beta, depth - 1, width)
        pop(state)
        if state.stopped:
            return 0
        if value > best if is_hero else value < best:
            best, best_cell = value, cell
        alpha, beta = (max(alpha, value), beta) if is_hero else (alpha, min(beta, value))
        if alpha >= beta:
            break
    table.remember(state, table.GUESSES, best_cell, depth, 0)
    return best
