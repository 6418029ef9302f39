"""Finds the kind of database that a URL names."""

from pathlib import Path

from service.storage.db.database import Database, UnusableDatabase
from service.storage.db.sqlite import Sqlite


def database_at(url: str, called: str = "TICTACTOE_DATABASE_URL") -> Database:
    """A message about the URL says what it is `called`."""
    scheme, separator, rest = url.strip().partition("://")
    kind = scheme.lower().partition("+")[0] if separator else None
    if kind == "sqlite" and rest in ("", "/:memory:"):
        return Sqlite(None)
    if kind == "sqlite" and rest.startswith("/") and len(rest) > 1 and "?" not in rest:
        return Sqlite(Path(rest[1:]))
    if kind in ("postgresql", "postgres"):
        try:
            from service.storage.db.postgres import Postgres
        except ImportError:
            raise UnusableDatabase(
                "PostgreSQL needs the postgres extra: install with `uv sync --extra postgres` "
                "or `pip install '.[postgres]'`."
            ) from None
        return Postgres(f"postgresql://{rest}", called)
    # The URL is not echoed, since it may hold a password.
    raise UnusableDatabase(
        f"{called} must look like sqlite:///relative/path.db, sqlite:////absolute/path.db "
        "or postgresql://user:password@host/name."
    )
