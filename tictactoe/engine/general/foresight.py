"""What can be seen of any game by trying a move and the replies to it."""

import numpy as np
from numpy.typing import NDArray

from tictactoe.engine.lazy import lazy_property
from tictactoe.rules.position import Position

_MOST_MOVES_FOR_REPLIES = 100
"""With more legal cells than this, trying every reply to each would outlast the time to think."""


class Foresight:
    """It also stands in for `Threats` and `Survey` in a review. Nobody can pass, so it knows no standing threat."""

    against = blocks = threat = ()

    def __init__(self, position: Position) -> None:
        self.position = position

    @lazy_property
    def _winners(self) -> dict[int, int | None]:
        position, play = self.position, self.position.variant.play
        return {cell: play(position, cell).winner for cell in ([] if position.is_over else position.legal_cells())}

    @lazy_property
    def wins(self) -> list[int]:
        return [cell for cell, winner in self._winners.items() if winner == self.position.turn]

    @property
    def quick_win(self) -> tuple[int, ...]:
        return tuple(self.wins[:1])

    @lazy_property
    def safe(self) -> list[int]:
        """The moves that neither lose on the spot, nor allow a reply that wins."""
        return [cell for cell in self._winners if self._is_safe(cell)]

    @property
    def defences(self) -> list[int]:
        return self.safe if len(self.safe) < len(self._winners) else []

    def forks(self) -> list[int]:
        """The moves that leave the rival no safe one."""
        replies = {cell: self._after(cell) for cell in self.safe if len(self._winners) <= _MOST_MOVES_FOR_REPLIES}
        return [
            cell for cell, rival in replies.items() if rival._winners and not any(map(rival._is_safe, rival._winners))
        ]

    def scores(self) -> NDArray[np.float64]:
        """It can only tell the moves that lose on the spot from the rest."""
        scores = np.zeros(self.position.grid.cell_count)
        scores[[cell for cell, winner in self._winners.items() if winner == 1 - self.position.turn]] = -1
        return scores

    def _is_safe(self, cell: int) -> bool:
        if (winner := self._winners[cell]) is not None:
            return winner == self.position.turn
        return len(self._winners) > _MOST_MOVES_FOR_REPLIES or not self._after(cell).wins

    def _after(self, cell: int) -> "Foresight":
        return Foresight(self.position.variant.play(self.position, cell))
