"""Backing up and pruning, both safe while servers run."""

import os
import sqlite3
import tempfile
import time
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

import sqlalchemy
from sqlalchemy import ColumnElement, Row, delete, exists, func, select, true

from service.game.game import Millis
from service.storage.db.database import Database, UnusableDatabase, cause_of, driver_of, reporting_failures
from service.storage.db.notices import notices_of
from service.storage.db.sqlite import PRIVATE, Sqlite
from service.storage.games import deletion_notices
from service.storage.sessions import is_blank
from service.storage.tables import games, memberships, notes, participations, sessions, tournaments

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
            draft.touch(PRIVATE)
            with closing(database.connect()) as live, closing(sqlite3.connect(draft)) as copy:
                live.backup(copy)
                copy.execute("PRAGMA journal_mode=DELETE")  # one self-contained file
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            draft.replace(target)
    except OSError as failure:
        raise UnusableDatabase(f"Cannot write {target}: {failure.strerror}.") from failure


def prune(database: Database, cutoff: Millis, *, keep_tagged: bool = True) -> Pruned:
    """Removes tournaments and games last changed by `cutoff`, then sessions made by then that have nothing to lose."""
    with reporting_failures(database), database.sqlalchemy_engine().connect() as connection:
        return Pruned(*(_delete_in_steps(database, connection, *old) for old in _old_rows(cutoff, keep_tagged)))


def prunable(database: Database, cutoff: Millis, *, keep_tagged: bool = True) -> Pruned:
    """What `prune` would remove."""
    with reporting_failures(database), database.sqlalchemy_engine().connect() as connection:
        return Pruned(*(_count_in_steps(connection, *old) for old in _old_rows(cutoff, keep_tagged, foreseen=True)))


def _old_rows(
    cutoff: Millis, keep_tagged: bool, *, foreseen: bool = False
) -> list[tuple[sqlalchemy.Column[Any], ColumnElement[bool]]]:
    """Each table's key and which of its rows go. If only `foreseen`, those of earlier tables are still there."""
    old_tournament = (tournaments.c.updated_at <= cutoff) & (func.coalesce(tournaments.c.due_at, 0) <= cutoff)
    kept_tournament = ~old_tournament if foreseen else true()
    old_game = (games.c.updated_at <= cutoff) & ~exists().where(
        tournaments.c.id == games.c.tournament_id, kept_tournament
    )
    old_game &= ~exists().where(notes.c.game_number == games.c.number, notes.c.updated_at > cutoff)
    if keep_tagged:
        old_game &= games.c.tag.is_(None)
    kept_game = ~old_game if foreseen else true()
    entered = (
        select(participations).join(tournaments).where(participations.c.session_id == sessions.c.id, kept_tournament)
    )
    seated = select(memberships).join(games).where(memberships.c.session_id == sessions.c.id, kept_game)
    own_notes = notes.alias()
    noted = select(own_notes).join(games).where(own_notes.c.session_id == sessions.c.id, kept_game)
    old_session = (sessions.c.created_at <= cutoff) & is_blank() & ~entered.exists() & ~seated.exists()
    old_session &= ~noted.exists()
    return [(tournaments.c.number, old_tournament), (games.c.number, old_game), (sessions.c.id, old_session)]


def existing_file(database: Sqlite) -> Path:
    if database.path is None or not database.path.is_file():
        raise UnusableDatabase(f"There is no database at {database.name}: check TICTACTOE_DATABASE_URL.")
    return database.path


def _delete_in_steps(
    database: Database, connection: sqlalchemy.Connection, key: sqlalchemy.Column[Any], is_old: ColumnElement[bool]
) -> int:
    """Each step is short: a long write would stop the servers, and a long read would let SQLite's log grow."""
    removed, step = 0, _ROWS_AT_ONCE
    last = None
    while rows := _rows_after(last, connection, key, is_old, step):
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
            last = rows[-1][0]
    return removed


def _count_in_steps(connection: sqlalchemy.Connection, key: sqlalchemy.Column[Any], is_old: ColumnElement[bool]) -> int:
    count, last = 0, None
    while rows := _rows_after(last, connection, key, is_old, _ROWS_AT_ONCE):
        count, last = count + sum(row[1] for row in rows), rows[-1][0]
    return count


def _rows_after(
    last: object, connection: sqlalchemy.Connection, key: sqlalchemy.Column[Any], is_old: ColumnElement[bool], most: int
) -> Sequence[Row[Any, bool]]:
    unseen = true() if last is None else key > last
    return connection.execute(select(key, is_old).where(unseen).order_by(key).limit(most)).all()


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
