"""The work that goes on with nobody asking, under one supervisor."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

import structlog

from service.game.errors import Busy, StorageUnavailable

RESTART_SECONDS = 1.0
PROBATION_SECONDS = 5.0

BackgroundTask = Callable[[], Awaitable[object]]

_log = structlog.get_logger()


class BackgroundTasks:
    """Each runs until it is cancelled. One that ends is started again, and counts as failing until it has lasted."""

    def __init__(self, **background_tasks: BackgroundTask) -> None:
        self._background_tasks = background_tasks
        self._failing: set[str] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        tasks = [asyncio.create_task(self._supervise(name, task)) for name, task in self._background_tasks.items()]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    def require_running(self) -> None:
        if self._failing:
            raise Busy(f"Background work is failing ({', '.join(sorted(self._failing))}): see the server's log.")

    async def _supervise(self, name: str, task: BackgroundTask) -> None:
        while True:
            probation = asyncio.get_running_loop().call_later(PROBATION_SECONDS, self._failing.discard, name)
            try:
                await task()
                raise RuntimeError("It returned.")
            except Exception:
                _log.exception("a background task failed", task=name)
            finally:
                probation.cancel()
            self._failing.add(name)
            await asyncio.sleep(RESTART_SECONDS)


def every(seconds: float, task: BackgroundTask) -> BackgroundTask:
    """A round that finds the database away, or a queue full, is simply missed."""

    async def repeat() -> None:
        while True:
            with suppress(StorageUnavailable, Busy):
                await task()
            await asyncio.sleep(seconds)

    return repeat
