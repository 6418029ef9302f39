"""Removes links, request keys and sign-ins whose time is up, and events that no server has a webhook for."""

import asyncio
from functools import cache

from sqlalchemy import Column, bindparam, delete, select, tuple_

from service.game.game import Millis
from service.storage.statement import Statement, limited
from service.storage.store import Store
from service.storage.tables import links, request_keys, sign_ins, webhook_events
from service.storage.webhooks import LIFE_MS
from service.storage.write import Step, Write

SWEEP_SECONDS = 60
ROWS_AT_ONCE = 500

_PAUSE_SECONDS = 0.01


async def remove_expired(store: Store, now: Millis) -> None:
    """In short writes, so that others go on."""
    expired = [(table.c.expires_at, now) for table in (links, request_keys, sign_ins)]
    for column, cutoff in (*expired, (webhook_events.c.due_at, now - LIFE_MS)):
        find, remove = _statements(column)
        while await store.fetch(find, now=cutoff, limit=1):
            await store.write(Write([Step(remove, {"now": cutoff, "limit": ROWS_AT_ONCE})]))
            await asyncio.sleep(_PAUSE_SECONDS)


@cache
def _statements(column: Column[Millis]) -> tuple[Statement, Statement]:
    table, is_expired = column.table, column <= bindparam("now")
    expired = limited(select(*table.primary_key).where(is_expired).order_by(column))
    unclaimed = expired.with_for_update(skip_locked=True).correlate(None)
    return Statement(expired), Statement(delete(table).where(tuple_(*table.primary_key).in_(unclaimed)))
