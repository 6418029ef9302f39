"""Finds sessions for the operator, also by a name that only a game or a tournament still has."""

from collections.abc import Iterator

import sqlalchemy
from sqlalchemy import func, select

from service.storage.db.database import Database, reporting_failures
from service.storage.rows import players_from
from service.storage.tables import games, memberships, participations, sessions, tournaments
from service.storage.tournament_rows import entrants_from
from tictactoe.rules.marks import folded

_SESSIONS_AT_ONCE = 200


def find_players(database: Database, name: str | None) -> Iterator[tuple[str, str | None, int]]:
    """Ids, names and numbers of games. Each read is short, since a long one would let SQLite's log grow."""
    count = select(func.count()).where(memberships.c.session_id == sessions.c.id).scalar_subquery()
    page = select(sessions.c.id, sessions.c.name, count).order_by(sessions.c.id).limit(_SESSIONS_AT_ONCE)
    with reporting_failures(database), database.sqlalchemy_engine().connect() as connection:
        after = ""
        while rows := connection.execute(page.where(sessions.c.id > after)).all():
            after = rows[-1][0]
            if name is not None:
                names = [*((row[0], row[1]) for row in rows), *_seat_names(connection, [row[0] for row in rows])]
                found = {session for session, known in names if known and folded(name).strip() in folded(known)}
                rows = [row for row in rows if row[0] in found]
            yield from ((session, own_name, number) for session, own_name, number in rows)


def _seat_names(connection: sqlalchemy.Connection, wanted: list[str]) -> Iterator[tuple[str, str | None]]:
    seats = select(memberships.c.session_id, games.c.players).join_from(memberships, games).distinct()
    for session, players in connection.execute(seats.where(memberships.c.session_id.in_(wanted))):
        yield from (
            (session, seat.name) for seat in players_from(players) if session in (seat.session, seat.challenged)
        )
    entered = select(tournaments.c.entrants).join_from(participations, tournaments).distinct()
    for entrants in connection.scalars(entered.where(participations.c.session_id.in_(wanted))):
        yield from ((entrant.session, entrant.name) for entrant in entrants_from(entrants))
