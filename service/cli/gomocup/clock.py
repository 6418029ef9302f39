"""How long a brain may think, from the limits that its manager gives."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

_SPARE_MS = 25
"""For the search to notice its deadline, and the answer to reach the manager on a busy machine."""
_SHARE_OF_TURN = 0.9
_MOVES_TO_PLAN_FOR = 20


@dataclass
class Clock:
    """All in milliseconds."""

    timeout_turn: int = 5000
    timeout_match: int | None = None
    time_left: int | None = None
    spent: float = 0
    """In this game, for a manager that does not send `time_left`."""
    loading: float = 0
    """What the start of the process took, until the first turn has paid for it."""

    def new_game(self) -> None:
        self.time_left, self.spent = None, 0

    def seconds_to_think(self) -> float:
        allowed = self.timeout_turn - self.loading
        if self.timeout_match != 0:
            if self.time_left is not None:
                allowed = min(allowed, (self.time_left - self.loading) / _MOVES_TO_PLAN_FOR)
            elif self.timeout_match is not None:
                allowed = min(allowed, (self.timeout_match - self.spent - self.loading) / _MOVES_TO_PLAN_FOR)
        return max(0, allowed * _SHARE_OF_TURN - _SPARE_MS) / 1000

    def charge(self, seconds: float) -> None:
        cost, self.loading = seconds * 1000 + self.loading, 0
        self.spent += cost
        if self.time_left is not None:
            self.time_left -= round(cost)

    @contextmanager
    def turn(self) -> Iterator[float]:
        """Gives the seconds to think, and charges those that pass."""
        start = time.monotonic()
        yield self.seconds_to_think()
        self.charge(time.monotonic() - start)
