"""The engine as the brain uses it: one searcher, on the calling thread, with fresh luck for each question."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from tictactoe.engine.bots import swap2
from tictactoe.engine.searcher import Searcher
from tictactoe.rules.position import Position


class Expert:
    """A stop is heard on another thread, perhaps before the search that it is meant for has begun."""

    def __init__(self) -> None:
        self._searcher = Searcher()
        self._stops_heard = self._stops_reached = 0
        self._has_ended = False

    def move(self, position: Position, seconds: float, nodes: int | None) -> int:
        with self._searching() as searcher:
            return searcher.choose(position, secrets.randbits(63), seconds, nodes)

    def level_stones(self, position: Position, count: int, seconds: float) -> list[int]:
        with self._searching() as searcher:
            return swap2.level_stones(position, count, searcher.solve, secrets.randbits(63), seconds)

    def chosen_seat(self, position: Position, may_add: bool, seconds: float) -> int | None:
        with self._searching() as searcher:
            return swap2.chosen_seat(position, may_add, searcher.solve, secrets.randbits(63), seconds)

    def stop(self, *, for_good: bool) -> None:
        """Cuts every search short until `reach_stop`. After a stop for good, they raise EOFError."""
        self._has_ended = for_good
        self._stops_heard += 1
        self._searcher.interrupted = True

    def reach_stop(self) -> None:
        """Every command that came before a stop has now been answered."""
        self._stops_reached += 1

    @contextmanager
    def _searching(self) -> Iterator[Searcher]:
        self._searcher.interrupted = False  # first, so that a stop which is heard in between is not undone
        if self._stops_heard > self._stops_reached:
            self._searcher.interrupted = True
        yield self._searcher
        if self._has_ended:
            raise EOFError
