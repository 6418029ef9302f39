"""The last moment at which some process could write. A gap in it is an outage."""

from sqlalchemy import and_, bindparam, case, literal_column, select, update

from service.game.game import Millis
from service.storage.games import notices_from
from service.storage.statement import Statement, limited, unless_locked
from service.storage.store import Store
from service.storage.tables import games, heartbeat, memberships
from service.storage.write import Claim, News, Step, Write

OUTAGE_MS = 1000

_has_deadline = games.c.deadline.is_not(None)
# A game that changed after the last beat shows that a server was up until then.
_last_up = case((games.c.updated_at > bindparam("last"), games.c.updated_at), else_=bindparam("last"))
_was_stranded = and_(_has_deadline, games.c.seek.is_(None), games.c.updated_at < bindparam("stale"))

_LAST = Statement(select(heartbeat.c.beat_at))
_ANY_DEADLINE = Statement(limited(select(games.c.deadline).where(_has_deadline).order_by(games.c.deadline)))
_STRANDED = Statement(
    select(games.c.id, memberships.c.session_id).outerjoin_from(games, memberships).where(_was_stranded)
)
_unchanged = select(heartbeat.c.single).where(heartbeat.c.beat_at == bindparam("last"))
_UNCHANGED = Statement(_unchanged)
_BEAT = Statement(
    update(heartbeat).where(heartbeat.c.single == unless_locked(_unchanged)).values(beat_at=bindparam("now"))
)
_GIVE_BACK = Statement(
    update(games)
    .where(_was_stranded)
    .values(
        deadline=games.c.deadline + bindparam("now") - _last_up,
        version=games.c.version + literal_column("1"),
        updated_at=bindparam("now"),
    )
)


async def last_beat(store: Store) -> Millis:
    return Millis((await store.fetch(_LAST))[0][0])


async def is_needed(store: Store) -> bool:
    return bool(await store.fetch(_ANY_DEADLINE, limit=1))


async def beat(store: Store, last: Millis, now: Millis, was_down: bool) -> bool:
    """False if another process came first. If `was_down`, the gap is added to deadlines, in the same write."""
    values = {"last": last, "now": now, "stale": now - OUTAGE_MS}
    write = Write(claim=Claim(_BEAT, values, _UNCHANGED))
    if was_down and (stranded := await store.scan(_STRANDED, **values)):
        write += Write([Step(_GIVE_BACK, values)], news=[News(notice) for notice in notices_from(stranded)])
    return await store.write(write)
