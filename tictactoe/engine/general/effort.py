"""The work of one search in plain Python, counted in moves tried."""

import time
from collections.abc import Callable

from tictactoe.engine.analysis.reports import Unfinished
from tictactoe.engine.limits import Limit, part_way_to
from tictactoe.rules.position import Position

_MOVES_BETWEEN_RESTS = 128


class Effort:
    def __init__(self, position: Position, is_interrupted: Callable[[], bool] = bool) -> None:
        self._play, self._is_interrupted = position.variant.play, is_interrupted
        self.nodes = 0
        self._limit = Limit()

    def allow(self, limit: Limit, share: float = 1) -> None:
        """Lets the work go on for this share of what is left until the limit."""
        nodes = self.nodes + int((limit.nodes - self.nodes) * share)
        self._limit = Limit(part_way_to(limit.deadline_ns, share), nodes)

    def play(self, position: Position, cell: int) -> Position:
        """Raises `Unfinished` at the limit."""
        self.nodes += 1
        if self.nodes % _MOVES_BETWEEN_RESTS == 0:
            time.sleep(0)  # hands over Python's lock, for which an event loop would otherwise wait 5 ms each time
            deadline, nodes = self._limit
            if self.nodes >= nodes or time.monotonic_ns() >= deadline or self._is_interrupted():
                raise Unfinished
        return self._play(position, cell)
