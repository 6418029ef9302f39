"""The engine as the brain uses it: one searcher, on the calling thread, with fresh luck for each question."""

import secrets

from tictactoe.engine.bots import swap2
from tictactoe.engine.searcher import Searcher
from tictactoe.rules.position import Position


class Expert:
    def __init__(self) -> None:
        self._searcher = Searcher()

    def move(self, position: Position, seconds: float, nodes: int | None) -> int:
        return self._ready().choose(position, secrets.randbits(63), seconds, nodes)

    def level_stones(self, position: Position, count: int, seconds: float) -> list[int]:
        return swap2.level_stones(position, count, self._ready().solve, secrets.randbits(63), seconds)

    def chosen_seat(self, position: Position, may_add: bool, seconds: float) -> int | None:
        return swap2.chosen_seat(position, may_add, self._ready().solve, secrets.randbits(63), seconds)

    def interrupt(self) -> None:
        """Ends the search that is running. Any thread may call it."""
        self._searcher.interrupted = True

    def _ready(self) -> Searcher:
        self._searcher.interrupted = False
        return self._searcher
