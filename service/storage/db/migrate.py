"""Brings a database to the newest format."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import cast

import sqlalchemy
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from service.storage.db.database import Connection, Database, UnusableDatabase, first_line

_PACKAGE = Path(__file__).parents[2]
_IN_WHEEL = _PACKAGE / "_migrations"
_IN_CHECKOUT = _PACKAGE.parent / "migrations"


@contextmanager
def reporting_failures(database: Database) -> Iterator[None]:
    try:
        yield
    except (sqlalchemy.exc.DBAPIError, database.failure) as failure:
        raise UnusableDatabase(f"Cannot use the database {database.name}: {first_line(failure)}") from failure


def migrate(database: Database) -> None:
    """All or nothing, under a lock: processes may start together, and a database that is refused stays as it was."""
    config = Config()
    config.set_main_option("script_location", str(_IN_WHEEL if _IN_WHEEL.is_dir() else _IN_CHECKOUT).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}

    with reporting_failures(database), database.sqlalchemy_engine().connect() as connection:
        driver = cast(Connection, connection.connection.driver_connection)
        database.begin_migration(driver)
        if not known.issuperset(MigrationContext.configure(connection).get_current_heads()):
            raise UnusableDatabase(
                f"The database {database.name} is from a newer release, or another program: "
                "upgrade tictactoe-service, or set TICTACTOE_DATABASE_URL to another database."
            )
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
        database.finish_migration(driver)
