"""The position at the root of the compiled search."""

from functools import cache
from pathlib import Path

import numpy as np

from tictactoe.engine.compiled.entry_points import advance_ultimate, deepen_ultimate
from tictactoe.engine.compiled.state import State
from tictactoe.engine.compiled.ultimate.layout import (
    ALL,
    CLOSED,
    PLAYABLE,
    SYMMETRIES,
    TURN,
    Network,
    clear_board,
)
from tictactoe.engine.limits import Limit
from tictactoe.rules.position import Position

NETWORK_FILE = Path(__file__).with_name("network.npz")
DEEPEST = 120
"""In plies. So deep a search sees every game to its end, though it shortens some lines. The table holds no more."""

_BOARD_AND_PLACE = np.array([(row // 3 * 3 + at // 3, row % 3 * 3 + at % 3) for row in range(9) for at in range(9)])
_MOVES_OF_CELLS: list[list[int]] = (SYMMETRIES[:, _BOARD_AND_PLACE] @ (16, 1)).tolist()


def read_network(file: Path) -> Network:
    with np.load(file) as arrays:
        return Network(*(arrays[name] for name in Network._fields))


@cache
def released_network() -> Network:
    return read_network(NETWORK_FILE)


class Root:
    """The network is not quite symmetric, so luck turns the board, and that is what makes games differ."""

    def __init__(self, state: State, position: Position, luck: int, limit: Limit) -> None:
        self.state, self._moves = state, _MOVES_OF_CELLS[luck % len(SYMMETRIES)]
        clear_board(state, position.variant.name == "ultimate_majority")
        self._row = row = state.positions[0]
        for move, mark in zip(self._moves, position.cells, strict=True):
            if mark and not row[CLOSED] >> (move >> 4) & 1:
                row[TURN] = mark - 1
                advance_ultimate(state, move)
        row[TURN], row[PLAYABLE] = (
            position.turn,
            ALL & sum({1 << (self._moves[at] >> 4) for at in position.legal_cells()}),
        )
        self._start = row.copy()
        self.allow(limit)

    def allow(self, limit: Limit) -> None:
        self.state.deadline_ns, self.state.node_limit = limit
        self.state.nodes = self.state.stopped = 0

    def after(self, cell: int) -> None:
        """Goes to the position after one move from the start."""
        self._row[:] = self._start
        self.play(cell)

    def play(self, cell: int) -> None:
        advance_ultimate(self.state, self._moves[cell])

    def search(self, first: int, last: int) -> int:
        """The value for the player to move, after searches of each of these depths."""
        return deepen_ultimate(self.state, first, last)

    def standing(self) -> int:
        return self.search(1, 0)

    @property
    def best(self) -> int:
        return self._moves.index(self.state.best)

    @property
    def is_full(self) -> bool:
        return not self._row[PLAYABLE]

    @property
    def empties(self) -> int:
        """In the open boards."""
        return sum((ALL & ~(marks | marks >> 9)).bit_count() for marks in self._row[:9].tolist())
