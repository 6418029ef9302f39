"""Relevance zones: one proof refutes every defence that could not have disturbed it.

Without them, a win that begins with a quiet move is proven again after each of some 200 replies. The zone of a proof
holds the cells that it uses, and those where one more mark of the defender's would bring it a new four in time. The
proof stands if the defender has such a mark anywhere else. Where no mark can hurt its owner, it also stands if that
mark replaces the defence which it was found for.
"""

from tictactoe.engine.compiled.board.legality import find_playable, has_fork
from tictactoe.engine.compiled.board.lines import list_fours, out_of_budget, pop, push, threats
from tictactoe.engine.compiled.board.shapes import MAKES_FIVE, MAKES_FORK
from tictactoe.engine.compiled.search import table
from tictactoe.engine.compiled.search.fours import LEAF_FOURS_DEPTH, win_by_fours
from tictactoe.engine.compiled.search.moves import CELL_MASK, next_move, rank_answers_to_fork
from tictactoe.engine.compiled.state import MAX_GUESS, State
from tictactoe.engine.compiled.toolchain.compiler import compiled

_LARGEST_PROOF = 2_000


@compiled
def _winning_cell(state: State) -> int:
    """For the attacker, who has no five to make or to block. -1 if no win is known."""
    if has_fork(state, state.turn):
        return find_playable(state, state.turn, MAKES_FORK)
    word = table.recall(state, table.GUESSES)
    if table.value_of(word) >> 2 > MAX_GUESS:
        return table.move_of(word)
    return state.winning_cell if win_by_fours(state, LEAF_FOURS_DEPTH, -1, True) else -1


@compiled
def _mark_proof(state: State, attacker: int, last_node: int) -> int:
    """Plays through a win by threats, adding to `zone`. Returns its plies, or 0 if it is not whole."""
    attacks, defender = state.turn == attacker, 1 - attacker
    if out_of_budget(state) or state.nodes > last_node:
        return 0
    for index in range(list_fours(state, defender)):
        state.zone[state.fours[index]] = True
    for index in range(list_fours(state, attacker)):
        cell = state.fours[index]
        state.zone[cell] |= state.threat[state.code[attacker, cell]] == MAKES_FIVE
    if threats(state, state.turn, MAKES_FIVE):
        return 1 if attacks else 0
    to_block = threats(state, 1 - state.turn, MAKES_FIVE)
    if to_block > 1:
        return 0 if attacks else 2

    plies, has_choice = 0, not (attacks or to_block)
    if has_choice:
        if not has_fork(state, attacker):
            return 0
        for cell in range(state.cell_count):
            code = state.code[defender, cell]
            state.zone[cell] |= code & (code << 1 | code << 2 | code << 3) & 0x8888 != 0  # a three or more
        rank_answers_to_fork(state)
        plies, cell = 4, next_move(state)
    else:
        cell = find_playable(state, 1 - state.turn, MAKES_FIVE) if to_block else _winning_cell(state)
    while cell >= 0:
        state.zone[cell] = True
        push(state, cell)
        rest = _mark_proof(state, attacker, last_node)
        pop(state)
        if not rest:
            return 0
        plies, cell = max(plies, rest + 1), next_move(state) if has_choice else -1
    return plies


@compiled
def strike_off_idle_moves(state: State, lost_cell: int) -> int:
    """Of the listed moves, those that lose as this one does. Returns the plies in which they do, or 0 if none went."""
    if state.marks_can_hurt:
        return 0
    for cell in range(state.cell_count):
        state.zone[cell] = False
    push(state, lost_cell)
    plies = _mark_proof(state, state.turn, state.nodes + _LARGEST_PROOF)
    pop(state)
    if not plies:
        return 0
    ranks = state.ranks[state.height]
    for index in range(state.rank_count[state.height]):
        ranks[index] *= state.zone[ranks[index] & CELL_MASK]
    return plies + 1
