"""Removes links, request keys and sign-ins whose time is up."""

import asyncio
from functools import cache

from sqlalchemy import Table, bindparam, delete, select, tuple_

from service.game.game import Millis
from service.storage.statement import Statement, limited
from service.storage.store import Store
from service.storage.tables import links, request_keys, sign_ins
from service.storage.write import Step, Write

SWEEP_SECONDS = 60
ROWS_AT_ONCE = 500

_PAUSE_SECONDS = 0.01


async def remove_expired(store: Store, now: Millis) -> None:
    """In short writes, so that others go on."""
    for find, remove in map(_statements, (links, request_keys, sign_ins)):
        while await store.fetch(find, now=now, limit=1):
            await store.write(Write([Step(remove, {"now": now, "limit": ROWS_AT_ONCE})]))
            await asyncio.sleep(_PAUSE_SECONDS)


@cache
def _statements(table: Table) -> tuple[Statement, Statement]:
    is_expired = table.c.expires_at <= bindparam("now")
    expired = limited(select(*table.primary_key).where(is_expired).order_by(table.c.expires_at))
    unclaimed = expired.with_for_update(skip_locked=True).correlate(None)
    return Statement(expired), Statement(delete(table).where(tuple_(*table.primary_key).in_(unclaimed)))
