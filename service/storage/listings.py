"""All games or tournaments, newest first, for the operator."""

from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import Column, select

from service.competition.tournament import Overview
from service.game.game import Summary
from service.storage.db.database import Database, reporting_failures
from service.storage.memberships import LAST_NUMBER
from service.storage.rows import SUMMARY, summary_from
from service.storage.statement import Query
from service.storage.tables import games, tournaments
from service.storage.tournament_rows import overview_from

_ROWS_AT_ONCE = 200


def all_games(database: Database) -> Iterator[Summary]:
    return map(summary_from, _newest_first(database, select(*SUMMARY), games.c.number))


def all_tournaments(database: Database) -> Iterator[Overview]:
    overviews = select(*tournaments.c["id", "version", "overview"])
    return map(overview_from, _newest_first(database, overviews, tournaments.c.number))


def _newest_first(database: Database, query: Query, number: Column[int]) -> Iterator[Sequence[Any]]:
    """Each read is short, since a long one would let SQLite's log grow."""
    page, before = query.add_columns(number.label("place")).order_by(number.desc()).limit(_ROWS_AT_ONCE), LAST_NUMBER
    with reporting_failures(database), database.sqlalchemy_engine().connect() as connection:
        while rows := connection.execute(page.where(number < before)).all():
            before = rows[-1].place
            yield from (row[:-1] for row in rows)
