"""Games of the engine against itself, as positions with what the search made of each."""

import math
from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import Any, NamedTuple

import numba
import numpy as np
from numpy.typing import NDArray

from tictactoe.engine.compiled.board.legality import find_playable, has_fork, may_play
from tictactoe.engine.compiled.board.lines import push, threats
from tictactoe.engine.compiled.board.shapes import MAKES_FIVE
from tictactoe.engine.compiled.evaluation.weights import SCORE_UNIT
from tictactoe.engine.compiled.loading import load
from tictactoe.engine.compiled.search import table
from tictactoe.engine.compiled.search.alpha_beta import search
from tictactoe.engine.compiled.search.fours import win_by_fours
from tictactoe.engine.compiled.search.moves import next_move, rank_live_cells
from tictactoe.engine.compiled.search.values import PLY
from tictactoe.engine.compiled.state import MAX_GUESS, State
from tictactoe.engine.limits import UNLIMITED
from tictactoe.rules.position import Position
from training.samples import FREESTYLE, RENJU, SAMPLE

_SHARE_OF_RENJU = 0.15
_LONGEST_GAME = 110
_LOPSIDED, _SHARE_OF_LOPSIDED_OPENINGS = 0.25, 0.15
_CARELESS_MOVES, _CARELESS_WIDTH = 0.1, 10
"""A search meets far more careless moves than a game does."""
_TRUST_IN_THE_NEXT_SEARCH = 0.7


class _Turn(NamedTuple):
    sample: tuple[NDArray[np.uint16], int, NDArray[np.int16], int] | None
    chance: float | None
    is_careless: bool


@numba.njit(nogil=True)
def _think(state: State, nodes: int) -> tuple[int, int]:
    """The best cell (-1 if there is none) and its value, by deepening until about so many nodes are spent."""
    state.nodes, state.stopped, state.node_limit, state.deadline_ns = 0, 0, 3 * nodes, UNLIMITED
    if not has_fork(state, 1 - state.turn) and win_by_fours(state, 15, -1, True):
        return state.winning_cell, MAX_GUESS + 1
    cell, value = -1, 0
    for plies in range(1, 40):
        found = search(state, -MAX_GUESS - 1, MAX_GUESS + 1, plies * PLY)
        if state.stopped:
            break
        cell, value = table.move_of(table.recall(state, table.GUESSES)), found
        if abs(value) > MAX_GUESS or 4 * state.nodes > 3 * nodes:
            break
    return cell, value


@numba.njit(nogil=True)
def _plausible_cell(state: State, rank: int) -> int:
    rank_live_cells(state)
    for _ in range(rank):
        next_move(state)
    return next_move(state)


@numba.njit(nogil=True)
def _play(state: State, cell: int) -> int:
    """Also blocks every four that follows. Returns how many moves that made, or 0 if the game is as good as over."""
    moves = 0
    while cell >= 0 and may_play(state, state.turn, cell):
        push(state, cell)
        moves += 1
        if threats(state, state.turn, MAKES_FIVE) or threats(state, 1 - state.turn, MAKES_FIVE) > 1:
            return 0
        cell = find_playable(state, 1 - state.turn, MAKES_FIVE)
    return 0 if cell >= 0 or has_fork(state, state.turn) else moves


def _turns(state: State, dice: Random, nodes: int) -> Iterator[_Turn]:
    grid = RENJU if dice.random() < _SHARE_OF_RENJU else FREESTYLE
    load(state, Position.empty(grid))
    state.generation += 1
    side = dice.randint(5, 10)
    top, left = dice.randint(0, grid.rows - side), dice.randint(0, grid.columns - side)
    patch = [grid.cell_at((top + row, left + column)) for row in range(side) for column in range(side)]
    if not all(_play(state, cell) == 1 for cell in dice.sample(patch, dice.randint(2, 6))):
        return
    opening = int(state.height)
    while (height := int(state.height)) < _LONGEST_GAME:
        best, value = _think(state, nodes)
        chance = (1 + math.tanh(value / (2 * SCORE_UNIT))) / 2
        if height == opening and abs(chance - 0.5) > _LOPSIDED and dice.random() > _SHARE_OF_LOPSIDED_OPENINGS:
            return
        codes = state.code[[state.turn, 1 - state.turn], : grid.cell_count]
        role, recent = state.has_fouls * (1 + state.turn), state.path[[height - 1, height - 2]]
        is_lost = value < -MAX_GUESS
        is_careless = best < 0 or dice.random() < _CARELESS_MOVES
        yield _Turn((codes, role, recent, -1 if is_lost else best), chance, is_careless)
        # A careless move is seldom far down the list; a lost position tries the first.
        rank = 0 if best < 0 else int(_CARELESS_WIDTH * dice.random() ** 2) + 1
        moves = _play(state, _plausible_cell(state, rank) if is_careless else best)
        if not moves:
            return
        yield from [_Turn(None, None, False)] * (moves - 1)


def _samples(state: State, dice: Random, nodes: int) -> Iterator[tuple[Any, ...]]:
    """A position's chance is drawn towards what later searches found, as far as play followed the best moves."""
    while True:
        later: float | None = None
        for sample, chance, is_careless in reversed(list(_turns(state, dice, nodes))):
            later = None if later is None or is_careless else 1 - later
            if sample is None or chance is None:
                continue
            if later is not None and 0 < chance < 1:
                chance += _TRUST_IN_THE_NEXT_SEARCH * (later - chance)
            later = chance
            yield (*sample, chance)


def play_games(state: State, seed: str, positions: int, nodes: int) -> NDArray[np.void]:
    return np.fromiter(islice(_samples(state, Random(seed), nodes), positions), SAMPLE, positions)
