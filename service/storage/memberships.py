"""Which sessions have which games, and the lists that are read from that.

Every read here is a short run of an index, however many finished games the session has; `changed_since` and a search
excepted.
"""

import re
from collections.abc import AsyncIterator
from datetime import date
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, and_, bindparam, delete, func, insert, literal_column, select, union_all, update

from service.game.erasure import is_made_up
from service.game.game import Game, Millis
from service.storage.rows import SUMMARY
from service.storage.statement import Query, Statement, given, limited
from service.storage.store import Rows, Store
from service.storage.tables import games, memberships
from service.storage.write import Step
from tictactoe.rules.marks import folded
from tictactoe.rules.standing import Status

LAST_NUMBER = 2**63 - 1

_OPEN, _NEEDED = 1, 2
_LEFT = "left"
_LONGEST_FOLDED_NAME = 240
"""In bytes. Folding can make a name longer, and an entry of PostgreSQL's index holds about 2,700."""


def _constant(value: int | str) -> ColumnElement[Any]:
    return literal_column(repr(value))


_this_game = games.c.id == bindparam("id")
_of_session = memberships.c.session_id == bindparam("session")
_this_one = and_(memberships.c.game_number == select(games.c.number).where(_this_game).scalar_subquery(), _of_session)
_is_needed = memberships.c.attention == _constant(_NEEDED)
_with_games = memberships.join(games)

_ADD = Statement(
    insert(memberships).from_select(
        ["game_number", "session_id", "status", "attention", "day", "variant", "names"],
        select(
            games.c.number,
            bindparam("session"),
            bindparam("status"),
            *(bindparam(name, type_=memberships.c[name].type) for name in ("attention", "day", "variant", "names")),
        ).where(_this_game),
    )
)
_CHANGE = Statement(update(memberships).where(_this_one).values(given("status", "attention", "names")))
_ATTEND = Statement(update(memberships).where(_this_one).values(given("attention")))
_REMOVE = Statement(delete(memberships).where(_this_one))

_COUNT_NEEDED = Statement(select(func.count()).where(_of_session, _is_needed))
_OPEN_GAMES = Statement(
    select(games.c.id).select_from(_with_games).where(_of_session, memberships.c.attention >= _constant(_OPEN))
)
_challenges = (
    select()
    .select_from(_with_games)
    .where(_of_session, _is_needed, memberships.c.status == _constant(Status.WAITING.value))
    .where(games.c.tournament_id.is_(None))
)
_by_creator = games.c.creator == bindparam("creator")
_COUNT_CHALLENGES = Statement(_challenges.add_columns(func.count(), func.count().filter(_by_creator)))
_CHALLENGES_BY = Statement(_challenges.add_columns(games.c.id).where(_by_creator))
_FINISHED_AND_NEEDED = Statement(
    select(games.c.id)
    .select_from(_with_games)
    .where(_of_session, _is_needed, func.lower(memberships.c.status) == _constant(Status.FINISHED.value))
)
_OF_STATUS = Statement(
    limited(
        select(games.c.number, games.c.id)
        .select_from(_with_games)
        .where(_of_session, memberships.c.status == bindparam("status"), memberships.c.game_number > bindparam("after"))
        .order_by(memberships.c.game_number)
    )
)
_CHANGED_SINCE = Statement(
    limited(
        select(games.c.id)
        .select_from(_with_games)
        .where(_of_session, games.c.updated_at >= bindparam("since"))
        .order_by(games.c.updated_at.desc())
    )
)


class Filter(NamedTuple):
    status: Status | None = None
    needs_you: bool | None = None
    tag: str | None = None
    variant: str | None = None
    player: str | None = None
    since: date | None = None
    until: date | None = None


_SEARCHES = {
    "variant": memberships.c.variant == bindparam("variant"),
    "player": memberships.c.names.like(bindparam("player"), escape="/"),
    "since": memberships.c.day >= bindparam("since"),
    "until": memberships.c.day <= bindparam("until"),
}


def steps(before: Game | None, after: Game) -> list[Step]:
    if before and _listed(before) == _listed(after):  # as after most moves: at most the turn has passed
        awaited = after.awaited_sessions
        return [
            Step(_ATTEND, {"id": after.id, "session": session, "attention": _attention(after, session, awaited)})
            for session in awaited ^ before.awaited_sessions
        ]
    old, new = _rows(before) if before else {}, _rows(after)
    return [
        *(Step(_CHANGE if session in old else _ADD, row) for session, row in new.items() if row != old.get(session)),
        *(Step(_REMOVE, row) for session, row in old.items() if session not in new),
    ]


def _listed(game: Game) -> tuple[object, ...]:
    return game.status, game.creator, game.leavers, game.players


