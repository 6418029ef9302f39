"""The moves of a node, best first. A rank is an urgency with the cell in its low bits; 0 is a move not to be tried.

Under renju a list may hold fouls: they are dear to judge, so each is judged only when its turn comes.
"""

import numpy as np

from tictactoe.engine.compiled.board.legality import find_playable, has_spare_cells, is_foul
from tictactoe.engine.compiled.board.lines import list_fours
from tictactoe.engine.compiled.board.shapes import MAKES_FORK, NO_FOUL
from tictactoe.engine.compiled.state import State
from tictactoe.engine.compiled.toolchain.compiler import compiled

CELL_BITS = 9
CELL_MASK = (1 << CELL_BITS) - 1
MOST_URGENT = 1 << 21

_CELLS_THAT_TWO_MOVES_CAN_SPOIL = 43
"""A mark bears on five cells each way along four lines; it and the fork take one each; and one must be left."""


@compiled
def in_reach(state: State, first: int, second: int) -> bool:
    """Whether one window holds both cells."""
    for direction in range(4):
        if state.line_of[first, direction] == state.line_of[second, direction] >= 0:
            apart = np.int64(state.place_on_line[first, direction]) - np.int64(state.place_on_line[second, direction])
            return bool(abs(apart) < state.win_length)
    return False


@compiled
def urgency_of(state: State, cell: int) -> int:
    """For two players: how likely the cell is to be the best, as a logarithm. Always above 0."""
    return int(state.urgency[state.code[state.turn, cell], 0] + state.urgency[state.code[1 - state.turn, cell], 1])


@compiled
def add_move(state: State, cell: int, urgency: int) -> None:
    height = state.height
    state.ranks[height, state.rank_count[height]] = urgency << CELL_BITS | cell
    state.rank_count[height] += 1


@compiled
def rank_live_cells(state: State) -> None:
    """For two players: all the cells but those that lie in nobody's open window.

    Playing one of those is a pass, and any other move is as good or better, unless a mark can hurt its owner.
    """
    height, seat, count = state.height, state.turn, 0
    for cell in range(state.cell_count):
        state.ranks[height, count] = urgency_of(state, cell) << CELL_BITS | cell
        is_live = state.code[seat, cell] | state.code[1 - seat, cell] | state.marks_can_hurt & (not state.owner[cell])
        count += is_live != 0
    state.rank_count[height] = count


@compiled
def rank_answers_to_fork(state: State) -> None:
    """For two players, when the other threatens a fork. Every move left out loses in four plies.

    A fork is stopped only on its own cell or on one of the winning cells that it would make, and it is delayed only by
    a four. Renju has two more ways, for which nothing is left out: to make the fork a foul, and to run out of moves.
    """
    seat = state.turn
    fork = find_playable(state, 1 - seat, MAKES_FORK)
    if state.has_fouls and (
        state.foul[state.code[0, fork]] != NO_FOUL
        if seat
        else not has_spare_cells(state, _CELLS_THAT_TWO_MOVES_CAN_SPOIL)
    ):
        rank_live_cells(state)
        return
    state.rank_count[state.height] = 0
    for maker in range(2):
        for index in range(list_fours(state, maker)):
            cell = int(state.fours[index])
            own = state.code[seat, cell]
            if maker == seat or (not own & own << 1 & 0x8888 and in_reach(state, fork, cell)):
                add_move(state, cell, urgency_of(state, cell))


@compiled
def promote(state: State, cell: int, urgency: int) -> None:
    height, wanted, bonus = state.height, np.int32(cell), np.int32(urgency << CELL_BITS)
    for index in range(state.rank_count[height] if cell >= 0 else 0):
        rank = state.ranks[height, index]
        state.ranks[height, index] = rank + bonus if np.int32(rank & CELL_MASK) == wanted else rank


@compiled
def strike_off(state: State, cell: int) -> int:
    """Returns the greatest urgency, that of the cell included."""
    height, wanted, best = state.height, np.int32(cell), np.int32(0)
    for index in range(state.rank_count[height]):
        rank = state.ranks[height, index]
        best = max(best, rank)
        state.ranks[height, index] = 0 if np.int32(rank & CELL_MASK) == wanted else rank
    return int(best >> CELL_BITS)


@compiled
def keep_likely_moves(state: State, widest_gap: int) -> None:
    """Shortens the list, for a node that will take many moves from it."""
    ranks, least, count = state.ranks[state.height], strike_off(state, -1) - widest_gap, 0
    for index in range(state.rank_count[state.height]):
        ranks[count] = rank = ranks[index]
        count += rank >> CELL_BITS >= least
    state.rank_count[state.height] = count


@compiled
def next_move(state: State) -> int:
    """Takes the best legal cell that is left, or -1. Most nodes try only a few, so this is quicker than sorting."""
    height, count = state.height, state.rank_count[state.height]
    while True:
        best = np.int32(0)
        for index in range(count):
            best = max(best, state.ranks[height, index])
        if not best:
            return -1
        for index in range(count):
            rank = state.ranks[height, index]
            state.ranks[height, index] = 0 if rank == best else rank
        cell, state.urgency_taken = int(best & CELL_MASK), int(best >> CELL_BITS)
        if not (state.has_fouls and state.turn == 0 and is_foul(state, cell)):
            return cell
