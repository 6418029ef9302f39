"""Sessions, with their names, records and settings."""

from collections.abc import Collection
from functools import cache
from itertools import product
from typing import NamedTuple

from sqlalchemy import (
    ColumnElement,
    and_,
    bindparam,
    delete,
    exists,
    func,
    insert,
    literal_column,
    null,
    select,
    update,
)

from service.game.game import Millis
from service.game.results import Opponents, Result, Tally
from service.storage.statement import Statement, among, given
from service.storage.store import Store
from service.storage.tables import blocks, club_members, notices, recovery_codes, sessions
from service.storage.write import Step, Write

_COUNTERS = {
    (opponents, result): sessions.c[f"{opponents}_{result}"] for opponents, result in product(Opponents, Result)
}

_this_session = sessions.c.id == bindparam("session")

_PROFILE = Statement(select(sessions.c.challenges, *_COUNTERS.values()).where(_this_session))
_NAMES = Statement(select(sessions.c.id, sessions.c.name).where(among(sessions.c.id)))
_ADD = Statement(insert(sessions).values(given("id", "name", "created_at")).inline())
_RENAME = Statement(
    update(sessions).where(_this_session).values(name=bindparam("name"), seats_due_at=literal_column("0"))
)
_are_seats_due = sessions.c.seats_due_at <= bindparam("now")
_WITH_SEATS_DUE = Statement(select(sessions.c.id).where(_are_seats_due))
_SEATS_DUE = Statement(select(sessions.c.name, sessions.c.seats_due_at).where(_this_session, _are_seats_due))
_SEATS_CHECKED = Statement(
    update(sessions)
    .where(_this_session, sessions.c.seats_due_at == bindparam("due_at"))
    .where(func.coalesce(sessions.c.name, literal_column("''")) == bindparam("seen"))
    .values(seats_due_at=bindparam("again_at"))
)
_SET_CHALLENGES = Statement(update(sessions).where(_this_session).values(given("challenges")))
_LOCK = Statement(update(sessions).where(_this_session).values(inbox_version=sessions.c.inbox_version))
_ALIAS = Statement(select(sessions.c.alias).where(_this_session))
_BEING_ERASED = Statement(select(sessions.c.id).where(sessions.c.alias.is_not(None)))
_BEGIN_ERASURE = Statement(
    update(sessions)
    .where(_this_session)
    .values(name=null(), user=null(), issuer=null(), alias=func.coalesce(sessions.c.alias, bindparam("alias")))
)
_REMOVE = Statement(delete(sessions).where(_this_session))
_RENAME_IN_NOTICES = Statement(
    update(notices).values(news=func.replace(notices.c.news, bindparam("session"), bindparam("alias")))
)
# One statement for all six, so that a batch takes its sessions' rows in one sorted pass.
_COUNT = Statement(
    update(sessions)
    .where(_this_session)
    .values({counter: counter + bindparam(f"more_{counter.name}") for counter in _COUNTERS.values()})
)


class SeatsDue(NamedTuple):
    """A session whose seats may not have its name yet."""

    name: str | None
    due_at: Millis

    @property
    def is_first_check(self) -> bool:
        return self.due_at == 0


async def profile(store: Store, session: str) -> tuple[Tally, bool]:
    """Its record, and whether it takes challenges."""
    rows = await store.fetch(_PROFILE, session=session)
    if not rows:
        return dict.fromkeys(_COUNTERS, 0), False
    return dict(zip(_COUNTERS, rows[0][1:], strict=True)), rows[0][0] is None


async def alias_of(store: Store, session: str) -> str | None:
    """None unless it is being erased."""
    return next((alias for (alias,) in await store.fetch(_ALIAS, session=session)), None)


async def being_erased(store: Store) -> list[str]:
    return [session for (session,) in await store.fetch(_BEING_ERASED)]


async def with_seats_due(store: Store, now: Millis) -> list[str]:
    return [session for (session,) in await store.fetch(_WITH_SEATS_DUE, now=now)]


async def seats_due(store: Store, session: str, now: Millis) -> SeatsDue | None:
    return next((SeatsDue(*row) for row in await store.fetch(_SEATS_DUE, session=session, now=now)), None)


async def names(store: Store, wanted: Collection[str]) -> dict[str, str | None]:
    """Of those sessions that exist."""
    return {row[0]: row[1] for row in await store.scan_among(_NAMES, wanted)}


def add(session: str, name: str | None, now: Millis) -> Write:
    return Write([Step(_ADD, {"id": session, "name": name, "created_at": now})])


def rename(session: str, name: str | None) -> Write:
    return Write([Step(_RENAME, {"session": session, "name": name}, session)])


def seats_checked(session: str, due: SeatsDue, again_at: Millis | None) -> Write:
    """They stay due if the name has changed since."""
    values = {"session": session, "due_at": due.due_at, "seen": due.name or "", "again_at": again_at}
    return Write([Step(_SEATS_CHECKED, values, session)])


def take_challenges(session: str, wanted: bool) -> Write:
    return Write([Step(_SET_CHALLENGES, {"session": session, "challenges": None if wanted else "nobody"}, session)])


def lock(session: str) -> Write:
    """Changes nothing, but the write's later steps see all that other processes have written under this lock."""
    return Write([Step(_LOCK, {"session": session}, session)])


def begin_erasure(session: str, alias: str) -> Write:
    return Write([Step(_BEGIN_ERASURE, {"session": session, "alias": alias}, session)])


def remove(session: str, alias: str) -> Write:
    """Refused while it has a game."""
    return Write(
        [Step(_REMOVE, {"session": session}, session), Step(_RENAME_IN_NOTICES, {"session": session, "alias": alias})]
    )


def count(session: str, opponents: Opponents, result: Result | None, instead_of: Result | None) -> Write:
    return Write([Step(_COUNT, {"session": session, **_counted(opponents, result, instead_of)}, session)])


@cache
def _counted(opponents: Opponents, more: Result | None, fewer: Result | None) -> dict[str, int]:
    return {
        f"more_{counter.name}": (kind == (opponents, more)) - (kind == (opponents, fewer))
        for kind, counter in _COUNTERS.items()
    }


def is_blank() -> ColumnElement[bool]:
    """With nothing to lose but its games and tournaments: no name, record, club, block, setting or way back in."""
    return and_(
        sessions.c.name.is_(None),
        sessions.c.challenges.is_(None),
        sessions.c.user.is_(None),
        sessions.c.admitted_at.is_(None),
        ~exists().where(recovery_codes.c.session_id == sessions.c.id),
        ~exists().where(club_members.c.session_id == sessions.c.id),
        ~exists().where(blocks.c.session_id == sessions.c.id),
        *(counter == 0 for counter in _COUNTERS.values()),
    )
