"""Work that is too slow for the event loop and is no search: whatever grows with a game or a list."""

import sys
import time
from collections.abc import Callable
from typing import TypeVar

from service.engine.scheduling.pool import Pool
from service.game.errors import Busy
from service.play.child_process import ChildProcess

Result = TypeVar("Result")

LONG_JOB_SECONDS = 0.25
LONG_GAME_MOVES = 64
"""A shorter game is read or checked in less time than the trip to a thread takes."""

# A move needs Python's lock a dozen times, and by default would wait 5 ms for it each time.
_SWITCH_SECONDS = 0.0001
_LONGEST_REST_SECONDS = 0.02


class _Worker:
    interrupted = False
    """Never looked at: every job is short."""
    _rested_at = 0.0

    def perform(self, work: Callable[[], Result]) -> Result:
        """Rests for as long as it has worked, so that in a flood the event loop has Python's lock half the time."""
        time.sleep(max(self._rested_at - time.monotonic(), 0))
        usual, start = sys.getswitchinterval(), time.monotonic()
        sys.setswitchinterval(_SWITCH_SECONDS)
        try:
            return work()
        finally:
            sys.setswitchinterval(usual)
            now = time.monotonic()
            self._rested_at = now + min(now - start, _LONGEST_REST_SECONDS)


class WorkerPool:
    """One thread, which callers share as they share the engine's."""

    def __init__(self) -> None:
        self._pool = Pool(1, lambda _: _Worker())
        self.child = ChildProcess()
        """For the jobs on this pool's thread."""

    async def run(self, work: Callable[[], Result], seconds: float = 0.005) -> Result:
        """`seconds` is about how long it takes. Short jobs go first."""
        try:
            return await self._pool.run(lambda worker: worker.perform(work), seconds)
        except Busy:
            raise Busy("Too many pictures, records and lists are waiting: try again in a moment.") from None

    def close(self) -> None:
        self._pool.close()
        self.child.close()
