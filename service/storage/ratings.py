"""Ratings, and the leaderboards that are read off their index."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import and_, bindparam, insert, select, update

from service.competition.glicko import Rating
from service.competition.ratings import Category, PlayerRating
from service.game.game import Millis
from service.storage.statement import Statement, given, limited, next_version
from service.storage.store import Store
from service.storage.tables import ratings, sessions
from service.storage.write import Step, Write
from tictactoe.rules.grid import Grid

_COLUMNS = ratings.c["session_id", "category", "value", "deviation", "volatility", "games", "idle_at"]
_CHANGING = ("value", "deviation", "volatility", "lower_bound", "idle_at")

_of_session = ratings.c.session_id == bindparam("session")
_of_category = ratings.c.category == bindparam("key")
_this_one = and_(_of_session, _of_category)

_LOAD = Statement(select(*_COLUMNS).where(_this_one))
_OF_SESSION = Statement(
    limited(select(*_COLUMNS).where(_of_session).order_by(ratings.c.games.desc(), ratings.c.category))
)
_BEST = Statement(
    limited(
        select(*_COLUMNS, sessions.c.name)
        .join_from(ratings, sessions)
        .where(_of_category, sessions.c.alias.is_(None))
        .order_by(ratings.c.lower_bound.desc(), ratings.c.session_id.desc())
    )
)
_IDLE = Statement(limited(select(*_COLUMNS).where(ratings.c.idle_at <= bindparam("now")).order_by(ratings.c.idle_at)))
_ADD = Statement(
    insert(ratings)
    .values(session_id=bindparam("session"), category=bindparam("key"), **given("games", *_CHANGING))
    .inline()
)
_COUNT_GAME = Statement(
    update(ratings).where(_this_one).values(games=next_version(ratings.c.games), **given(*_CHANGING))
)
_AGE = Statement(update(ratings).where(_this_one, ratings.c.games == bindparam("seen")).values(given(*_CHANGING)))


async def load(store: Store, session: str, category: Category, now: Millis) -> PlayerRating:
    """A newcomer's, if the session has none yet."""
    rows = await store.fetch(_LOAD, session=session, key=_key(category))
    return _rating(rows[0], now) if rows else PlayerRating(session, category)


async def of_session(store: Store, session: str, limit: int, now: Millis) -> list[PlayerRating]:
    """The most played first."""
    return [_rating(row, now) for row in await store.fetch(_OF_SESSION, session=session, limit=limit)]


async def best(store: Store, category: Category, limit: int, now: Millis) -> list[tuple[PlayerRating, str | None]]:
    """With their names. Sorted again, since a week may have ended since `age_idle` last ran."""
    found = [(_rating(row, now), row[-1]) for row in await store.scan(_BEST, key=_key(category), limit=limit)]
    return sorted(found, key=lambda each: -each[0].lower_bound)


async def age_idle(store: Store, now: Millis, at_once: int = 200) -> None:
    """Every read adds the idle weeks for itself. Storing them keeps the leaderboards' index in order."""
    while rows := await store.scan(_IDLE, now=now, limit=at_once):
        aged = [_rating(row, now) for row in rows]
        await store.write(Write([_step(_AGE, each, each.games) for each in aged]))


def count_game(after: PlayerRating) -> Write:
    """Refused if another game has changed the rating since it was read."""
    return Write([_step(_COUNT_GAME if after.games > 1 else _ADD, after, after.games - 1)])


def _step(statement: Statement, new: PlayerRating, seen: int) -> Step:
    values = {"session": new.session, "key": _key(new.category), "games": new.games, "seen": seen}
    values |= new.rating._asdict() | {"lower_bound": new.lower_bound, "idle_at": new.idle_at}
    return Step(statement, values, new.session)


def _key(category: Category) -> str:
    grid = category.grid
    return f"{grid.variant} {grid.rows} {grid.columns} {grid.win_length} {category.pool or ''}"


def _rating(row: Sequence[Any], now: Millis) -> PlayerRating:
    variant, rows, columns, win_length, pool = row[1].split(" ", 4)
    category = Category(Grid(int(rows), int(columns), int(win_length), variant), pool or None)
    return PlayerRating(row[0], category, Rating(*row[2:5]), row[5], row[6]).as_of(now)
