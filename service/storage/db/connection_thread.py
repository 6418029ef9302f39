"""One connection on a thread of its own, so that the event loop never waits for the database."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar

import structlog

from service.game.errors import StorageUnavailable
from service.storage.db.database import WAYS_TO_MAKE_ROOM, Connection, Database, DiskFull, first_line

PATIENCE_SECONDS = 5.0

Result = TypeVar("Result")

_UNAVAILABLE = "The database cannot be used right now: try again shortly."
_OUT_OF_ROOM = "The database's disk is full, so nothing can be changed until the server's operator makes room."

_log = structlog.get_logger()


class ConnectionThread:
    """Does one piece of work at a time. A connection that does not answer in time is replaced, thread and all."""

    def __init__(self, database: Database, name: str) -> None:
        self._database = database
        self._name = name
        self._link: _Link | None = None
        self._failing = False
        self._out_of_room = False

    async def run(self, work: Callable[[Connection], Result], *, commit: bool = False) -> Result:
        """Does `work` on the connection; with `commit`, in one transaction that is on disk when this returns."""
        link = self._link = self._link or _Link(self._database, self._name)
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                result = await link.submit(partial(link.perform, work, commit))
        except (self._database.failure, DiskFull, OSError) as failure:
            if isinstance(failure, TimeoutError):
                self._link = None
                link.abandon()
            out_of_room = isinstance(failure, DiskFull) or self._database.is_out_of_room(failure)
            if not self._failing:
                advice = {"remedy": WAYS_TO_MAKE_ROOM} if out_of_room else {}
                _log.error("storage unavailable", connection=self._name, reason=first_line(failure), **advice)
            self._failing = True
            self._out_of_room |= out_of_room
            raise StorageUnavailable(_OUT_OF_ROOM if out_of_room else _UNAVAILABLE) from failure
        if self._failing:
            _log.info("storage recovered", connection=self._name)
            self._failing = False
        return result

    async def require_room(self) -> None:
        """Tries for itself after a disk was found full, since no request may come while the server is not ready."""
        if self._out_of_room:
            await self.run(self._database.try_room, commit=True)
            self._out_of_room = False

    async def close(self) -> None:
        link, self._link = self._link, None
        if link:
            await asyncio.wait([link.submit(link.disconnect)], timeout=1)
            link.abandon()


class _Link:
    def __init__(self, database: Database, name: str) -> None:
        self._database = database
        self._connection: Connection | None = None
        self._closing = threading.Lock()
        self._abandoned = False
        self._jobs: SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = SimpleQueue()
        # A daemon, unlike an executor's thread, cannot keep the process from ending.
        threading.Thread(target=self._serve, name=f"storage-{name}", daemon=True).start()

    def submit(self, job: Callable[[], Result]) -> asyncio.Future[Result]:
        future: Future[Result] = Future()
        self._jobs.put((job, future))
        return asyncio.wrap_future(future)

    def abandon(self) -> None:
        """Work under way is rolled back, unless its commit has begun: its caller has been told that it failed."""
        self._abandoned = True
        self._jobs.put(None)
        with self._closing, suppress(self._database.failure, OSError):
            if self._connection:
                self._database.interrupt(self._connection)

    def perform(self, work: Callable[[Connection], Result], commit: bool) -> Result:
        may_retry = self._connection is not None
        while True:
            try:
                connection = self._connection = self._connection or self._database.connect()
                if commit:
                    self._database.begin(connection)
                    self._database.require_reserve(connection)
                result = work(connection)
                if commit:
                    if self._abandoned:
                        raise TimeoutError
                    # A commit that fails may have gone through, so it is never repeated.
                    may_retry = False
                    connection.execute("COMMIT")
                return result
            except Exception as failure:
                # Closing rolls back, whatever state the connection is in.
                self.disconnect()
                if self._abandoned or not (may_retry and self._database.is_worth_retrying(failure)):
                    raise
                may_retry = False

    def disconnect(self) -> None:
        with self._closing:
            connection, self._connection = self._connection, None
        if connection:
            with suppress(self._database.failure):
                connection.close()

    def _serve(self) -> None:
        for job, future in iter(self._jobs.get, None):
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(job())
                except Exception as failure:
                    future.set_exception(failure)
        self.disconnect()
