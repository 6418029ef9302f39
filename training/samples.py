"""What is kept of a game: its turns, one after another. The turns before one make its position."""

from typing import Any, NamedTuple

import numba
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from tictactoe.engine.compiled.state import Array
from tictactoe.rules.grid import Grid

SHARES = {
    Grid(15, 15, 5): 0.6,
    Grid(15, 15, 5, "renju"): 0.15,
    Grid(15, 15, 5, "exact"): 0.12,
    Grid(20, 20, 5): 0.08,
    Grid(11, 11, 5): 0.05,
}
"""Of the positions, how many come from each grid."""
GRIDS = tuple(SHARES)
LONGEST_GAME = 140
LIKED, WHOLE = 6, 255

TURN = np.dtype(
    [
        ("grid", "u1"),  # an index into GRIDS
        ("ply", "u1"),
        ("cell", "i2"),  # the one that was played
        ("liked", "i2", LIKED),  # the cells that the search liked, from the best down. -1 if every move loses
        ("shares", "u1", LIKED),  # how much, in parts of WHOLE
        ("chance", "i2"),  # that the mover wins, in parts of CERTAIN. A draw counts half
    ]
)
CERTAIN, UNSEARCHED = 1000, -1
"""The chance of a won position, and what stands for it in the opening and at a forced block."""
_TRUST_IN_THE_NEXT_SEARCH = 0.8


class Batch(NamedTuple):
    """A row for each position."""

    grids: Any
    plies: Any
    moves: Any
    """The last one first, and then -1."""
    liked: Any
    shares: Any
    chances: Any


@numba.njit(nogil=True)
def _blended_chances(turns: Array) -> Array:
    """Each chance, drawn towards what later searches found, as long as play followed the best moves."""
    chances, later = np.full(len(turns), np.nan, np.float32), np.nan
    for index in range(len(turns) - 1, -1, -1):
        turn = turns[index]
        if turn.chance != UNSEARCHED:
            chance = turn.chance / CERTAIN
            if turn.cell == turn.liked[0] and 0 < chance < 1 and not np.isnan(later):
                chance += _TRUST_IN_THE_NEXT_SEARCH * (later - chance)
            chances[index] = later = chance
        later = 1 - later if turn.ply else np.nan
    return chances


class Samples:
    """The searched positions of some games."""

    def __init__(self, turns: Array) -> None:
        self._turns, self._chances = turns, _blended_chances(turns)
        self._searched = np.flatnonzero(turns["chance"] != UNSEARCHED)
        self._moves_before = sliding_window_view(np.pad(turns["cell"], (LONGEST_GAME, 0)), LONGEST_GAME)

    def __len__(self) -> int:
        return len(self._searched)

    def __getitem__(self, numbers: Array) -> Batch:
        chosen = self._searched[numbers]
        turns = self._turns[chosen]
        grids, plies, liked = (turns[field].astype("i4") for field in ("grid", "ply", "liked"))
        moves = np.where(np.arange(LONGEST_GAME) < plies[..., None], self._moves_before[chosen, ::-1], -1)
        return Batch(grids, plies, moves, liked, turns["shares"] / np.float32(WHOLE), self._chances[chosen])
