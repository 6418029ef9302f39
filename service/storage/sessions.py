"""Sessions, with their names and records."""

from collections.abc import Collection
from functools import cache
from itertools import product

from sqlalchemy import ColumnElement, and_, bindparam, exists, insert, select, update

from service.game.game import Millis
from service.game.results import Opponents, Result, Tally
from service.storage.statement import Statement, among, given
from service.storage.store import Store
from service.storage.tables import memberships, sessions
from service.storage.write import Step, Write

_COUNTERS = {
    (opponents, result): sessions.c[f"{opponents}_{result}"] for opponents, result in product(Opponents, Result)
}

_this_session = sessions.c.id == bindparam("session")

_RECORD = Statement(select(*_COUNTERS.values()).where(_this_session))
_NAMES = Statement(select(sessions.c.id, sessions.c.name).where(among(sessions.c.id)))
_ADD = Statement(insert(sessions).values(given("id", "name", "created_at")).inline())
_RENAME = Statement(update(sessions).where(_this_session).values(given("name")))
# One statement for all six, so that a batch takes its sessions' rows in one sorted pass.
_COUNT = Statement(
    update(sessions)
    .where(_this_session)
    .values({counter: counter + bindparam(f"more_{counter.name}") for counter in _COUNTERS.values()})
)


async def record(store: Store, session: str) -> Tally:
    rows = await store.fetch(_RECORD, session=session)
    return dict(zip(_COUNTERS, rows[0], strict=True)) if rows else dict.fromkeys(_COUNTERS, 0)


async def names(store: Store, wanted: Collection[str]) -> dict[str, str | None]:
    """Of those sessions that exist."""
    return {row[0]: row[1] for row in await store.scan_among(_NAMES, wanted)}


def add(session: str, name: str | None, now: Millis) -> Write:
    return Write([Step(_ADD, {"id": session, "name": name, "created_at": now})])


def rename(session: str, name: str | None) -> Write:
    return Write([Step(_RENAME, {"session": session, "name": name}, session)])


def count(session: str, opponents: Opponents, result: Result) -> Write:
    return Write([Step(_COUNT, {"session": session, **_one_more(opponents, result)}, session)])


@cache
def _one_more(opponents: Opponents, result: Result) -> dict[str, int]:
    return {f"more_{counter.name}": int(kind == (opponents, result)) for kind, counter in _COUNTERS.items()}


def is_disposable(cutoff: Millis) -> ColumnElement[bool]:
    """Made by then, and with nothing to lose: no game, no name and no record."""
    return and_(
        sessions.c.created_at <= cutoff,
        sessions.c.name.is_(None),
        *(counter == 0 for counter in _COUNTERS.values()),
        ~exists().where(memberships.c.session_id == sessions.c.id),
    )
