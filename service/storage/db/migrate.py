"""Brings a database to the newest format. Alembic is imported only where it is used, since it is large."""

import logging
import time
from pathlib import Path
from typing import TYPE_CHECKING

import sqlalchemy

from service.storage.db.database import Database, UnusableDatabase, driver_of, reporting_failures

if TYPE_CHECKING:
    from alembic.config import Config

_PACKAGE = Path(__file__).parents[2]
_SCRIPTS = _PACKAGE / "_migrations" if (_PACKAGE / "_migrations").is_dir() else _PACKAGE.parent / "migrations"

REVISIONS = sorted(script.name.partition("_")[0] for script in _SCRIPTS.glob("versions/[0-9]*.py"))

_log = logging.getLogger(__name__)


def migrate(database: Database, revision: str = REVISIONS[-1]) -> None:
    """All or nothing, under a lock: processes may start together, and a database that is refused stays as it was."""
    with reporting_failures(database), database.sqlalchemy_engine().connect() as connection:
        database.begin_migration(driver_of(connection))
        found, started = _known_revision(database, connection), time.monotonic()
        if is_upgrade := found is not None and found < revision:
            _log.info("migrating the database from format %s to %s: a large one takes minutes", found, revision)
        if found != revision:
            from alembic import command

            command.upgrade(_config(connection), revision)
        database.finish_migration(driver_of(connection))
    if is_upgrade:
        _log.info("migrated the database to format %s in %.1f s", revision, time.monotonic() - started)


def revision_of(database: Database) -> str | None:
    """None if it was never migrated."""
    with reporting_failures(database), database.sqlalchemy_engine().connect() as connection:
        return _known_revision(database, connection)


def _known_revision(database: Database, connection: sqlalchemy.Connection) -> str | None:
    if not sqlalchemy.inspect(connection).has_table("alembic_version"):
        return None
    found: list[str] = list(connection.scalars(sqlalchemy.text("SELECT version_num FROM alembic_version")))
    if not set(REVISIONS).issuperset(found):
        raise UnusableDatabase(
            f"The database {database.name} is from a newer release, or another program: "
            "upgrade tictactoe-service, or name another database."
        )
    return found[0] if found else None


def _config(connection: sqlalchemy.Connection) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_SCRIPTS).replace("%", "%%"))
    return config
