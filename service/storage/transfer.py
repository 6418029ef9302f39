"""Copies a whole database to an empty one, of the same kind or the other."""

import tempfile
from collections.abc import Callable
from pathlib import Path

import sqlalchemy
from sqlalchemy import MetaData, Table, func, select

from service.storage.db.database import Database, UnusableDatabase, driver_of, reporting_failures
from service.storage.db.migrate import REVISIONS, migrate, revision_of
from service.storage.db.sqlite import Sqlite
from service.storage.maintenance import existing_file
from service.storage.tables import metadata

_ROWS_AT_ONCE = 2000
_NOT_COPIED = {"notices"}  # they are for the processes that serve the source

Progress = Callable[[str, int, int], None]
"""Is told a table's name, how many of its rows are copied, and how many it has."""


def copy(source: Database, target: Database, progress: Progress) -> dict[str, int]:
    """All or nothing, as the source stood at one moment, and without changing it. Returns each table's count."""
    if isinstance(source, Sqlite):
        existing_file(source)
    if isinstance(target, Sqlite) and target.path is None:
        raise UnusableDatabase("A copy in memory would be gone at once: name a file.")
    revision = revision_of(source)
    if revision is None:
        raise UnusableDatabase(f"The database {source.name} has never been served: check TICTACTOE_DATABASE_URL.")
    with reporting_failures(target), target.sqlalchemy_engine().connect() as connection:
        _require_empty(target, connection)  # before migrating it, so that a refusal leaves it as it was
    if revision == REVISIONS[-1]:
        return _transfer(source, target, revision, progress)
    with tempfile.TemporaryDirectory(prefix="tictactoe-") as folder:
        draft = Sqlite(Path(folder, "games.db"))
        _transfer(source, draft, revision, lambda name, *counts: progress(f"{name}, to be migrated", *counts))
        migrate(draft)
        return _transfer(draft, target, REVISIONS[-1], progress)


def _require_empty(database: Database, connection: sqlalchemy.Connection) -> None:
    for name in ("games", "sessions"):
        if sqlalchemy.inspect(connection).has_table(name) and _count(connection, sqlalchemy.table(name)):
            raise UnusableDatabase(f"The database {database.name} already has {name}: name an empty one.")


def _transfer(source: Database, target: Database, revision: str, progress: Progress) -> dict[str, int]:
    migrate(target, revision)
    with (
        reporting_failures(source, target),
        source.sqlalchemy_engine().connect() as reader,
        target.sqlalchemy_engine().connect() as writer,
    ):
        tables = _own_tables(writer)
        source.begin_snapshot(driver_of(reader))
        target.begin_alone(driver_of(writer), [table.name for table in tables])
        _require_empty(target, writer)
        for table in reversed(tables):
            writer.execute(table.delete())  # a migration may have made rows
        counts = {table.name: _copy_table(table, reader, writer, progress) for table in tables}
        driver_of(writer).execute("COMMIT")
    return counts


def _own_tables(connection: sqlalchemy.Connection) -> list[Table]:
    """As the database has them, each after those that it refers to. Another program's tables are left alone."""
    found = MetaData()
    found.reflect(connection, only=lambda name, _: name in metadata.tables and name not in _NOT_COPIED)
    return found.sorted_tables


def _copy_table(table: Table, reader: sqlalchemy.Connection, writer: sqlalchemy.Connection, progress: Progress) -> int:
    total, copied = _count(reader, table), 0
    with reader.execute(select(table), execution_options={"yield_per": _ROWS_AT_ONCE}) as result:
        for rows in result.mappings().partitions():
            writer.execute(table.insert(), [dict(row) for row in rows])
            copied += len(rows)
            progress(table.name, copied, total)
    if (arrived := _count(writer, table)) != total:
        raise UnusableDatabase(f"Of {total} {table.name}, {arrived} arrived, so nothing was copied.")
    if writer.dialect.name == "postgresql" and (number := table.autoincrement_column) is not None:
        # Its sequence knows nothing of numbers that were given.
        writer.execute(select(func.setval(func.pg_get_serial_sequence(table.name, number.name), func.max(number))))
    return total


def _count(connection: sqlalchemy.Connection, table: sqlalchemy.TableClause) -> int:
    return connection.execute(select(func.count()).select_from(table)).scalar_one()
