"""The next move on the line of a proven win: the quickest way on for the winner, and the longest defence for the rest.

It reads the proofs that the searches left in the table, and proves again what has been overwritten.
"""

from tictactoe.engine.compiled.board.legality import can_move, find_playable, may_play
from tictactoe.engine.compiled.board.lines import pop, push, threats
from tictactoe.engine.compiled.board.shapes import MAKES_FIVE
from tictactoe.engine.compiled.search import table
from tictactoe.engine.compiled.search.fours import win_by_fours
from tictactoe.engine.compiled.search.moves import add_move, next_move
from tictactoe.engine.compiled.search.prover import list_windows, prove
from tictactoe.engine.compiled.state import MAX_GUESS, WIN, State
from tictactoe.engine.compiled.toolchain.compiler import compiled

_FOURS_NODES = 300
_ENOUGH_CELLS = 16


@compiled
def _allow(state: State, nodes: int) -> None:
    state.node_limit, state.stopped = state.nodes + nodes, 0


@compiled
def _known_win(state: State, winner: int, depth: int, nodes: int) -> int:
    """The plies within which some search shows the win, `depth` at most; or 0. The prover may take so many nodes."""
    seat = state.turn
    if state.players == 2 and not state.has_gravity and depth > 2 and not threats(state, seat, MAKES_FIVE):
        block = find_playable(state, 1 - seat, MAKES_FIVE)
        if threats(state, 1 - seat, MAKES_FIVE) == 1 and may_play(state, seat, block):
            push(state, block)
            rest = _known_win(state, winner, depth - 1, nodes)
            pop(state)
            return rest + 1 if rest else 0
        value = (table.value_of(table.recall(state, table.GUESSES)) >> 2) * (1 if seat == winner else -1)
        if value > MAX_GUESS and WIN - value <= depth:
            return WIN - value
        for linked in range(2 if seat == winner and can_move(state) else 0):
            _allow(state, _FOURS_NODES + nodes)
            plies = win_by_fours(state, depth, -1, linked == 0)
            if plies:
                return plies
    _allow(state, nodes)
    return prove(state, winner, depth)


@compiled
def next_on_line(state: State, winner: int, plies: int, nodes: int) -> int:
    """The winner must be proven to win within `plies`. Returns -1 if so many nodes for each cell do not show how."""
    attacks = state.turn == winner
    rival = (winner + 1) % state.players if attacks else state.turn
    cell = find_playable(state, winner, MAKES_FIVE)
    if cell >= 0 and may_play(state, state.turn, cell):
        return cell
    list_windows(state, winner)
    state.rank_count[0] = 0
    for cell in range(state.cell_count):
        if not state.owner[cell] and may_play(state, state.turn, cell):
            add_move(
                state, cell, state.urgency[state.code[winner, cell], 0] + state.urgency[state.code[rival, cell], 1]
            )
    best, best_length = -1, 0
    for tried in range(state.rank_count[0]):
        cell = next_move(state)
        if best >= 0 and (tried >= _ENOUGH_CELLS or (not attacks and best_length == plies - 1)):
            break
        push(state, cell)
        # The prover alone can finish any line of these games, so a defence that it has not yet refuted is a long one.
        length = plies - 1 if not attacks and (state.has_gravity or state.players > 2) else 0
        quicker = length or _known_win(state, winner, best_length - 1 if attacks and best >= 0 else plies - 1, nodes)
        while quicker:
            length, quicker = quicker, _known_win(state, winner, quicker - state.players, nodes)
        pop(state)
        if length and (attacks or length > best_length):
            best, best_length = cell, length
    return best
