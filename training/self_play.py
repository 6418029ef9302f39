"""Games of the engine against itself, with what the search made of each position."""

import math
from random import Random
from typing import Any

import numba
import numpy as np
from numpy.random import Generator

from tictactoe.engine.compiled.board.legality import find_playable, has_fork, may_play
from tictactoe.engine.compiled.board.lines import pop, push, threats
from tictactoe.engine.compiled.board.shapes import MAKES_FIVE
from tictactoe.engine.compiled.evaluation.network import network_value
from tictactoe.engine.compiled.evaluation.network_layout import Array
from tictactoe.engine.compiled.evaluation.weights import SCORE_UNIT
from tictactoe.engine.compiled.loading import load
from tictactoe.engine.compiled.search.best_first import clear_tree, node_here, visit
from tictactoe.engine.compiled.search.fours import LEAF_FOURS_DEPTH, win_by_fours
from tictactoe.engine.compiled.search.moves import next_move, rank_live_cells
from tictactoe.engine.compiled.search.tree import best_edge, score_of_value, value_of_score
from tictactoe.engine.compiled.state import MAX_EDGES, MAX_NODES, State
from tictactoe.engine.limits import UNLIMITED
from tictactoe.rules.position import Position
from training.samples import CERTAIN, LIKED, LONGEST_GAME, SHARES, TURN, UNSEARCHED, WHOLE

_LOPSIDED, _SHARE_OF_LOPSIDED_OPENINGS, _NODES_FOR_AN_OPENING = 0.25, 0.15, 100
_CARELESS_MOVES, _CARELESS_WIDTH = 0.1, 10
"""A search meets far more careless moves than a game does."""
_MOST_TURNS_TO_A_SEARCH = 8
_MOST_TRIES = 4
"""A search goes on for so many times its nodes while every move that it has tried loses."""


@numba.njit(nogil=True)
def _think(state: State, nodes: int, turn: Any) -> None:
    """Notes what so many nodes make of the position, on top of what the game's earlier searches found below it."""
    state.nodes, state.stopped, state.node_limit, state.deadline_ns = 0, 0, UNLIMITED, UNLIMITED
    turn.liked[:], turn.shares[:] = -1, 0
    if win_by_fours(state, LEAF_FOURS_DEPTH, -1, True):
        turn.liked[0], turn.shares[0], turn.chance = state.winning_cell, WHOLE, CERTAIN
        return
    if 2 * state.edge_count > MAX_EDGES or 2 * state.node_count > MAX_NODES:
        clear_tree(state)
    number = node_here(state, value_of_score(network_value(state)))
    node, best = state.tree[number], -1
    while best < 0 and not node.proof and state.nodes < _MOST_TRIES * nodes:
        state.stopped, state.node_limit = 0, state.nodes + nodes
        visit(state, number, UNLIMITED)
        best = best_edge(state, number)
    best = best_edge(state, number)
    score = node.proof or score_of_value(node.value if best < 0 else state.edges[best].value)
    turn.chance = round(CERTAIN * (1 + math.tanh(score / (2 * SCORE_UNIT))) / 2)
    if best >= 0:
        _note_liked(state.edges[node.first : node.end], best - node.first, turn)


@numba.njit(nogil=True)
def _note_liked(edges: Array, best: int, turn: Any) -> None:
    """The best edge gets half, and the rest goes by visits."""
    weights = np.zeros(len(edges))
    for index, edge in enumerate(edges):
        weights[index] = 0 if edge.proof or edges[best].proof else edge.visits
    weights[best] += weights.sum() + 1
    total = weights.sum()
    for place in range(min(LIKED, len(edges))):
        index = int(weights.argmax())
        turn.liked[place], turn.shares[place] = edges[index].cell, round(WHOLE * weights[index] / total)
        weights[index] = 0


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
        turn.ply, turn.chance = ply, UNSEARCHED
        if blocks:
            turn.cell = find_playable(state, 1 - seat, MAKES_FIVE)
        elif ply < opening:
            turn.cell = (top + int(side * dice.random())) * state.columns + left + int(side * dice.random())
        else:
            if ply == opening and dice.random() > _SHARE_OF_LOPSIDED_OPENINGS:
                _think(state, _NODES_FOR_AN_OPENING, turn)
                if abs(turn.chance / CERTAIN - 0.5) > _LOPSIDED:
                    break
            _think(state, nodes, turn)
            turn.cell = turn.liked[0]
            if turn.cell < 0:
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
        clear_tree(state)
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
