"""What the rest of the storage needs from a kind of database."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Protocol, cast

import sqlalchemy

LOCK_PATIENCE_SECONDS = 2.0
# Servers that start together wait for the one that migrates.
MIGRATION_PATIENCE_SECONDS = 600.0

WAYS_TO_MAKE_ROOM = "Free some of the disk, run `tictactoe prune`, or move to another with `tictactoe copy`."


class UnusableDatabase(Exception):
    """The database cannot be served from or worked on. The message is one line, for the operator."""


class DiskFull(Exception):
    """There may be room for this write, but then there would be none for making more."""


class Cursor(Protocol):
    @property
    def rowcount(self) -> int: ...
    def fetchall(self) -> Sequence[Sequence[Any]]: ...
    def executemany(self, sql: str, rows: Iterable[Mapping[str, Any]], /) -> object: ...


class Connection(Protocol):
    """A driver's connection that starts no transaction by itself."""

    def execute(self, sql: str, parameters: Mapping[str, Any] = ..., /) -> Cursor: ...
    def cursor(self) -> Cursor: ...
    def close(self) -> None: ...


class Database(ABC):
    name: str
    """How to speak of it to the operator, with no password."""
    dialect: sqlalchemy.Dialect
    failure: type[Exception]
    """The base of all that the driver raises."""
    bad_write: tuple[type[Exception], ...]
    """What the driver raises for a fault in one write, and not in the database."""
    sqlalchemy_url: str

    @abstractmethod
    def connect(self) -> Connection: ...

    def connect_for_instant_reads(self) -> Connection | None:
        """A connection whose reads wait for no lock and no network, if this kind of database has such a thing."""
        return None

    @abstractmethod
    def begin(self, connection: Connection) -> None:
        """Starts a transaction that writes."""

    def begin_maintenance(self, connection: Connection) -> None:
        """As `begin`, for one of many large transactions, on a disk that may be full."""
        self.begin(connection)

    @abstractmethod
    def begin_alone(self, connection: Connection, tables: Sequence[str]) -> None:
        """Starts a long transaction, during which nobody else writes to these tables."""

    @abstractmethod
    def begin_snapshot(self, connection: Connection) -> None:
        """Starts a long transaction that reads the database as it stands at one moment."""

    def require_reserve(self, connection: Connection) -> None:  # noqa: B027 - not every kind can see its disk
        """Raises `DiskFull` if a server should write no more."""

    @abstractmethod
    def is_out_of_room(self, failure: BaseException) -> bool: ...

    @abstractmethod
    def try_room(self, connection: Connection) -> None:
        """In a transaction that writes: fails if there is no room for a few more changes, and changes nothing."""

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
        """For migrations and maintenance. Like the driver's connections, it leaves transactions to the caller."""
        return sqlalchemy.create_engine(
            self.sqlalchemy_url, creator=self.connect, poolclass=sqlalchemy.NullPool, isolation_level="AUTOCOMMIT"
        )


def driver_of(connection: sqlalchemy.Connection) -> Connection:
    return cast(Connection, connection.connection.driver_connection)


def cause_of(failure: BaseException) -> BaseException:
    """The driver's own error, which lacks the statement and its values."""
    return failure.orig or failure if isinstance(failure, sqlalchemy.exc.DBAPIError) else failure


def first_line(failure: BaseException) -> str:
    cause = cause_of(failure)
    return str(cause).strip().partition("\n")[0] or type(cause).__name__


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
