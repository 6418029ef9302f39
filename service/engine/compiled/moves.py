"""The moves of a node, best first. A rank is an urgency with the cell in its low bits; 0 is a move not to be tried."""

import numpy as np

from service.engine.compiled.board import find_threat, list_fours
from service.engine.compiled.jit import inner
from service.engine.compiled.shapes import MAKES_FORK
from service.engine.compiled.state import State

CELL_BITS = 9
MOST_URGENT = 1 << 21


@inner
def in_reach(state: State, first: int, second: int) -> bool:
    """Whether one window holds both cells."""
    for direction in range(4):
        if state.line_of[first, direction] == state.line_of[second, direction] >= 0:
            apart = np.int64(state.place_on_line[first, direction]) - np.int64(state.place_on_line[second, direction])
            return bool(abs(apart) < state.win_length)
    return False


@inner
def urgency_of(state: State, cell: int) -> int:
    """For two players: how likely the cell is to be the best, as a logarithm. Always above 0."""
    return int(state.urgency[state.code[state.turn, cell], 0] + state.urgency[state.code[1 - state.turn, cell], 1])


@inner
def clear_ranks(state: State) -> None:
    height = state.height
    for cell in range(state.cell_count):
        state.ranks[height, cell] = 0


@inner
def rank_live_cells(state: State) -> None:
    """For two players: all the cells but those that lie in nobody's open window.

    Playing one of those is a pass, and since one more mark never hurts its owner, any other move is as good or better.
    """
    height, seat = state.height, state.turn
    for cell in range(state.cell_count):
        is_live = state.code[seat, cell] | state.code[1 - seat, cell]
        state.ranks[height, cell] = urgency_of(state, cell) << CELL_BITS | cell if is_live else 0


@inner
def rank_answers_to_fork(state: State) -> None:
    """For two players, when the other threatens a fork. Every move left out loses in four plies.

    A fork is stopped only on its own cell or on one of the winning cells that it would make, and it is delayed only by
    a four.
    """
    height, seat = state.height, state.turn
    fork = find_threat(state, 1 - seat, MAKES_FORK)
    clear_ranks(state)
    for maker in range(2):
        for index in range(list_fours(state, maker)):
            cell = state.fours[index]
            if maker == seat or in_reach(state, fork, cell):
                state.ranks[height, cell] = urgency_of(state, cell) << CELL_BITS | cell


@inner
def promote(state: State, cell: int, urgency: int) -> None:
    if cell >= 0 and state.ranks[state.height, cell]:
        state.ranks[state.height, cell] += urgency << CELL_BITS


@inner
def next_move(state: State) -> int:
    """Takes the best cell that is left, or -1. Most nodes try only a few, so this is quicker than sorting."""
    height, best = state.height, np.int32(0)
    for cell in range(state.cell_count):
        best = max(best, state.ranks[height, cell])
    if not best:
        return -1
    cell = int(best & (1 << CELL_BITS) - 1)
    state.ranks[height, cell] = 0
    return cell
