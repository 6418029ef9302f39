"""The repository: reads games and sessions, and stores each request's changes whole or not at all."""

import asyncio
import time
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from enum import Enum, auto
from functools import partial
from typing import Any, NamedTuple

from service.game.errors import StorageUnavailable
from service.game.game import Game, Millis
from service.game.standing import Status
from service.storage.batches import Batches
from service.storage.changes import Changes
from service.storage.db.database import LOCK_PATIENCE_SECONDS, Connection, Database
from service.storage.db.lane import Lane
from service.storage.db.migrate import migrate, reporting_failures
from service.storage.db.notices import notices_of
from service.storage.rows import changing_row, game_from, whole_row
from service.storage.statements import Statements

LAST_NUMBER = 2**63 - 1

_LOCKED_PAUSE_SECONDS = 0.01

_Query = tuple[str, Mapping[str, Any]]
_Rows = Sequence[Sequence[Any]]


class NewSession(NamedTuple):
    id: str
    created_at: Millis


class Write(NamedTuple):
    """All that one request stores. If `before` is no longer the stored version, nothing is."""

    before: Game | None = None
    after: Game | None = None
    """What takes the place of `before`; None deletes it."""
    new_game: Game | None = None
    session: NewSession | None = None


class _Outcome(Enum):
    STORED = auto()
    OUTDATED = auto()
    LOCKED = auto()


class Page(NamedTuple):
    games: list[Game]
    next_before: int | None


class Store:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._notices = notices_of(database)
        self._sql = Statements(database.dialect)
        self._reader, self._writer = Lane(database, "read"), Lane(database, "write")
        self._reads, self._writes = Batches(self._read_batch), Batches(self._write_batch)
        self._instant: Connection | None = None
        self.changes = Changes(self.load)

    @asynccontextmanager
    async def opened(self, *, migrated: bool = False) -> AsyncIterator[None]:
        """A database that is known to be `migrated` need not be within reach yet."""
        # First, because a database in memory ends with its last connection.
        with reporting_failures(self._database):
            self._instant = self._database.connect_for_instant_reads()
        if not migrated:
            migrate(self._database)
        tasks = [
            asyncio.create_task(self._notices.follow(self.changes.watched, self.changes.wake)),
            asyncio.create_task(self.changes.refresh_forever()),
        ]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            await asyncio.gather(self._reads.finish(), self._writes.finish())
            await asyncio.gather(self._reader.close(), self._writer.close())
            if self._instant:
                self._instant.close()

    async def ping(self) -> None:
        await self._fetch(self._sql.ping, {"limit": 1})

    async def has_session(self, session: str) -> bool:
        return bool(await self._fetch(self._sql.find_session, {"id": session}))

    async def load(self, game_id: str) -> Game | None:
        rows = await self._fetch(self._sql.load_game, {"id": game_id})
        return game_from(rows[0]) if rows else None

    async def overdue(self, now: Millis, limit: int) -> list[str]:
        return [row[0] for row in await self._fetch(self._sql.overdue_games, {"now": now, "limit": limit})]

    async def page(self, session: str, status: Status | None, before: int | None, limit: int) -> Page:
        parameters = {"session": session, "before": LAST_NUMBER if before is None else before, "limit": limit + 1}
        rows = await self._fetch(self._sql.page[status], parameters)
        return Page([game_from(row[1:]) for row in rows[:limit]], rows[limit - 1][0] if len(rows) > limit else None)

    async def write(self, write: Write) -> bool:
        """True once it is on disk; False if another change came first."""
        give_up = time.monotonic() + LOCK_PATIENCE_SECONDS
        while (outcome := await self._writes.submit(write)) is _Outcome.LOCKED:
            if time.monotonic() > give_up:
                raise StorageUnavailable("Another process holds this game in the database: try again shortly.")
            await asyncio.sleep(_LOCKED_PAUSE_SECONDS)
        return outcome is _Outcome.STORED

    async def _fetch(self, sql: str, parameters: Mapping[str, Any]) -> _Rows:
        if self._instant:
            # Quicker than the trip to a thread. Should it meet a lock after all, the thread does the waiting.
            with suppress(self._database.failure):
                return self._instant.execute(sql, parameters).fetchall()
        return await self._reads.submit((sql, parameters))

    async def _read_batch(self, queries: Sequence[_Query]) -> list[_Rows]:
        return await self._reader.run(lambda connection: [connection.execute(*query).fetchall() for query in queries])

    async def _write_batch(self, writes: Sequence[Write]) -> list[_Outcome]:
        outcomes = await self._writer.run(partial(self._apply_all, writes), commit=True)
        for game_id, game in _changes(writes, outcomes):
            self.changes.publish(game_id, game)
        return outcomes

    def _apply_all(self, writes: Sequence[Write], connection: Connection) -> list[_Outcome]:
        outcomes = [self._apply(write, connection) for write in writes]
        self._notices.announce(connection, [game_id for game_id, _ in _changes(writes, outcomes)])
        return outcomes

    def _apply(self, write: Write, connection: Connection) -> _Outcome:
        before, after, new_game, session = write
        # The version is checked by the first statement, so a refused write has nothing to take back.
        if before:
            sql, row = (self._sql.change_game, changing_row(after)) if after else (self._sql.delete_game, {})
            row.update(id=before.id, old_version=before.version)
            if not connection.execute(sql, row).rowcount:
                is_unchanged = connection.execute(self._sql.find_unchanged, row).fetchall()
                return _Outcome.LOCKED if is_unchanged else _Outcome.OUTDATED
        if session:
            connection.execute(self._sql.add_session, session._asdict())
        if before and after:
            if after.status is not before.status:
                connection.execute(self._sql.change_status, {"id": after.id, "status": after.status.value})
            if after.players != before.players:
                self._add_members(connection, after, after.members - before.members)
        if new_game:
            connection.execute(self._sql.add_game, whole_row(new_game))
            self._add_members(connection, new_game, new_game.members)
        return _Outcome.STORED

    def _add_members(self, connection: Connection, game: Game, sessions: set[str]) -> None:
        for session in sessions:
            connection.execute(self._sql.add_member, {"id": game.id, "session": session, "status": game.status.value})


def _changes(writes: Sequence[Write], outcomes: Sequence[_Outcome]) -> list[tuple[str, Game | None]]:
    stored = (write for write, outcome in zip(writes, outcomes, strict=True) if outcome is _Outcome.STORED)
    return [(write.before.id, write.after) for write in stored if write.before]
