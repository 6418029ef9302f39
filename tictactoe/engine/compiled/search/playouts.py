"""Monte Carlo search, by which bots choose among three or more players: it plays games on from each promising move.

In a playout everybody plays for themselves, as real opponents do. The moves share the playouts by the PUCT rule.
"""

import math

from tictactoe.engine.compiled.board.legality import find_playable, may_play
from tictactoe.engine.compiled.board.lines import out_of_budget, pop, push
from tictactoe.engine.compiled.board.shapes import MAKES_FIVE
from tictactoe.engine.compiled.search import table
from tictactoe.engine.compiled.state import State
from tictactoe.engine.compiled.toolchain.compiler import compiled

# Tuned in matches between three players.
_CANDIDATES = 16
_EXPLORATION, _URGENCY_PER_E_FOLD, _LEAST_PRIOR = 0.15, 64, 0.05
_NOISE = 64
_ROUNDS_BEYOND_A_LINE = 2


@compiled
def _urgency(state: State, cell: int) -> int:
    urgency = 0
    for seat in range(state.players):
        urgency += state.urgency[state.code[seat, cell], int(seat != state.turn)]
    return urgency


@compiled
def _likely_cell(state: State, luck: int) -> int:
    """The block of a line that could be finished now, or else the most urgent cell, give or take some noise."""
    for wait in range(1, state.players):
        cell = find_playable(state, (state.turn + wait) % state.players, MAKES_FIVE)
        if cell >= 0:
            return cell
    best, best_cell = -1, -1
    for cell in range(state.cell_count):
        if not state.owner[cell] and may_play(state, state.turn, cell):
            urgency = _urgency(state, cell) + (state.zobrist[0, cell] * luck >> 56 & _NOISE - 1)
            if urgency > best:
                best, best_cell = urgency, cell
    return best_cell


@compiled
def _winner_after(state: State, cell: int, number: int) -> int:
    """-1 if nobody wins soon. Playouts of one `number` have the same luck, which makes the moves easier to compare."""
    winner, horizon = -1, (state.win_length + _ROUNDS_BEYOND_A_LINE) * state.players
    push(state, cell)
    while state.empties and state.height < horizon and not out_of_budget(state):
        if find_playable(state, state.turn, MAKES_FIVE) >= 0:
            winner = state.turn
            break
        push(state, _likely_cell(state, table.mixed(number + 1, state.height) | 1))
    while state.height:
        pop(state)
    return winner


@compiled
def play_out_cells(state: State) -> None:
    """Goes on until it is stopped, and keeps in `best` the cell that it has tried most. The mover must have no five."""
    cells, count, total, top = state.root_cells, min(state.root_count, _CANDIDATES), 1, 0
    for index in range(count):
        total += state.playouts[cells[index]]
        top = max(top, _urgency(state, cells[index]))
    while not out_of_budget(state):
        chosen, most_promise = -1, -1.0
        for index in range(count):
            cell = cells[index]
            prior = math.exp((_urgency(state, cell) - top) / _URGENCY_PER_E_FOLD) + _LEAST_PRIOR
            points = (state.points[cell] + 1) / state.players
            promise = (points + _EXPLORATION * prior * math.sqrt(total)) / (state.playouts[cell] + 1)
            if promise > most_promise:
                chosen, most_promise = cell, promise
        winner = _winner_after(state, chosen, state.playouts[chosen])
        if state.stopped:
            return
        total += 1
        state.playouts[chosen] += 1
        state.points[chosen] += 1 if winner < 0 else state.players * (winner == state.turn)
        if state.playouts[chosen] > state.playouts[state.best]:
            state.best = chosen
