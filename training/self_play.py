"""Games of the engine against itself, with what the search made of each position."""

import math
from random import Random

import numba
import numpy as np
from numpy.random import Generator

from tictactoe.engine.compiled.board.legality import find_playable, has_fork, may_play
from tictactoe.engine.compiled.board.lines import pop, push, threats
from tictactoe.engine.compiled.board.shapes import MAKES_FIVE
from tictactoe.engine.compiled.evaluation.network_layout import Array
from tictactoe.engine.compiled.evaluation.weights import SCORE_UNIT
from tictactoe.engine.compiled.loading import load
from tictactoe.engine.compiled.search import table
from tictactoe.engine.compiled.search.alpha_beta import search
from tictactoe.engine.compiled.search.fours import LEAF_FOURS_DEPTH, win_by_fours
from tictactoe.engine.compiled.search.moves import next_move, rank_live_cells
from tictactoe.engine.compiled.search.values import PLY
from tictactoe.engine.compiled.state import MAX_GUESS, State
from tictactoe.engine.limits import UNLIMITED
from tictactoe.rules.position import Position
from training.samples import CERTAIN, LONGEST_GAME, SHARES, TURN, UNSEARCHED

_LOPSIDED, _SHARE_OF_LOPSIDED_OPENINGS, _NODES_FOR_AN_OPENING = 0.25, 0.15, 100
_CARELESS_MOVES, _CARELESS_WIDTH = 0.1, 10
"""A search meets far more careless moves than a game does."""
_MOST_TURNS_TO_A_SEARCH = 8


@numba.njit(nogil=True)
def _think(state: State, nodes: int) -> tuple[int, float]:
    """The best cell (-1 if there is none) and its chance, by deepening until about so many nodes are spent."""
    state.nodes, state.stopped, state.node_limit, state.deadline_ns = 0, 0, 3 * nodes, UNLIMITED
    if not has_fork(state, 1 - state.turn) and win_by_fours(state, LEAF_FOURS_DEPTH, -1, True):
        return state.winning_cell, 1.0
    cell, value = -1, 0
    for plies in range(1, 40):
        found = search(state, -MAX_GUESS - 1, MAX_GUESS + 1, plies * PLY)
        if state.stopped:
            break
        cell, value = table.move_of(table.recall(state, table.GUESSES)), found
        if abs(value) > MAX_GUESS or 4 * state.nodes > 3 * nodes:
            break
    return -1 if value < -MAX_GUESS else cell, (1 + math.tanh(value / (2 * SCORE_UNIT))) / 2


@numba.njit(nogil=True)
def _plausible_cell(state: State, rank: int) -> int:
    rank_live_cells(state)
    for _ in range(rank):
        next_move(state)
    return next_move(state)


@numba.njit(nogil=True)
def _play_game(state: State, dice: Generator, nodes: int, turns: Array) -> int:
    """Fills in the turns until the game is as good as over. Returns how many of them were searched."""
    opening, side, searched = 2 + int(5 * dice.random()), 5 + int(6 * dice.random()), 0
    top, left = int((state.rows - side + 1) * dice.random()), int((state.columns - side + 1) * dice.random())
    for ply, turn in enumerate(turns):
        seat, blocks = state.turn, threats(state, 1 - state.turn, MAKES_FIVE)
        if threats(state, seat, MAKES_FIVE) or blocks > 1 or (not blocks and has_fork(state, seat)):
            break
        turn.ply, turn.best, turn.chance = ply, -1, UNSEARCHED
        if blocks:
            turn.cell = find_playable(state, 1 - seat, MAKES_FIVE)
        elif ply < opening:
            turn.cell = (top + int(side * dice.random())) * state.columns + left + int(side * dice.random())
        else:
            is_checked = ply == opening and dice.random() > _SHARE_OF_LOPSIDED_OPENINGS
            if is_checked and abs(_think(state, _NODES_FOR_AN_OPENING)[1] - 0.5) > _LOPSIDED:
                break
            turn.best, chance = _think(state, nodes)
            turn.cell, turn.chance = turn.best, round(chance * CERTAIN)
            if turn.best < 0:
                turn.cell = _plausible_cell(state, 0)
            elif dice.random() < _CARELESS_MOVES:  # and seldom far down the list
                turn.cell = _plausible_cell(state, int(_CARELESS_WIDTH * dice.random() ** 2) + 1)
        if turn.cell < 0 or state.owner[turn.cell] or not may_play(state, seat, turn.cell):
            break
        push(state, turn.cell)
        searched += turn.chance != UNSEARCHED
    return searched


@numba.njit(nogil=True)
def _play_games(state: State, dice: Generator, positions: int, nodes: int, turns: Array) -> int:
    """Returns how many turns that made. It is compiled whole, so that threads do not queue for Python's lock."""
    count = 0
    while positions > 0 and count + LONGEST_GAME <= len(turns):
        state.generation += 1
        searched = _play_game(state, dice, nodes, turns[count : count + LONGEST_GAME])
        positions -= searched
        count += state.height if searched else 0
        while state.height:
            pop(state)
    return count


def play_games(state: State, seed: str, positions: int, nodes: int) -> Array:
    """The turns of whole games, until at least so many positions have been searched."""
    dice, games = np.random.default_rng(Random(seed).getrandbits(64)), []
    for number, (grid, share) in enumerate(SHARES.items()):
        load(state, Position.empty(grid))
        turns = np.zeros(_MOST_TURNS_TO_A_SEARCH * positions + LONGEST_GAME, TURN)
        turns["grid"] = number
        games.append(turns[: _play_games(state, dice, math.ceil(share * positions), nodes, turns)])
    return np.concatenate(games)
