"""Every statement that serves a request, written once in SQLAlchemy Core and compiled once for the database in use.

They then run straight on the driver, since executing through Core costs more than such small statements do.
"""

from typing import Any

from sqlalchemy import ClauseElement, Dialect, bindparam, delete, literal_column, select, text, union_all, update
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.sql.expression import Select

from service.game.standing import Status
from service.storage.rows import CHANGING_COLUMNS, COLUMNS
from service.storage.tables import games, memberships, sessions


class Statements:
    def __init__(self, dialect: Dialect) -> None:
        def sql(statement: ClauseElement) -> str:
            return str(statement.compile(dialect=dialect))

        insert = sqlite.insert if dialect.name == "sqlite" else postgresql.insert
        whole_game = [games.c[name] for name in COLUMNS]
        this_game = games.c.id == bindparam("id")
        unchanged = select(games.c.number).where(this_game, games.c.version == bindparam("old_version"))
        # Waiting for a game that another process holds would hold up the rest of the batch.
        claimed = games.c.number == unchanged.with_for_update(skip_locked=True).correlate(None).scalar_subquery()

        self.ping = sql(_limited(select(sessions.c.created_at)))
        self.find_session = sql(select(sessions.c.created_at).where(sessions.c.id == bindparam("id")))
        self.add_session = sql(insert(sessions).on_conflict_do_nothing())

        self.load_game = sql(select(*whole_game).where(this_game))
        self.overdue_games = sql(
            _limited(select(games.c.id).where(games.c.deadline <= bindparam("now")).order_by(games.c.deadline))
        )
        self.find_unchanged = sql(unchanged)
        self.add_game = sql(insert(games).values({name: bindparam(name) for name in COLUMNS}).inline())
        self.change_game = sql(
            update(games).where(claimed).values({name: bindparam(name) for name in CHANGING_COLUMNS})
        )
        self.delete_game = sql(delete(games).where(claimed))

        self.add_member = sql(
            insert(memberships).from_select(
                ["game_number", "session_id", "status"],
                select(games.c.number, bindparam("session"), bindparam("status")).where(this_game),
            )
        )
        self.change_status = sql(
            update(memberships)
            .where(memberships.c.game_number == select(games.c.number).where(this_game).scalar_subquery())
            .values(status=bindparam("status"))
        )
        self.page = {status: sql(_page([status] if status else list(Status))) for status in (None, *Status)}


def _limited(query: Select[*tuple[Any, ...]]) -> Select[*tuple[Any, ...]]:
    # SQLite's compiler would add an offset as one more parameter.
    return query.limit(bindparam("limit")).offset(literal_column("0"))


def _page(statuses: list[Status]) -> Select[*tuple[Any, ...]]:
    """A session's newest games. Each status is one short run of the index, however many games the session has."""
    runs = [
        _limited(
            select(memberships.c.game_number)
            .where(
                memberships.c.session_id == bindparam("session"),
                memberships.c.status == text(f"'{status}'"),
                memberships.c.game_number < bindparam("before"),
            )
            .order_by(memberships.c.game_number.desc())
        ).subquery()
        for status in statuses
    ]
    merged = union_all(*map(select, runs)).subquery()
    newest = _limited(select(merged.c.game_number).order_by(merged.c.game_number.desc())).subquery()
    return (
        select(games.c.number, *(games.c[name] for name in COLUMNS))
        .join_from(newest, games, games.c.number == newest.c.game_number)
        .order_by(newest.c.game_number.desc())
    )
