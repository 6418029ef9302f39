"""Gathers jobs that arrive while others are under way."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from service.game.errors import StorageUnavailable

LARGEST_BATCH = 256

Job = TypeVar("Job")
Result = TypeVar("Result")


class Batches(Generic[Job, Result]):
    """Hands all the jobs that gathered meanwhile to `run` at once, so that they share one trip and one commit.

    A job is carried out even if whoever submitted it stops waiting.
    """

    def __init__(self, run: Callable[[Sequence[Job]], Awaitable[Sequence[Result]]]) -> None:
        self._run = run
        self._waiting: list[tuple[Job, asyncio.Future[Result]]] = []
        self._task: asyncio.Task[None] | None = None

    def submit(self, job: Job) -> asyncio.Future[Result]:
        future: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, future))
        self._task = self._task or asyncio.create_task(self._drain())
        return future

    async def finish(self) -> None:
        if self._task:
            await self._task

    async def _drain(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting[:LARGEST_BATCH], self._waiting[LARGEST_BATCH:]
                try:
                    results = await self._run([job for job, _ in batch])
                except Exception as failure:
                    if isinstance(failure, StorageUnavailable):
                        # Those behind would only wait as long for the same answer.
                        batch, self._waiting = batch + self._waiting, []
                    for _, future in batch:
                        if not future.done():
                            future.set_exception(failure)
                else:
                    for (_, future), result in zip(batch, results, strict=True):
                        if not future.done():
                            future.set_result(result)
        finally:
            self._task = None
