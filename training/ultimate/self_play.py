"""Games of the search against itself, as positions with the mover's chance of winning."""

import math
from collections.abc import Iterator
from itertools import islice
from random import Random

import numpy as np

from tictactoe.engine.compiled.entry_points import advance_ultimate, deepen_ultimate, note_ultimate_features
from tictactoe.engine.compiled.state import MAX_GUESS, WIN, Array, State
from tictactoe.engine.compiled.ultimate.layout import PLAYABLE, VALUE_UNIT, clear_board
from tictactoe.engine.limits import UNLIMITED

SAMPLE = np.dtype([("features", "<i8", 9), ("chance", "f4")])

_SHARE_BY_MAJORITY = 0.8
_LONGEST_OPENING = 8
_CARELESS_MOVES = 0.07
"""A search meets far more careless moves than a game does."""
_TRUST_IN_THE_NEXT_SEARCH = 0.7


def _any_move(state: State, dice: Random) -> int:
    position = state.positions[0].tolist()
    boards = [board for board in range(9) if position[PLAYABLE] >> board & 1]
    return dice.choice([16 * board + at for board in boards for at in range(9) if not position[board] >> at & 0x201])


def _turns(state: State, dice: Random, nodes: int) -> Iterator[tuple[list[int], float, bool]]:
    """Each position's features, the chance that the search gave it, and whether a careless move followed."""
    clear_board(state, dice.random() < _SHARE_BY_MAJORITY)
    state.generation += 1
    state.deadline_ns, state.node_limit = UNLIMITED, nodes
    opening, ply = dice.randint(1, _LONGEST_OPENING), 0
    while state.positions[0, PLAYABLE]:
        state.nodes = state.stopped = 0
        value = deepen_ultimate(state, 1, 60)
        if abs(value) >= WIN - 1:  # the search never asks the network about such a position
            return
        is_careless = ply < opening or dice.random() < _CARELESS_MOVES
        chance = float(value > 0) if abs(value) > MAX_GUESS else (1 + math.tanh(value / (2 * VALUE_UNIT))) / 2
        note_ultimate_features(state)
        yield state.features.tolist(), chance, is_careless
        advance_ultimate(state, _any_move(state, dice) if is_careless else int(state.best))
        ply += 1


def _samples(state: State, dice: Random, nodes: int) -> Iterator[tuple[list[int], float]]:
    """A position's chance is drawn towards what later searches found, as far as play followed the best moves."""
    while True:
        later = None
        for features, chance, is_careless in reversed(list(_turns(state, dice, nodes))):
            if later is not None and not is_careless and 0 < chance < 1:
                chance += _TRUST_IN_THE_NEXT_SEARCH * (1 - later - chance)
            later = chance
            yield features, chance


def play_games(state: State, seed: str, positions: int, nodes: int) -> Array:
    return np.fromiter(islice(_samples(state, Random(seed), nodes), positions), SAMPLE, positions)
