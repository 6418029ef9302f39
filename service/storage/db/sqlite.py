"""SQLite: one file, shared by the processes of one machine."""

import secrets
import sqlite3
import time
from pathlib import Path
from typing import cast

from sqlalchemy.dialects import sqlite

from service.storage.db.database import LOCK_PATIENCE_SECONDS, Connection, Database

MIGRATION_PATIENCE_SECONDS = 20.0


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

    def interrupt(self, connection: Connection) -> None:
        cast(sqlite3.Connection, connection).interrupt()

    def is_worth_retrying(self, failure: Exception) -> bool:
        return False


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
