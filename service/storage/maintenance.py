"""Backing up and pruning, both safe while servers run."""

import os
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

import sqlalchemy
from sqlalchemy import ColumnElement, delete, exists, select

from service.game.game import Millis
from service.storage.db.database import Database, UnusableDatabase, cause_of, driver_of, reporting_failures
from service.storage.db.notices import notices_of
from service.storage.db.sqlite import Sqlite
from service.storage.games import deletion_notices
from service.storage.sessions import is_disposable
from service.storage.tables import games, sessions, tournaments

_ROWS_AT_ONCE = 256
_PAUSE_SECONDS = 0.01


class Pruned(NamedTuple):
    tournaments: int
    games: int
    sessions: int


def backup(database: Database, target: Path, *, overwrite: bool = False) -> None:
    """Writes a consistent copy, which appears under its name only once it is whole."""
    if not isinstance(database, Sqlite):
        raise UnusableDatabase("This command copies SQLite databases: back up PostgreSQL with pg_dump.")
    source = existing_file(database)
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


def prune(database: Database, cutoff: Millis, *, keep_tagged: bool = False) -> Pruned:
    """Removes tournaments and games last changed by `cutoff`, then sessions made by then that have nothing to lose."""
    is_old = (games.c.updated_at <= cutoff) & ~exists().where(tournaments.c.id == games.c.tournament_id)
    if keep_tagged:
        is_old &= games.c.tag.is_(None)
    with reporting_failures(database), database.sqlalchemy_engine().connect() as connection:
        return Pruned(
            _delete_in_steps(database, connection, tournaments.c.number, tournaments.c.updated_at <= cutoff),
            _delete_in_steps(database, connection, games.c.number, is_old),
            _delete_in_steps(database, connection, sessions.c.id, is_disposable(cutoff)),
        )


def existing_file(database: Sqlite) -> Path:
    if database.path is None or not database.path.is_file():
        raise UnusableDatabase(f"There is no database at {database.name}: check TICTACTOE_DATABASE_URL.")
    return database.path


def _delete_in_steps(
    database: Database, connection: sqlalchemy.Connection, key: sqlalchemy.Column[Any], is_old: ColumnElement[bool]
) -> int:
    """Each step is short: a long write would stop the servers, and a long read would let SQLite's log grow."""
    removed, step = 0, _ROWS_AT_ONCE
    unseen: ColumnElement[bool] = sqlalchemy.true()
    while rows := connection.execute(select(key, is_old).where(unseen).order_by(key).limit(step)).all():
        try:
            if found := [row[0] for row in rows if row[1]]:
                removed += _delete(database, connection, key, key.in_(found) & is_old)
                time.sleep(_PAUSE_SECONDS)
        except (sqlalchemy.exc.DBAPIError, database.failure) as failure:
            if step == 1 or not database.is_out_of_room(cause_of(failure)):
                raise
            connection.rollback()
            step //= 2
        else:
            unseen = key > rows[-1][0]
    return removed


def _delete(
    database: Database, connection: sqlalchemy.Connection, key: sqlalchemy.Column[Any], is_old: ColumnElement[bool]
) -> int:
    """`is_old` is checked again under the lock, since a row may have been used meanwhile."""
    driver, ids = driver_of(connection), key.table.c.id
    database.begin_maintenance(driver)
    doomed = connection.scalars(select(ids).where(is_old).with_for_update(skip_locked=True)).all()
    if key.table is games:
        notices_of(database).announce(driver, deletion_notices(connection, doomed))
    removed = connection.execute(delete(key.table).where(ids.in_(doomed), is_old)).rowcount
    driver.execute("COMMIT")
    return removed
