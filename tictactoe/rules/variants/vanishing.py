"""Tic-tac-toe with three marks each, which is also called infinite or disappearing."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

from tictactoe.rules.variants.variant import EMPTY, Variant

if TYPE_CHECKING:
    from tictactoe.rules.position import Position

_MOST_MARKS = 6
_MOST_PLIES = 200
_REPETITIONS = 3
_TURN, _FLIP = (bytes.maketrans(bytes(range(9)), bytes(map(int, image))) for image in ("258147036", "210543876"))
_IMAGES = [*accumulate([bytes(range(256)), _TURN, _TURN, _TURN, _FLIP, _TURN, _TURN, _TURN], bytes.translate)]
"""Where each turn and flip of the board puts its cells, beginning with none."""


class Order(NamedTuple):
    cells: bytes = b""
    """Those with marks, oldest first."""
    earlier: tuple[bytes, ...] = ()
    """The same before each move so far."""
    is_drawn: bool = False


class Vanishing(Variant):
    name = "vanishing"
    rule = "Each player has at most three marks. Place a fourth and your oldest vanishes, before lines count."
    first_state = Order()
    fixed_side = 3

    def play(self, position: Position, cell: int) -> Position:
        before, seat, board = position.state, position.turn, bytearray(position.cells)
        board[cell] = seat + 1
        if len(before.cells) == _MOST_MARKS:
            board[before.cells[0]] = EMPTY
        cells, order = bytes(board), (before.cells + bytes([cell]))[-_MOST_MARKS:]
        earlier = (*before.earlier, before.cells)
        # Every second one, since in the others the same cells would be the other player's.
        is_drawn = len(earlier) == _MOST_PLIES or earlier[-2::-2].count(order) + 1 == _REPETITIONS
        line = self.winning_cells(position.grid, cells, cell, seat)
        return position.then(cells, seat if line else None, line, Order(order, earlier, is_drawn))

    def legal_cells(self, position: Position) -> list[int]:
        return position.empty_cells() if self.has_move(position) else []

    def has_move(self, position: Position) -> bool:
        return not position.state.is_drawn

    def ply(self, position: Position) -> int:
        return len(position.state.earlier)

    def most_plies_left(self, position: Position) -> int:
        return _MOST_PLIES - self.ply(position)

    def keys(self, position: Position) -> Sequence[Hashable]:
        return list(map(position.state.cells.translate, _IMAGES))

    def vanishes_next(self, position: Position) -> int | None:
        order: bytes = position.state.cells
        return order[0] if len(order) == _MOST_MARKS and not position.is_over else None

    def planes(self, position: Position) -> Sequence[Sequence[int]]:
        """Each player's newest mark, and each one's second newest."""
        return position.state.cells[-2:], position.state.cells[-4:-2]

    def remark(self, position: Position, marks: Sequence[str]) -> str:
        cell = self.vanishes_next(position)
        return "" if cell is None else f"{marks[position.turn]}'s mark on {position.grid.name_of(cell)} vanishes next."

    def effect(self, position: Position, cell: int, marks: Sequence[str]) -> str:
        gone = self.vanishes_next(position)
        return "" if gone is None else f"gave up {position.grid.name_of(gone)}"
