"""Ratings, and the leaderboards that are read off their index."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, and_, bindparam, func, insert, literal_column, select, tuple_, update

from service.competition.glicko import Rating
from service.competition.ratings import Category, PlayerRating
from service.game.game import Millis
from service.storage.statement import Query, Statement, given, limited
from service.storage.store import Store
from service.storage.tables import club_members, ratings, sessions
from service.storage.write import Step, Write
from tictactoe.rules.grid import Grid

_COLUMNS = ratings.c["session_id", "category", "value", "deviation", "volatility", "games", "idle_at", "version"]
_CHANGING = ("value", "deviation", "volatility", "established", "low_estimate", "games", "idle_at", "version")
_RANK = ratings.c["established", "low_estimate", "session_id"]

_of_session = ratings.c.session_id == bindparam("session")
_of_category = ratings.c.category == bindparam("key")
_this_one = and_(_of_session, _of_category)
_unchanged = and_(_this_one, ratings.c.version == bindparam("seen"))
_has_games = ratings.c.games > literal_column("0")  # its only game may have been made void
_ranked = select().select_from(ratings.join(sessions)).where(_of_category, _has_games, sessions.c.alias.is_(None))
_in_club = and_(club_members.c.club_id == bindparam("club"), club_members.c.session_id == ratings.c.session_id)

_LOAD = Statement(select(*_COLUMNS).where(_this_one))
_OF_SESSION = Statement(
    limited(select(*_COLUMNS).where(_of_session, _has_games).order_by(ratings.c.games.desc(), ratings.c.category))
)
_IDLE = Statement(limited(select(*_COLUMNS).where(ratings.c.idle_at <= bindparam("now")).order_by(ratings.c.idle_at)))
_ADD = Statement(
    insert(ratings).values(session_id=bindparam("session"), category=bindparam("key"), **given(*_CHANGING)).inline()
)
_CHANGE = Statement(update(ratings).where(_unchanged).values(given(*_CHANGING)), must_match=True)
_AGE = Statement(update(ratings).where(_unchanged).values(given(*_CHANGING)))


class _Leaderboard:
    """The statements that read the `ranked` rows, under that `name`."""

    def __init__(self, ranked: Query, name: ColumnElement[str]) -> None:
        listed = ranked.add_columns(*_COLUMNS, name)
        own_rank = tuple_(bindparam("established"), bindparam("low_estimate"), bindparam("session"))
        self.best = Statement(limited(listed.order_by(*(column.desc() for column in _RANK))))
        self.own = Statement(listed.where(_of_session))
        self.count_above = Statement(ranked.add_columns(func.count()).where(~_of_session, tuple_(*_RANK) > own_rank))


_OPEN = _Leaderboard(_ranked, sessions.c.name)
_OF_CLUB = _Leaderboard(_ranked.join(club_members, _in_club), club_members.c.name)


class Ranked(NamedTuple):
    rank: int
    rated: PlayerRating
    name: str | None


async def load(store: Store, session: str, category: Category, now: Millis) -> PlayerRating:
    """A newcomer's, if the session has none yet."""
    rows = await store.fetch(_LOAD, session=session, key=_key(category))
    return _rating(rows[0], now) if rows else PlayerRating(session, category)


async def of_session(store: Store, session: str, limit: int, now: Millis) -> list[PlayerRating]:
    """The most played first."""
    return [_rating(row, now) for row in await store.fetch(_OF_SESSION, session=session, limit=limit)]


async def best(store: Store, category: Category, club: str | None, limit: int, now: Millis) -> list[Ranked]:
    """Sorted again, since a week may have ended since `age_idle` last ran."""
    rows = await store.scan((_OF_CLUB if club else _OPEN).best, key=_key(category), club=club, limit=limit)
    found = [(_rating(row, now), row[-1]) for row in rows]
    found.sort(key=lambda each: each[0].rank_key, reverse=True)
    return [Ranked(rank, *each) for rank, each in enumerate(found, start=1)]


async def place_of(store: Store, session: str, category: Category, club: str | None, now: Millis) -> Ranked | None:
    board = _OF_CLUB if club else _OPEN
    for row in await store.fetch(board.own, session=session, key=_key(category), club=club):
        rated = _rating(row, now)
        ((above,),) = await store.scan(board.count_above, club=club, **_values(rated))
        return Ranked(above + 1, rated, row[-1])
    return None


async def age_idle(store: Store, now: Millis, at_once: int = 200) -> None:
    """Every read adds the idle weeks for itself. Storing them keeps the leaderboards' index in order."""
    while rows := await store.scan(_IDLE, now=now, limit=at_once):
        aged = [_rating(row, now) for row in rows]
        await store.write(Write([Step(_AGE, _values(each), each.session) for each in aged]))


def save(changed: PlayerRating) -> Write:
    """Refused if another write has changed the rating since it was read."""
    values = _values(changed) | {"version": changed.version + 1}
    return Write([Step(_CHANGE if changed.version else _ADD, values, changed.session)])


def _values(rated: PlayerRating) -> dict[str, Any]:
    return {
        **rated.rating._asdict(),
        "session": rated.session,
        "key": _key(rated.category),
        "established": int(not rated.is_provisional),
        "low_estimate": rated.lower_bound,
        "games": rated.games,
        "idle_at": rated.idle_at,
        "version": rated.version,
        "seen": rated.version,
    }


def _key(category: Category) -> str:
    grid = category.grid
    return f"{grid.variant} {grid.rows} {grid.columns} {grid.win_length} {category.pool or ''}"


def _rating(row: Sequence[Any], now: Millis) -> PlayerRating:
    variant, rows, columns, win_length, pool = row[1].split(" ", 4)
    category = Category(Grid(int(rows), int(columns), int(win_length), variant), pool or None)
    return PlayerRating(row[0], category, Rating(*row[2:5]), *row[5:8]).as_of(now)
