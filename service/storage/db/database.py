"""What the rest of the storage needs from a kind of database."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Protocol

import sqlalchemy

LOCK_PATIENCE_SECONDS = 2.0


class UnusableDatabase(Exception):
    """The database cannot be served from or worked on. The message is one line, for the operator."""


class Cursor(Protocol):
    @property
    def rowcount(self) -> int: ...
    def fetchall(self) -> Sequence[Sequence[Any]]: ...


class Connection(Protocol):
    """A driver's connection that starts no transaction by itself."""

    def execute(self, sql: str, parameters: Mapping[str, Any] = ..., /) -> Cursor: ...
    def close(self) -> None: ...


class Database(ABC):
    name: str
    """How to speak of it to the operator, with no password."""
    dialect: sqlalchemy.Dialect
    failure: type[Exception]
    """The base of all that the driver raises."""
    sqlalchemy_url: str

    @abstractmethod
    def connect(self) -> Connection: ...

    def connect_for_instant_reads(self) -> Connection | None:
        """A connection whose reads wait for no lock and no network, if this kind of database has such a thing."""
        return None

    @abstractmethod
    def begin(self, connection: Connection) -> None:
        """Starts a transaction that writes."""

    @abstractmethod
    def begin_migration(self, connection: Connection) -> None:
        """Starts a transaction that no other process's migration can overlap."""

    @abstractmethod
    def finish_migration(self, connection: Connection) -> None:
        """Commits, and readies the database for serving."""

    @abstractmethod
    def interrupt(self, connection: Connection) -> None:
        """From another thread, ends the wait of whatever runs on the connection. It is of no use afterwards."""

    @abstractmethod
    def is_worth_retrying(self, failure: Exception) -> bool:
        """Whether work that failed thus, uncommitted, may well succeed at once on a new connection."""

    def sqlalchemy_engine(self) -> sqlalchemy.Engine:
        """For migrations and upkeep. Like the driver's connections, it leaves transactions to the caller."""
        return sqlalchemy.create_engine(
            self.sqlalchemy_url, creator=self.connect, poolclass=sqlalchemy.NullPool, isolation_level="AUTOCOMMIT"
        )


def first_line(failure: BaseException) -> str:
    """The driver's own words, without the statement and its values."""
    cause = failure.orig if isinstance(failure, sqlalchemy.exc.DBAPIError) else failure
    return str(cause).strip().partition("\n")[0] or type(cause).__name__