def _rows(game: Game) -> dict[str, dict[str, object]]:
    awaited = game.awaited_sessions
    names = (folded(player.name).encode()[:_LONGEST_FOLDED_NAME] for player in game.players if player.name)
    searched = {
        "day": game.day.toordinal(),
        "variant": game.setup.grid.variant,
        "names": b"\n".join(names).decode(errors="ignore") or None,
    }
    return {
        session: {
            **searched,
            "id": game.id,
            "session": session,
            "status": _LEFT if session in game.leavers else game.status.value,
            "attention": _attention(game, session, awaited),
        }
        for session in game.sessions
        if not is_made_up(session)
    }


def _attention(game: Game, session: str, awaited: frozenset[str]) -> int | None:
    if session in awaited:
        return _NEEDED
    is_open = game.status is not Status.FINISHED and len(game.sessions) > 1 and session not in game.leavers
    return _OPEN if is_open else None


async def count_needed(store: Store, session: str) -> int:
    return int((await store.scan(_COUNT_NEEDED, session=session))[0][0])


async def count_challenges(store: Store, creator: str, challenged: str) -> tuple[int, int]:
    """How many the challenged session has not answered: in all, and of this creator's."""
    ((total, own),) = await store.scan(_COUNT_CHALLENGES, creator=creator, session=challenged)
    return total, own


async def challenges_by(store: Store, creator: str, challenged: str) -> list[str]:
    return [game_id for (game_id,) in await store.scan(_CHALLENGES_BY, creator=creator, session=challenged)]


async def proposals_to(store: Store, session: str) -> list[str]:
    """The finished games in which the session's consent is awaited."""
    return [game_id for (game_id,) in await store.scan(_FINISHED_AND_NEEDED, session=session)]


async def all_games(store: Store, session: str, at_once: int) -> AsyncIterator[list[str]]:
    """Those that it has left too. They go in the order of a game's life, so one that moves on is not missed."""
    for status in (*(each.value for each in Status), _LEFT):
        after = 0
        while rows := await store.scan(_OF_STATUS, session=session, status=status, after=after, limit=at_once):
            yield [game_id for _, game_id in rows]
            after = rows[-1][0]


async def open_games(store: Store, session: str) -> list[str]:
    """Those that need the session, and the unfinished ones that have another session in them."""
    return [game_id for (game_id,) in await store.scan(_OPEN_GAMES, session=session)]


async def changed_since(store: Store, session: str, since: Millis, limit: int) -> list[str]:
    return [game_id for (game_id,) in await store.scan(_CHANGED_SINCE, session=session, since=since, limit=limit)]


async def page(store: Store, session: str, wanted: Filter, before: int | None, limit: int) -> tuple[Rows, int | None]:
    """Rows for `summary_from`, newest first, and where the next page starts."""
    searched = {
        "variant": wanted.variant,
        "player": wanted.player and "%{}%".format(re.sub("[%_/]", r"/\g<0>", folded(wanted.player).strip())),
        "since": wanted.since and wanted.since.toordinal(),
        "until": wanted.until and wanted.until.toordinal(),
    }
    statement = _page(wanted.status, wanted.needs_you, wanted.tag is not None, *filter(searched.get, searched))
    before = LAST_NUMBER if before is None else before
    rows = await store.scan(statement, session=session, tag=wanted.tag, before=before, limit=limit + 1, **searched)
    return rows[:limit], rows[limit - 1][0] if len(rows) > limit else None


@cache
def _page(status: Status | None, needs_you: bool | None, tagged: bool, *searched: str) -> Statement:
    runs = [
        limited(run.where(*map(_SEARCHES.__getitem__, searched))).subquery() for run in _runs(status, needs_you, tagged)
    ]
    merged = union_all(*map(select, runs)).subquery()
    newest = limited(select(merged.c.game_number).order_by(merged.c.game_number.desc())).subquery()
    return Statement(
        select(*SUMMARY)
        .join_from(newest, games, games.c.number == newest.c.game_number)
        .order_by(newest.c.game_number.desc())
    )


def _runs(status: Status | None, needs_you: bool | None, tagged: bool) -> list[Query]:
    """Game numbers, newest first, in as many runs of one index as it takes."""
    number = games.c.number if tagged else memberships.c.game_number
    run = select(number.label("game_number")).where(_of_session, number < bindparam("before")).order_by(number.desc())
    if needs_you is not None:
        run = run.where(_is_needed if needs_you else memberships.c.attention.is_distinct_from(_constant(_NEEDED)))
    if tagged:
        run = run.select_from(_with_games).where(
            games.c.creator == bindparam("session"),
            games.c.tag == bindparam("tag"),
            func.lower(memberships.c.status) != _constant(_LEFT),
        )
    if not (tagged or needs_you):
        return [run.where(memberships.c.status == _constant(each.value)) for each in ([status] if status else Status)]
    # As an expression, so that the planner does not take the index of all the session's games for it.
    return [run.where(func.lower(memberships.c.status) == _constant(status.value)) if status else run]
