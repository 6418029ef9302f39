"""The database that the environment names, for commands that work on it."""

from collections.abc import Iterator
from contextlib import contextmanager

from service.cli.failure import CommandFailed
from service.settings import InvalidSetting, read_settings
from service.storage.db.database import Database, UnusableDatabase
from service.storage.db.urls import database_at


@contextmanager
def configured_database() -> Iterator[Database]:
    try:
        yield database_at(read_settings().database_url)
    except (InvalidSetting, UnusableDatabase) as failure:
        raise CommandFailed(str(failure)) from failure
