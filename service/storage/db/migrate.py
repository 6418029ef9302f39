"""Brings a database to the newest format."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from service.storage.db.database import Database, UnusableDatabase, cause_of, driver_of, first_line

_PACKAGE = Path(__file__).parents[2]
_IN_WHEEL = _PACKAGE / "_migrations"
_IN_CHECKOUT = _PACKAGE.parent / "migrations"


@contextmanager
def reporting_failures(*databases: Database) -> Iterator[None]:
    try:
        yield
    except Exception as failure:
        cause = cause_of(failure)
        suspects = [database for database in databases if isinstance(cause, database.failure)]
        if not suspects:
            raise
        message = f"Cannot use the database {' or '.join(each.name for each in suspects)}: {first_line(cause)}"
        if any(database.is_out_of_room(cause) for database in suspects):
            message += ". Its disk is full: free a megabyte or more, or stop the servers and move it to another."
        raise UnusableDatabase(message) from failure


def migrate(database: Database, revision: str = "head") -> None:
    """All or nothing, under a lock: processes may start together, and a database that is refused stays as it was."""
    config = _config()
    with reporting_failures(database), database.sqlalchemy_engine().connect() as connection:
        database.begin_migration(driver_of(connection))
        _known_revision(database, connection)
        config.attributes["connection"] = connection
        command.upgrade(config, revision)
        database.finish_migration(driver_of(connection))


def revision_of(database: Database) -> str | None:
    """None if it was never migrated."""
    with reporting_failures(database), database.sqlalchemy_engine().connect() as connection:
        return _known_revision(database, connection)


def newest_revision() -> str:
    (newest,) = ScriptDirectory.from_config(_config()).get_heads()
    return newest


def _known_revision(database: Database, connection: sqlalchemy.Connection) -> str | None:
    found = MigrationContext.configure(connection).get_current_heads()
    if not {script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()}.issuperset(found):
        raise UnusableDatabase(
            f"The database {database.name} is from a newer release, or another program: "
            "upgrade tictactoe-service, or name another database."
        )
    return found[0] if found else None


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(_IN_WHEEL if _IN_WHEEL.is_dir() else _IN_CHECKOUT).replace("%", "%%"))
    return config
