"""PostgreSQL: one database, shared by any number of machines."""

import socket
from typing import Any, cast

import psycopg
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy.dialects.postgresql import psycopg as psycopg_dialect

from service.storage.db.database import LOCK_PATIENCE_SECONDS, Connection, Database, UnusableDatabase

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

_SESSION_SETTINGS = f"""
    SET lock_timeout = '{LOCK_PATIENCE_SECONDS}s';
    SET idle_in_transaction_session_timeout = '30s';
    SET default_transaction_isolation = 'read committed';
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'
"""


class Postgres(Database):
    dialect = psycopg_dialect.dialect(paramstyle="pyformat")  # type: ignore[no-untyped-call]
    failure = psycopg.Error
    sqlalchemy_url = "postgresql+psycopg://"

    def __init__(self, url: str) -> None:
        try:
            given = conninfo_to_dict(url)
        except psycopg.Error:
            raise UnusableDatabase(
                "TICTACTOE_DATABASE_URL is not a valid PostgreSQL URL: percent-encode special characters in it."
            ) from None
        self._parameters: dict[str, Any] = _CONNECTION_DEFAULTS | given
        self.name = f"PostgreSQL ({given.get('dbname', 'default database')})"

    def connect(self) -> psycopg.Connection[Any]:
        connection = psycopg.connect(autocommit=True, **self._parameters)
        try:
            connection.execute(_SESSION_SETTINGS)
        except psycopg.Error:
            connection.close()
            raise
        return connection

    def begin(self, connection: Connection) -> None:
        connection.execute("BEGIN")

    def begin_migration(self, connection: Connection) -> None:
        connection.execute(f"BEGIN; SET LOCAL lock_timeout = '60s'; SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")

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
