"""The events that wait to be posted to the operator's webhook."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import bindparam, delete, func, insert, select, update

from service.game.game import Millis
from service.storage.statement import Statement, among, given, limited, unless_locked
from service.storage.store import Store
from service.storage.tables import sessions
from service.storage.tables import webhook_events as events
from service.storage.write import Claim, Step, Write

LIFE_MS = 24 * 60 * 60 * 1000


class Event(NamedTuple):
    id: str
    type: str
    data: str
    """JSON, with no `user`: that is looked up for each attempt, so an erased one is in no event."""
    created_at: Millis
    due_at: Millis
    attempts: int = 0


_this_one = events.c.id == bindparam("id")
_unchanged = select(events.c.id).where(_this_one, events.c.due_at == bindparam("seen"))

_DUE = Statement(
    limited(select(*events.c[Event._fields]).where(events.c.due_at <= bindparam("now")).order_by(events.c.due_at))
)
_USERS = Statement(select(sessions.c.id, sessions.c.user).where(among(sessions.c.id), sessions.c.alias.is_(None)))
_ADD = Statement(insert(events).values(given(*Event._fields)).inline())
_POSTPONE = Statement(
    update(events).where(events.c.id == unless_locked(_unchanged)).values(given("due_at", "attempts"))
)
_REMOVE = Statement(delete(events).where(_this_one))
_ANONYMISE = Statement(
    update(events)
    .where(events.c.data.like(bindparam("pattern")))
    .values(data=func.replace(events.c.data, bindparam("session"), bindparam("alias")))
)


async def due(store: Store, now: Millis, limit: int) -> list[Event]:
    return [Event(*row) for row in await store.fetch(_DUE, now=now, limit=limit)]


async def users_of(store: Store, wanted: Collection[str]) -> dict[str, str | None]:
    """Of those sessions that have not been erased."""
    return {row[0]: row[1] for row in await store.scan_among(_USERS, wanted)}


def add(event: Event) -> Write:
    return Write([Step(_ADD, event._asdict())])


def postpone(before: Event, after: Event) -> Write:
    """Refused if another process has taken it since it was read."""
    values = {"id": before.id, "seen": before.due_at, "due_at": after.due_at, "attempts": after.attempts}
    return Write(claim=Claim(_POSTPONE, values))


def remove(event: Event) -> Write:
    return Write([Step(_REMOVE, {"id": event.id}, event.id)])


def anonymise(session: str, alias: str) -> Write:
    return Write([Step(_ANONYMISE, {"pattern": f"%{session}%", "session": session, "alias": alias})])
