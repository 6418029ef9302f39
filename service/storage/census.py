"""How much the database holds, for the metrics."""

from typing import NamedTuple

from sqlalchemy import func, select

from service.storage.statement import Statement
from service.storage.store import Store
from service.storage.tables import games, sessions, webhook_events

_COUNTS = Statement(
    select(*(select(func.count()).select_from(table).scalar_subquery() for table in (games, sessions, webhook_events)))
)


class Census(NamedTuple):
    games: int
    sessions: int
    webhook_events: int


async def take(store: Store) -> Census:
    return Census(*(await store.scan(_COUNTS))[0])
