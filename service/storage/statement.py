"""Statements are written in SQLAlchemy Core, and compiled once for the database in use.

They then run straight on the driver. With Core's own `execute`, on the same threads, a request of the throughput
benchmark takes 11% more processor time on SQLite, and 18% more on PostgreSQL.
"""

from itertools import count
from typing import Any

from sqlalchemy import ClauseElement, ColumnElement, Dialect, bindparam, literal_column
from sqlalchemy.sql.expression import Select, UpdateBase

from service.storage.tables import metadata

Query = Select[*tuple[Any, ...]]

AMONG = tuple(f"among_{index}" for index in range(100))

_DEFINED = count()


class Statement:
    def __init__(self, clause: ClauseElement, *, phase: int = 0, must_match: bool = False) -> None:
        """A batch runs its steps by table, each after those that it refers to, and not in the order in which they were
        given. Where one step must follow another on the same table, give its statement a later `phase`.

        With `must_match`, a step that finds no row refuses its write: a further check beside the write's one `Claim`.
        """
        self._clause = clause
        self.must_match = must_match
        self._compiled: dict[str, str] = {}
        table = metadata.sorted_tables.index(clause.table) if isinstance(clause, UpdateBase) else 0  # type: ignore[arg-type]
        self.rank = table, phase, next(_DEFINED)

    def sql(self, dialect: Dialect) -> str:
        if dialect.name not in self._compiled:
            self._compiled[dialect.name] = str(self._clause.compile(dialect=dialect))
        return self._compiled[dialect.name]


def given(*columns: str) -> dict[str, Any]:
    """Gives each column the parameter of its own name."""
    return {column: bindparam(column) for column in columns}


def unless_locked(key: Query) -> ColumnElement[Any]:
    """For a `Claim`. Waiting for a row that another process holds would hold up the rest of the batch."""
    return key.with_for_update(skip_locked=True).correlate(None).scalar_subquery()


def among(column: ColumnElement[str]) -> ColumnElement[bool]:
    """For `Store.scan_among`. The list has a fixed length, since the statement is compiled only once."""
    return column.in_([bindparam(name) for name in AMONG])


def limited(query: Query) -> Query:
    # SQLite's compiler would add an offset as one more parameter.
    return query.limit(bindparam("limit")).offset(literal_column("0"))
