"""A write is a list of steps that stand or fall together. Many writes share one transaction."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple

from service.game.game import Game
from service.storage.db.database import Connection, Database
from service.storage.db.notices import Notice
from service.storage.statement import Statement


class Step(NamedTuple):
    statement: Statement
    values: Mapping[str, Any]
    row: str = ""
    """Names a row that other processes may want too. All take such rows in this order, so they cannot deadlock."""


class Claim(NamedTuple):
    """A step that must touch a row. If it does not, another change came first, and the write is refused."""

    statement: Statement
    values: Mapping[str, Any]
    if_locked: Statement | None = None
    """For a statement that skips a locked row: finds that row all the same."""


class News(NamedTuple):
    notice: Notice
    game: Game | None = None
    """As the write leaves it, if that is at hand and it is not deleted; otherwise it is read for its watchers."""


@dataclass(slots=True, eq=False)
class Write:
    steps: Sequence[Step] = ()
    claim: Claim | None = None
    news: Sequence[News] = ()
    """What watchers are told once it is stored."""

    def __add__(self, other: "Write") -> "Write":
        if other is NOTHING or self is NOTHING:
            return self if other is NOTHING else other
        assert not (self.claim and other.claim)
        return Write((*self.steps, *other.steps), self.claim or other.claim, (*self.news, *other.news))

    def __bool__(self) -> bool:
        return bool(self.claim or self.steps)


NOTHING = Write()


class Outcome(Enum):
    STORED = auto()
    REFUSED = auto()
    """Its claim failed, a step found no row that it must match, or it broke a constraint."""
    UNSTORABLE = auto()
    """It has a value that the database cannot hold."""
    LOCKED = auto()


class _Unmatched(Exception):
    """A step that must match a row found none."""


def _faults_of_one_write(database: Database) -> tuple[type[Exception], ...]:
    return _Unmatched, *database.bad_write


def apply_all(writes: Sequence[Write], database: Database, connection: Connection) -> list[Outcome]:
    """Runs in a transaction that has just begun."""
    try:
        return _apply_together(writes, database, connection)
    except _faults_of_one_write(database):
        # Savepoints are too dear to pay for in every batch, and a step seldom fails.
        connection.execute("ROLLBACK")
        database.begin(connection)
        return [_apply_alone(write, database, connection) for write in writes]


def _apply_alone(write: Write, database: Database, connection: Connection) -> Outcome:
    connection.execute("SAVEPOINT write")
    try:
        (outcome,) = _apply_together([write], database, connection)
    except _faults_of_one_write(database) as failure:
        connection.execute("ROLLBACK TO write")
        outcome = (
            Outcome.UNSTORABLE if isinstance(failure, database.dialect.import_dbapi().DataError) else Outcome.REFUSED
        )
    connection.execute("RELEASE write")
    return outcome


def _apply_together(writes: Sequence[Write], database: Database, connection: Connection) -> list[Outcome]:
    """Claims come first, so a write that loses one has nothing to take back. Steps of one kind then share a trip."""
    outcomes = [_settle(write.claim, database, connection) if write.claim else Outcome.STORED for write in writes]
    steps = [step for write in stored(writes, outcomes) for step in write.steps]
    for statement, alike in groupby(sorted(steps, key=attrgetter("statement.rank", "row")), attrgetter("statement")):
        cursor, rows = connection.cursor(), [step.values for step in alike]
        cursor.executemany(statement.sql(database.dialect), rows)
        if statement.must_match and cursor.rowcount < len(rows):
            raise _Unmatched
    return outcomes


def _settle(claim: Claim, database: Database, connection: Connection) -> Outcome:
    if connection.execute(claim.statement.sql(database.dialect), claim.values).rowcount:
        return Outcome.STORED
    if claim.if_locked and connection.execute(claim.if_locked.sql(database.dialect), claim.values).fetchall():
        return Outcome.LOCKED
    return Outcome.REFUSED


def stored(writes: Sequence[Write], outcomes: Sequence[Outcome]) -> list[Write]:
    return [write for write, outcome in zip(writes, outcomes, strict=True) if outcome is Outcome.STORED]
