"""Work that is too slow for the event loop and is no search: painting a picture, reading a record."""

from collections.abc import Callable
from typing import TypeVar

from service.engine.scheduling.pool import Pool
from service.game.errors import Busy

Result = TypeVar("Result")

_SECONDS_A_JOB = 0.25


class _Worker:
    interrupted = False
    """Never looked at: every job is short."""


class WorkerPool:
    """One thread, which callers share as they share the engine's."""

    def __init__(self) -> None:
        self._pool = Pool(1, lambda _: _Worker())

    async def run(self, work: Callable[[], Result]) -> Result:
        try:
            return await self._pool.run(lambda _: work(), _SECONDS_A_JOB)
        except Busy:
            raise Busy("Too many pictures and records are waiting: try again in a moment.") from None

    def close(self) -> None:
        self._pool.close()
