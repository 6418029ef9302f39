"""The database that the environment names, for commands that work on it."""

from collections.abc import Iterator
from contextlib import contextmanager

from service.api.logs import configure_logs
from service.cli.failure import CommandFailed
from service.settings import InvalidSetting, read_settings
from service.storage.db.database import Database, UnusableDatabase
from service.storage.db.migrate import migrate
from service.storage.db.sqlite import Sqlite
from service.storage.db.urls import database_at
from service.storage.maintenance import existing_file


@contextmanager
def configured_database() -> Iterator[Database]:
    try:
        yield database_at(read_settings().database_url)
    except (InvalidSetting, UnusableDatabase) as failure:
        raise CommandFailed(str(failure)) from failure


@contextmanager
def served_database() -> Iterator[Database]:
    """One that exists already, in the newest format."""
    with configured_database() as database:
        configure_logs(read_settings().log_level)
        if isinstance(database, Sqlite):
            existing_file(database)
        migrate(database)
        yield database
