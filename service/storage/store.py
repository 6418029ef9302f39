"""The database as the use cases have it: reads, and writes that are stored whole or not at all."""

import asyncio
import time
from collections.abc import AsyncIterator, Collection, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from itertools import islice, zip_longest
from typing import Any

from sqlalchemy import select

from service.game.errors import StorageUnavailable
from service.storage.batches import Batches
from service.storage.db.connection_thread import ConnectionThread
from service.storage.db.database import LOCK_PATIENCE_SECONDS, Connection, Database, reporting_failures
from service.storage.db.migrate import migrate
from service.storage.db.notices import notices_of
from service.storage.statement import AMONG, Statement, limited
from service.storage.tables import sessions
from service.storage.topics import Topics
from service.storage.write import Outcome, Write, apply_all, stored
from tictactoe.errors import InvalidRequest

Rows = Sequence[Sequence[Any]]

_LOCKED_PAUSE_SECONDS = 0.01
_PING = Statement(limited(select(sessions.c.created_at)))

_Query = tuple[str, Mapping[str, Any]]


class Store:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._notices = notices_of(database)
        self._reader, self._scanner, self._writer = (
            ConnectionThread(database, name) for name in ("read", "scan", "write")
        )
        self._reads, self._scans = Batches(self._read_batch), Batches(self._scan_batch)
        self._writes = Batches(self._write_batch)
        self._instant: Connection | None = None
        self.topics = Topics()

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
            await asyncio.gather(self._reads.finish(), self._scans.finish(), self._writes.finish())
            await asyncio.gather(*(each.close() for each in (self._reader, self._scanner, self._writer, self._notices)))
            if self._instant:
                self._instant.close()

    async def follow_others(self) -> None:
        """Until cancelled, passes on what other processes change."""
        await self._notices.follow(self.topics)

    async def catch_up(self) -> None:
        await self._notices.catch_up(self.topics)

    async def ping(self) -> None:
        await self.fetch(_PING, limit=1)
        await self._writer.require_room()

    async def fetch(self, statement: Statement, **values: object) -> Rows:
        """For a few rows, found by an index."""
        return await self._reads.submit((statement.sql(self._database.dialect), values))

    async def scan(self, statement: Statement, **values: object) -> Rows:
        """For what may be many rows. It holds up neither the event loop nor any `fetch`."""
        return await self._scans.submit((statement.sql(self._database.dialect), values))

    async def scan_among(self, statement: Statement, wanted: Collection[str], **values: object) -> Rows:
        rows: list[Sequence[Any]] = []
        unread = iter(wanted)
        while some := list(islice(unread, len(AMONG))):
            rows += await self.scan(statement, **dict(zip_longest(AMONG, some)), **values)
        return rows

    async def write(self, write: Write) -> bool:
        """True once it is on disk; False if another change came first, and then nothing of it is stored."""
        give_up = time.monotonic() + LOCK_PATIENCE_SECONDS
        while (outcome := await self._writes.submit(write)) is Outcome.LOCKED:
            if time.monotonic() > give_up:
                raise StorageUnavailable("Another process holds this game in the database: try again shortly.")
            await asyncio.sleep(_LOCKED_PAUSE_SECONDS)
        if outcome is Outcome.UNSTORABLE:
            raise InvalidRequest("This server's database cannot store some of that text: use plainer characters.")
        return outcome is Outcome.STORED

    async def _read_batch(self, queries: Sequence[_Query]) -> list[Rows]:
        if self._instant:
            # Quicker than the trip to a thread. Should it meet a lock after all, the thread does the waiting.
            with suppress(self._database.failure):
                return _read(queries, self._instant)
        return await self._reader.run(partial(_read, queries))

    async def _scan_batch(self, queries: Sequence[_Query]) -> list[Rows]:
        return await self._scanner.run(partial(_read, queries))

    async def _write_batch(self, writes: Sequence[Write]) -> list[Outcome]:
        try:
            outcomes = await self._writer.run(partial(self._apply, writes), commit=True)
        except StorageUnavailable:
            # A commit that fails may have gone through.
            self.topics.hear(news.notice for write in writes for news in write.news)
            raise
        for write in stored(writes, outcomes):
            for notice, game in write.news:
                if game:
                    self.topics.publish(notice, game)
                else:
                    self.topics.hear([notice])
        return outcomes

    def _apply(self, writes: Sequence[Write], connection: Connection) -> list[Outcome]:
        outcomes = apply_all(writes, self._database, connection)
        self._notices.announce(connection, [news.notice for write in stored(writes, outcomes) for news in write.news])
        return outcomes


def _read(queries: Sequence[_Query], connection: Connection) -> list[Rows]:
    return [connection.execute(*query).fetchall() for query in queries]
