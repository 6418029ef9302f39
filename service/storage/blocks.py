"""Who has blocked whom, and who takes a challenge from whom."""

from typing import NamedTuple

from sqlalchemy import and_, bindparam, delete, exists, func, insert, literal_column, or_, select, update

from service.game.game import Millis
from service.storage.statement import Statement, given
from service.storage.store import Store
from service.storage.tables import blocks, sessions
from service.storage.write import Step, Write

_by_session = blocks.c.session_id == bindparam("session_id")
_this_block = and_(_by_session, blocks.c.blocked_id == bindparam("blocked_id"))
_reverse_block = and_(blocks.c.session_id == bindparam("blocked_id"), blocks.c.blocked_id == bindparam("session_id"))
_this_session = sessions.c.id == bindparam("session_id")

_INBOX = Statement(
    select(
        sessions.c.id,
        sessions.c.name,
        sessions.c.inbox_version,
        sessions.c.challenges.is_(None),
        exists().where(_this_block),
    ).where(_this_session, sessions.c.alias.is_(None))
)
_NEXT_VERSION = Statement(
    update(sessions)
    .where(_this_session, sessions.c.inbox_version == bindparam("seen"))
    .values(inbox_version=sessions.c.inbox_version + literal_column("1")),
    must_match=True,
)
_EITHER_WAY = Statement(select(blocks.c.session_id).where(or_(_this_block, _reverse_block)))
_COUNT = Statement(select(func.count()).where(_by_session))
_LIST = Statement(
    select(sessions.c.id, sessions.c.name)
    .join_from(blocks, sessions, sessions.c.id == blocks.c.blocked_id)
    .where(_by_session)
    .order_by(blocks.c.created_at, blocks.c.blocked_id)
)
_ADD = Statement(insert(blocks).values(given("session_id", "blocked_id", "created_at")).inline())
_REMOVE = Statement(delete(blocks).where(_this_block))


class Inbox(NamedTuple):
    """A session as one sender finds it."""

    session: str
    name: str | None
    version: int
    takes_challenges: bool
    blocks_sender: bool

    def unchanged(self) -> Write:
        """Refused if the session has had a challenge or made a block since this was read."""
        return Write([Step(_NEXT_VERSION, {"session_id": self.session, "seen": self.version}, self.session)])


async def inbox(store: Store, session: str, sender: str) -> Inbox | None:
    rows = await store.fetch(_INBOX, session_id=session, blocked_id=sender)
    return Inbox(*rows[0]) if rows else None


async def between(store: Store, one: str, other: str) -> bool:
    return bool(await store.fetch(_EITHER_WAY, session_id=one, blocked_id=other))


async def count(store: Store, session: str) -> int:
    return int((await store.scan(_COUNT, session_id=session))[0][0])


async def of_session(store: Store, session: str) -> list[tuple[str, str | None]]:
    """Ids and names, oldest first."""
    return [(blocked, name) for blocked, name in await store.scan(_LIST, session_id=session)]


def add(session: str, blocked: str, now: Millis) -> Write:
    return Write([Step(_ADD, {"session_id": session, "blocked_id": blocked, "created_at": now}, session)])


def remove(session: str, blocked: str) -> Write:
    return Write([Step(_REMOVE, {"session_id": session, "blocked_id": blocked}, session)])
