"""The database as the use cases have it: reads, and writes that are stored whole or not at all."""

import asyncio
import time
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

from sqlalchemy import select

from service.game.errors import StorageUnavailable
from service.storage.batches import Batches
from service.storage.changes import Changes
from service.storage.db.database import LOCK_PATIENCE_SECONDS, Connection, Database
from service.storage.db.lane import Lane
from service.storage.db.migrate import migrate, reporting_failures
from service.storage.db.notices import notices_of
from service.storage.statement import Statement, limited
from service.storage.tables import sessions
from service.storage.write import Outcome, Write, apply_all, stored

Rows = Sequence[Sequence[Any]]

_LOCKED_PAUSE_SECONDS = 0.01
_PING = Statement(limited(select(sessions.c.created_at)))

_Query = tuple[str, Mapping[str, Any]]


class Store:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._notices = notices_of(database)
        self._reader, self._writer = Lane(database, "read"), Lane(database, "write")
        self._reads, self._writes = Batches(self._read_batch), Batches(self._write_batch)
        self._instant: Connection | None = None
        self.changes = Changes()

    @asynccontextmanager
    async def opened(self, *, migrated: bool = False) -> AsyncIterator[None]:
        """A database that is known to be `migrated` need not be within reach yet."""
        # First, because a database in memory ends with its last connection.
        with reporting_failures(self._database):
            self._instant = self._database.connect_for_instant_reads()
        if not migrated:
            migrate(self._database)
        try:
            yield
        finally:
            await asyncio.gather(self._reads.finish(), self._writes.finish())
            await asyncio.gather(self._reader.close(), self._writer.close())
            if self._instant:
                self._instant.close()

    async def follow_others(self) -> None:
        """Until cancelled, passes on what other processes change."""
        await self._notices.follow(self.changes.watched, self.changes.wake)

    async def ping(self) -> None:
        await self.fetch(_PING, limit=1)

    async def fetch(self, statement: Statement, **values: object) -> Rows:
        sql = statement.sql(self._database.dialect)
        if self._instant:
            # Quicker than the trip to a thread. Should it meet a lock after all, the thread does the waiting.
            with suppress(self._database.failure):
                return self._instant.execute(sql, values).fetchall()
        return await self._reads.submit((sql, values))

    async def write(self, write: Write) -> bool:
        """True once it is on disk; False if another change came first, and then nothing of it is stored."""
        give_up = time.monotonic() + LOCK_PATIENCE_SECONDS
        while (outcome := await self._writes.submit(write)) is Outcome.LOCKED:
            if time.monotonic() > give_up:
                raise StorageUnavailable("Another process holds this game in the database: try again shortly.")
            await asyncio.sleep(_LOCKED_PAUSE_SECONDS)
        return outcome is Outcome.STORED

    async def _read_batch(self, queries: Sequence[_Query]) -> list[Rows]:
        return await self._reader.run(lambda connection: [connection.execute(*query).fetchall() for query in queries])

    async def _write_batch(self, writes: Sequence[Write]) -> list[Outcome]:
        outcomes = await self._writer.run(partial(self._apply, writes), commit=True)
        for write in stored(writes, outcomes):
            for news in write.news:
                self.changes.publish(*news)
        return outcomes

    def _apply(self, writes: Sequence[Write], connection: Connection) -> list[Outcome]:
        outcomes = apply_all(writes, self._database, connection)
        self._notices.announce(connection, [news.game_id for write in stored(writes, outcomes) for news in write.news])
        return outcomes
