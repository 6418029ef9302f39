"""One connection on a thread of its own, so that the event loop never waits for the database."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Generic, TypeVar

import structlog

from service.game.errors import StorageUnavailable
from service.storage.database import Connection, Database, first_line

PATIENCE_SECONDS = 5.0
LARGEST_BATCH = 256

Job = TypeVar("Job")
Result = TypeVar("Result")

_log = structlog.get_logger()


class Lane:
    def __init__(self, database: Database, name: str) -> None:
        self._database = database
        self._name = name
        self._thread = ThreadPoolExecutor(1, f"storage-{name}")
        self._connection: Connection | None = None
        self._failing = False

    async def run(self, work: Callable[[Connection], Result], *, commit: bool = False) -> Result:
        """Does `work` on the connection; with `commit`, in one transaction that is on disk when this returns."""
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                result = await asyncio.get_running_loop().run_in_executor(self._thread, self._run, work, commit)
        except (self._database.failure, TimeoutError) as failure:
            if not self._failing:
                _log.error("storage unavailable", lane=self._name, reason=first_line(failure))
            self._failing = True
            raise StorageUnavailable("The database cannot be used right now: try again shortly.") from failure
        if self._failing:
            _log.info("storage recovered", lane=self._name)
            self._failing = False
        return result

    async def close(self) -> None:
        closed = asyncio.wrap_future(self._thread.submit(self._disconnect))
        self._thread.shutdown(wait=False)
        await asyncio.wait([closed], timeout=PATIENCE_SECONDS)

    def _run(self, work: Callable[[Connection], Result], commit: bool) -> Result:
        may_retry = self._connection is not None
        while True:
            try:
                connection = self._connection = self._connection or self._database.connect()
                if commit:
                    self._database.begin(connection)
                result = work(connection)
                if commit:
                    # A commit that fails may have gone through, so it is never repeated.
                    may_retry = False
                    connection.execute("COMMIT")
                return result
            except Exception as failure:
                # Closing rolls back, whatever state the connection is in.
                self._disconnect()
                if not (may_retry and self._database.is_worth_retrying(failure)):
                    raise
                may_retry = False

    def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            with suppress(self._database.failure):
                connection.close()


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
