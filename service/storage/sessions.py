"""Sessions."""

from sqlalchemy import bindparam, select
from sqlalchemy.dialects.postgresql import insert

from service.game.game import Millis
from service.storage.statement import Statement
from service.storage.store import Store
from service.storage.tables import sessions
from service.storage.write import Step, Write

_FIND = Statement(select(sessions.c.created_at).where(sessions.c.id == bindparam("id")))
_ADD = Statement(insert(sessions).on_conflict_do_nothing())  # SQLite spells it the same


async def exists(store: Store, session: str) -> bool:
    return bool(await store.fetch(_FIND, id=session))


def add(session: str, now: Millis) -> Write:
    return Write([Step(_ADD, {"id": session, "created_at": now}, session)])
