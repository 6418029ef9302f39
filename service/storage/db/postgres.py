"""PostgreSQL: one database, shared by any number of machines."""

import logging
import re
import socket
import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from typing import Any, cast

import psycopg
from psycopg.conninfo import conninfo_attempts, conninfo_to_dict
from sqlalchemy.dialects.postgresql import psycopg as psycopg_dialect

from service.storage.db.database import (
    LOCK_PATIENCE_SECONDS,
    MIGRATION_PATIENCE_SECONDS,
    Connection,
    Database,
    UnusableDatabase,
)

_Host = tuple[object, ...]

_log = logging.getLogger(__name__)

_MIGRATION_LOCK = int.from_bytes(b"tictacto")

# The URL may override these. They bound the wait for a server that has gone without a word.
_CONNECTION_DEFAULTS = {
    "application_name": "tictactoe",
    "client_encoding": "utf8",
    "connect_timeout": 3,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
}

# A frozen process loses its locks before the others lose patience.
_SESSION_SETTINGS = f"""
    SET lock_timeout = '{LOCK_PATIENCE_SECONDS}s';
    SET idle_in_transaction_session_timeout = '{LOCK_PATIENCE_SECONDS * 0.75}s';
    SET default_transaction_isolation = 'read committed';
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'
"""
# Limits that an operator sets are meant for requests. Only PostgreSQL 17 and later know the last.
_UNHURRIED = """
    SET LOCAL statement_timeout = 0;
    SET LOCAL idle_in_transaction_session_timeout = 0;
    SELECT set_config(name, '0', true) FROM pg_settings WHERE name = 'transaction_timeout'
"""


class Postgres(Database):
    dialect = psycopg_dialect.dialect(paramstyle="pyformat")  # type: ignore[no-untyped-call]
    failure = psycopg.Error
    bad_write = (psycopg.IntegrityError, psycopg.DataError)
    sqlalchemy_url = "postgresql+psycopg://"

    def __init__(self, url: str, called: str) -> None:
        given = _parameters_in(url, called)
        # Of several hosts, all but one are standbys.
        choice = {"target_session_attrs": "read-write"} if "," in str(given.get("host")) else {}
        self._parameters: dict[str, Any] = {**_CONNECTION_DEFAULTS, **choice, **given}
        self._failed_at: dict[_Host, float] = {}
        self.name = f"PostgreSQL ({given.get('dbname', 'default database')})"

    def connect(self) -> psycopg.Connection[Any]:
        """Hosts that failed are tried last, or silent ones would use up the patience of one request after another."""
        *others, last = sorted(conninfo_attempts(self._parameters), key=lambda to: self._failed_at.get(_host(to), 0))
        for parameters in others:
            with suppress(psycopg.OperationalError):
                return self._connect_to(parameters)
        return self._connect_to(last)

    def _connect_to(self, parameters: Mapping[str, Any]) -> psycopg.Connection[Any]:
        try:
            with ExitStack() as on_failure:
                connection = psycopg.connect(autocommit=True, **parameters)
                on_failure.callback(connection.close)
                connection.execute(_SESSION_SETTINGS)
                on_failure.pop_all()
        except psycopg.Error:
            self._failed_at[_host(parameters)] = time.monotonic()
            raise
        self._failed_at.pop(_host(parameters), None)
        return connection

    def begin(self, connection: Connection) -> None:
        connection.execute("BEGIN")

    def begin_alone(self, connection: Connection, tables: Sequence[str]) -> None:
        connection.execute(f"BEGIN; {_UNHURRIED}")
        connection.execute(f"LOCK TABLE {', '.join(tables)} IN EXCLUSIVE MODE")

    def begin_snapshot(self, connection: Connection) -> None:
        connection.execute(f"BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY; {_UNHURRIED}")

    def is_out_of_room(self, failure: BaseException) -> bool:
        return isinstance(failure, psycopg.errors.DiskFull)

    def try_room(self, connection: Connection) -> None:
        for statement in (
            "SAVEPOINT trial",
            "CREATE TABLE trial AS SELECT generate_series(1, 9999)",
            "ROLLBACK TO trial",
        ):
            connection.execute(statement)

    def begin_migration(self, connection: Connection) -> None:
        self._check_encoding(connection)
        connection.execute(f"BEGIN; {_UNHURRIED}; SET LOCAL lock_timeout = '{MIGRATION_PATIENCE_SECONDS}s'")
        connection.execute(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")

    def _check_encoding(self, connection: Connection) -> None:
        ((encoding, is_new),) = connection.execute(
            "SELECT current_setting('server_encoding'), to_regclass('games') IS NULL"
        ).fetchall()
        if encoding in ("UTF8", "SQL_ASCII"):  # the second stores whatever bytes it is given
            return
        fault = (
            f"The database {self.name} is encoded in {encoding}, which cannot hold every name and mark: "
            "make one with `createdb --encoding=UTF8 --template=template0`"
        )
        if is_new:
            raise UnusableDatabase(f"{fault}.")
        _log.warning("%s, and move the games there with `tictactoe copy`.", fault)

    def finish_migration(self, connection: Connection) -> None:
        connection.execute("COMMIT")

    def interrupt(self, connection: Connection) -> None:
        # Asking the server to cancel would need a server that answers.
        descriptor = cast(psycopg.Connection[Any], connection).fileno()
        with socket.fromfd(descriptor, socket.AF_INET, socket.SOCK_STREAM) as duplicate:
            duplicate.shutdown(socket.SHUT_RDWR)

    def is_worth_retrying(self, failure: Exception) -> bool:
        # A server that restarted leaves dead connections behind; a wait for a lock would only be waited again.
        return not isinstance(failure, psycopg.errors.LockNotAvailable | psycopg.errors.QueryCanceled)


def _parameters_in(url: str, called: str) -> Mapping[str, Any]:
    try:
        return conninfo_to_dict(url)
    except psycopg.Error as failure:
        # libpq's own words may quote the password.
        unknown = re.search(r'query parameter: "(\w+)"', str(failure))
    if not unknown or "@" in url.partition("?")[2]:
        raise UnusableDatabase(f"{called} is not a valid PostgreSQL URL: percent-encode special characters in it.")
    advice = ", and run the pooler in session mode" if unknown[1] == "pgbouncer" else ""
    raise UnusableDatabase(f"{called} has '{unknown[1]}', which is no parameter of libpq: remove it{advice}.")


def _host(parameters: Mapping[str, Any]) -> _Host:
    return tuple(parameters.get(part) for part in ("host", "hostaddr", "port", "target_session_attrs"))
