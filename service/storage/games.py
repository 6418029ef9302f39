"""Games: reading them, and the writes that add, change and delete one."""

from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Sequence
from functools import partial

import sqlalchemy
from sqlalchemy import Integer, and_, bindparam, delete, func, insert, literal_column, select, update

from service.game.game import Game, Millis
from service.game.setup import Setup
from service.storage import memberships, tables
from service.storage.db.notices import Notice
from service.storage.rows import (
    CHANGING_COLUMNS,
    COLUMNS,
    GAME,
    SUMMARY,
    changing_row,
    game_from,
    setup_from,
    whole_row,
)
from service.storage.statement import Statement, given, limited, unless_locked
from service.storage.store import Rows, Store
from service.storage.tables import games
from service.storage.write import Claim, News, Step, Write

_TAGGED_AT_ONCE = 200

_this_game = games.c.id == bindparam("id")
_unchanged = select(games.c.number).where(_this_game, games.c.version == bindparam("old_version"))
_in_seeks = and_(games.c.seek >= bindparam("seek"), games.c.seek < bindparam("end"))
_claimed = games.c.number == unless_locked(_unchanged)

_LOAD = Statement(select(*GAME).where(_this_game))
_OF_SEEK = Statement(limited(select(*GAME).where(_in_seeks)))
_terms = func.substr(games.c.seek, literal_column("1"), bindparam("length", type_=Integer)).label("terms")
_waiting = select(_terms, games.c.setup).where(_in_seeks, games.c.deadline > bindparam("now")).subquery()
_SEEKS = Statement(
    limited(
        select(func.min(_waiting.c.setup), func.count())
        .group_by(_waiting.c.terms)
        .order_by(func.count().desc(), _waiting.c.terms)
    )
)
_OVERDUE = Statement(limited(select(games.c.id).where(games.c.deadline <= bindparam("now")).order_by(games.c.deadline)))
_TAGGED = Statement(
    limited(
        select(*SUMMARY)
        .where(games.c.creator == bindparam("creator"), games.c.tag == bindparam("tag"))
        .where(games.c.number > bindparam("after"))
        .order_by(games.c.number)
    )
)
_UNCHANGED = Statement(_unchanged)
_ADD = Statement(insert(games).values(given(*COLUMNS)).inline())
_CHANGE = Statement(update(games).where(_claimed).values(given(*CHANGING_COLUMNS)))
_HOLD = Statement(update(games).where(_claimed).values(given("deadline_held_until")))
_TOUCH = Statement(update(games).where(_claimed).values(version=games.c.version))
_REWRITE = Statement(update(games).where(_claimed).values(given(*COLUMNS)))
_DELETE = Statement(delete(games).where(_claimed))


async def load(store: Store, game_id: str) -> Game | None:
    rows = await store.fetch(_LOAD, id=game_id)
    return game_from(rows[0]) if rows else None


async def read(store: Store, game_id: str) -> Callable[[], Game] | None:
    """What builds it, for a reader of many games, who leaves that to the worker pool."""
    rows = await store.scan(_LOAD, id=game_id)
    return partial(game_from, rows[0]) if rows else None


async def waiting_for(store: Store, seek: str, limit: int = 1) -> list[Game]:
    """Those whose own seek is this one, or this one and a number."""
    return [game_from(row) for row in await store.fetch(_OF_SEEK, seek=seek, end=f"{seek}z", limit=limit)]


async def seeks(store: Store, prefix: str, length: int, now: Millis, limit: int) -> list[tuple[Setup, int]]:
    """Of the seeks with this prefix, those that share their first `length` characters: one's set-up, and how many."""
    rows = await store.scan(_SEEKS, seek=prefix, end=f"{prefix}z", length=length, now=now, limit=limit)
    return [(setup_from(setup), count) for setup, count in rows]


async def overdue(store: Store, now: Millis, limit: int) -> list[str]:
    return [game_id for (game_id,) in await store.fetch(_OVERDUE, now=now, limit=limit)]


async def tagged(store: Store, creator: str, tag: str) -> AsyncIterator[Rows]:
    """Rows for `summary_from`, oldest first, some at a time."""
    after = 0
    while rows := await store.scan(_TAGGED, creator=creator, tag=tag, after=after, limit=_TAGGED_AT_ONCE):
        yield rows
        after = rows[-1][0]


def add(game: Game) -> Write:
    return Write([Step(_ADD, whole_row(game)), *memberships.steps(None, game)], None, [_news(game, game)])


def change(before: Game, after: Game) -> Write:
    """Refused unless `before` is still the stored version, as are `hold`, `touch` and `remove`."""
    # Only the erasure of its creator changes what is otherwise fixed.
    statement, row = (_CHANGE, changing_row) if after.creator == before.creator else (_REWRITE, whole_row)
    return Write(memberships.steps(before, after), _claim(statement, before, row(after)), [_news(before, after)])


def hold(game: Game, until: Millis) -> Write:
    """Keeps its deadline from ending it. No reader sees that, so the version stays."""
    return Write(claim=_claim(_HOLD, game, {"deadline_held_until": until}))


def touch(game: Game) -> Write:
    """Changes nothing, and shows that the game can be stored."""
    return Write(claim=_claim(_TOUCH, game, {}))


def remove(game: Game) -> Write:
    return Write((), _claim(_DELETE, game, {}), [_news(game, None)])


def deletion_notices(connection: sqlalchemy.Connection, game_ids: Sequence[str]) -> list[Notice]:
    """For games that are about to be deleted behind the servers' backs."""
    members = select(games.c.id, tables.memberships.c.session_id).outerjoin_from(games, tables.memberships)
    return notices_from(connection.execute(members.where(games.c.id.in_(game_ids))).all())


def notices_from(rows: Rows) -> list[Notice]:
    """Each row is a game's id, and one of its members or null."""
    members: defaultdict[str, list[str]] = defaultdict(list)
    for game_id, session in rows:
        members[game_id] += [session] if session else []
    return [Notice(*each) for each in members.items()]


def _claim(statement: Statement, game: Game, values: dict[str, object]) -> Claim:
    return Claim(statement, values | {"id": game.id, "old_version": game.version}, _UNCHANGED)


def _news(before: Game, after: Game | None) -> News:
    """One who leaves is told too."""
    return News(Notice(before.id, before.members | after.members if after else before.members), after)
