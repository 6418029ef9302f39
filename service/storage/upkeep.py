"""Backing up and pruning, both safe while servers run."""

import os
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple, cast

import sqlalchemy
from sqlalchemy import ColumnElement, delete, exists, select

from service.game.game import Millis
from service.storage.db.database import Connection, Database, UnusableDatabase
from service.storage.db.migrate import migrate, reporting_failures
from service.storage.db.notices import notices_of
from service.storage.db.sqlite import Sqlite
from service.storage.tables import games, memberships, sessions

_ROWS_AT_ONCE = 500
_PAUSE_SECONDS = 0.01


class Pruned(NamedTuple):
    games: int
    sessions: int


def backup(database: Database, target: Path, *, overwrite: bool = False) -> None:
    """Writes a consistent copy, which appears under its name only once it is whole."""
    if not isinstance(database, Sqlite):
        raise UnusableDatabase("This command copies SQLite databases: back up PostgreSQL with pg_dump.")
    source = _existing_file(database)
    if target.resolve() in {Path(f"{source.resolve()}{suffix}") for suffix in ("", "-wal", "-shm")}:
        raise UnusableDatabase(f"{target} is the database itself: name another file.")
    if target.is_dir():
        raise UnusableDatabase(f"{target} is a folder: name a file in it.")
    if target.exists() and not overwrite:
        raise UnusableDatabase(f"{target} exists: name another file, or pass --force to replace it.")
    if Path(f"{target}-wal").exists():
        raise UnusableDatabase(f"{target} is a database in use, or has a -wal file left over: name another file.")
    try:
        with reporting_failures(database), tempfile.TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder, target.name)
            with closing(database.connect()) as live, closing(sqlite3.connect(draft)) as copy:
                live.backup(copy)
                copy.execute("PRAGMA journal_mode=DELETE")  # one self-contained file
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            draft.replace(target)
    except OSError as failure:
        raise UnusableDatabase(f"Cannot write {target}: {failure.strerror}.") from failure


def prune(database: Database, cutoff: Millis) -> Pruned:
    """Removes games last changed by `cutoff`, then sessions made by then that have no game."""
    if isinstance(database, Sqlite):
        _existing_file(database)
    migrate(database)
    has_games = exists().where(memberships.c.session_id == sessions.c.id)
    with reporting_failures(database), database.sqlalchemy_engine().connect() as connection:
        return Pruned(
            _delete_in_steps(database, connection, games.c.id, games.c.updated_at <= cutoff),
            _delete_in_steps(database, connection, sessions.c.id, (sessions.c.created_at <= cutoff) & ~has_games),
        )


def _existing_file(database: Sqlite) -> Path:
    if database.path is None or not database.path.is_file():
        raise UnusableDatabase(f"There is no database at {database.name}: check TICTACTOE_DATABASE_URL.")
    return database.path


def _delete_in_steps(
    database: Database, connection: sqlalchemy.Connection, key: sqlalchemy.Column[Any], is_old: ColumnElement[bool]
) -> int:
    """Looks for rows without a lock and deletes them in short transactions, so that servers go on writing."""
    driver = cast(Connection, connection.connection.driver_connection)
    removed, last = 0, ""
    while found := connection.scalars(select(key).where(key > last, is_old).order_by(key).limit(_ROWS_AT_ONCE)).all():
        database.begin(driver)
        # Checked again, since a row may have been used meanwhile.
        still_old = select(key).where(key.in_(found), is_old).with_for_update(skip_locked=True)
        doomed = connection.scalars(still_old).all()
        removed += connection.execute(delete(key.table).where(key.in_(doomed), is_old)).rowcount
        if key.table is games:
            notices_of(database).announce(driver, doomed)
        driver.execute("COMMIT")
        last = found[-1]
        time.sleep(_PAUSE_SECONDS)
    return removed
