"""SQLite: one file, shared by the processes of one machine."""

import secrets
import shutil
import sqlite3
import tempfile
import time
import weakref
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import cast

from sqlalchemy.dialects import sqlite

from service.storage.db import wal
from service.storage.db.database import LOCK_PATIENCE_SECONDS, MIGRATION_PATIENCE_SECONDS, Connection, Database

PRIVATE = 0o600
"""The mode of a new database or backup, since it holds names and open invites."""

_SHARES_MEMORY = sqlite3.sqlite_version_info >= (3, 36)
# On macOS, only fullfsync makes a sync reach the disk.
_SETTINGS = f"PRAGMA synchronous=FULL; PRAGMA fullfsync=ON; PRAGMA foreign_keys=ON; {wal.SETTINGS}"


class Sqlite(Database):
    dialect = sqlite.dialect(paramstyle="named")
    failure = sqlite3.Error
    bad_write = (sqlite3.IntegrityError, sqlite3.DataError)
    sqlalchemy_url = "sqlite://"

    def __init__(self, path: Path | None) -> None:
        """With no path, the database is in memory, and lasts as long as a connection to it is open."""
        self.path = path.absolute() if path else None
        self.name = str(self.path or "memory")
        self._file = path.resolve() if path else None
        if not (path or _SHARES_MEMORY):
            self._file = self._temporary_file()
        self._uri = self._file.as_uri() if self._file else f"file:/{secrets.token_hex()}?vfs=memdb"

    def _temporary_file(self) -> Path:
        """Stands in for memory, which the connections of an older SQLite cannot share."""
        folder = tempfile.mkdtemp(prefix="tictactoe-")
        weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        return Path(folder, "games.db")

    def connect(self) -> sqlite3.Connection:
        if self._file:
            with suppress(OSError):  # it exists, or SQLite will say what is wrong
                self._file.touch(PRIVATE, exist_ok=False)
        connection = sqlite3.connect(
            self._uri, timeout=LOCK_PATIENCE_SECONDS, isolation_level=None, check_same_thread=False, uri=True
        )
        try:
            connection.executescript(_SETTINGS)
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def connect_for_instant_reads(self) -> Connection:
        connection = self.connect()
        connection.execute("PRAGMA busy_timeout=0")
        return connection

    def begin(self, connection: Connection) -> None:
        if self._has_long_log():
            self._checkpoint(connection, LOCK_PATIENCE_SECONDS)
        _insist(connection, "BEGIN IMMEDIATE", LOCK_PATIENCE_SECONDS)

    def begin_maintenance(self, connection: Connection) -> None:
        # The log then starts over, in room that it already has.
        self._checkpoint(connection, LOCK_PATIENCE_SECONDS)
        self.begin(connection)

    def begin_alone(self, connection: Connection, tables: Sequence[str]) -> None:
        self.begin(connection)

    def begin_snapshot(self, connection: Connection) -> None:
        connection.execute("BEGIN")

    def _has_long_log(self) -> bool:
        return self._file is not None and wal.is_long(self._file)

    def _checkpoint(self, connection: Connection, patience: float) -> None:
        _insist(connection, "BEGIN IMMEDIATE", patience)
        wal.checkpoint(self.connect)
        connection.execute("ROLLBACK")

    def require_reserve(self, connection: Connection) -> None:
        if self._file:
            wal.require_reserve(self._file, connection)

    def is_out_of_room(self, failure: BaseException) -> bool:
        # A quota, or a limit on the size of files, is reported as a failed write.
        codes = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE)
        return getattr(failure, "sqlite_errorcode", None) in codes

    def try_room(self, connection: Connection) -> None:
        # More than the connection's cache of 2 MB holds, so that some of it has to be written.
        for statement in ("SAVEPOINT trial", "CREATE TABLE trial AS SELECT zeroblob(2500000)", "ROLLBACK TO trial"):
            connection.execute(statement)

    def begin_migration(self, connection: Connection) -> None:
        _insist(connection, "BEGIN IMMEDIATE", MIGRATION_PATIENCE_SECONDS)

    def finish_migration(self, connection: Connection) -> None:
        _insist(connection, "COMMIT", MIGRATION_PATIENCE_SECONDS)
        # Only now, so that a file which turned out not to be ours is left as it was.
        _insist(connection, "PRAGMA journal_mode=WAL", MIGRATION_PATIENCE_SECONDS)
        if self._has_long_log():  # too long, perhaps, for the checkpoint to be left to a request
            self._checkpoint(connection, MIGRATION_PATIENCE_SECONDS)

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
