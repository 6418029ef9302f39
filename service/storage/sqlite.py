"""SQLite: one file, shared by the processes of one machine."""

import asyncio
import secrets
import sqlite3
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import cast

import orjson
from sqlalchemy.dialects import sqlite

from service.game.errors import StorageUnavailable
from service.storage.database import LOCK_PATIENCE_SECONDS, Connection, Database
from service.storage.lane import Lane

MIGRATION_PATIENCE_SECONDS = 20.0
POLL_SECONDS = 0.05

_CHANGED_GAMES = """
    SELECT json_group_array(watched.key)
    FROM json_each(:watched) AS watched LEFT JOIN games ON games.id = watched.key
    WHERE games.version IS NULL OR games.version > watched.value
"""


class Sqlite(Database):
    dialect = sqlite.dialect(paramstyle="named")
    failure = sqlite3.Error
    sqlalchemy_url = "sqlite://"

    def __init__(self, path: Path | None) -> None:
        """With no path, the database is in memory, and lasts as long as a connection to it is open."""
        self.path = path.absolute() if path else None
        self.name = str(self.path or "memory")
        self._uri = self.path.as_uri() if self.path else f"file:/{secrets.token_hex()}?vfs=memdb"

    def connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self._uri, timeout=LOCK_PATIENCE_SECONDS, isolation_level=None, check_same_thread=False, uri=True
        )
        try:
            # On macOS, only fullfsync makes a sync reach the disk.
            connection.executescript("PRAGMA synchronous=FULL; PRAGMA fullfsync=ON; PRAGMA foreign_keys=ON")
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def connect_for_instant_reads(self) -> Connection:
        connection = self.connect()
        connection.execute("PRAGMA busy_timeout=0")
        return connection

    def begin(self, connection: Connection) -> None:
        _insist(connection, "BEGIN IMMEDIATE", LOCK_PATIENCE_SECONDS)

    def begin_migration(self, connection: Connection) -> None:
        _insist(connection, "BEGIN IMMEDIATE", MIGRATION_PATIENCE_SECONDS)

    def finish_migration(self, connection: Connection) -> None:
        _insist(connection, "COMMIT", MIGRATION_PATIENCE_SECONDS)
        # Only now, so that a file which turned out not to be ours is left as it was.
        _insist(connection, "PRAGMA journal_mode=WAL", MIGRATION_PATIENCE_SECONDS)

    def announce(self, connection: Connection, game_ids: Sequence[str]) -> None:
        """Other processes poll."""

    async def follow(self, watched: Callable[[], dict[str, int]], wake: Callable[[Iterable[str]], None]) -> None:
        lane = Lane(self, "poll")
        checked = None
        try:
            while True:
                await asyncio.sleep(POLL_SECONDS)
                if not watched():
                    continue
                with suppress(StorageUnavailable):
                    # data_version counts per connection, and moves whenever another one commits.
                    state = await lane.run(lambda connection: (connection, _data_version(connection)))
                    if state != checked:
                        started = time.monotonic()
                        wake(await _changed_games(lane, watched()))
                        checked = state
                        # With very many games watched, polling takes no more than a fifth of the time.
                        await asyncio.sleep(min(4 * (time.monotonic() - started), 0.4))
        finally:
            await lane.close()

    def interrupt(self, connection: Connection) -> None:
        cast(sqlite3.Connection, connection).interrupt()

    def is_worth_retrying(self, failure: Exception) -> bool:
        return False


def _data_version(connection: Connection) -> int:
    return int(connection.execute("PRAGMA data_version").fetchall()[0][0])


async def _changed_games(lane: Lane, watched: dict[str, int]) -> list[str]:
    parameters = {"watched": orjson.dumps(watched).decode()}
    rows = await lane.run(lambda connection: connection.execute(_CHANGED_GAMES, parameters).fetchall())
    return list(orjson.loads(rows[0][0]))


def _insist(connection: Connection, statement: str, patience: float) -> None:
    """Retries a statement that needs the lock.

    SQLite's own waiting backs off to 100 ms, which starves a worker whose neighbours are busy; and some statements
    do not wait at all.
    """
    give_up = time.monotonic() + patience
    connection.execute("PRAGMA busy_timeout=0")
    try:
        while True:
            try:
                connection.execute(statement).fetchall()
                return
            except sqlite3.OperationalError as failure:
                if failure.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                    raise
                time.sleep(0.001)
    finally:
        connection.execute(f"PRAGMA busy_timeout={LOCK_PATIENCE_SECONDS * 1000:.0f}")
