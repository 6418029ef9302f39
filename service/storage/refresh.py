"""Reads again what other processes have changed, and hands it to those who watch it."""

import asyncio
from itertools import islice

import structlog

from service.game.errors import StorageUnavailable
from service.storage import games, memberships
from service.storage.db.notices import Notice
from service.storage.store import Store
from service.storage.topics import GAMES_REMEMBERED

_RETRY_SECONDS = 0.25
_READS_AT_ONCE = 100
# A change bears the time at which it was worked out, by its own process's clock, and is stored a little later.
_SLACK_MS = 5000

_log = structlog.get_logger()


async def keep_refreshing(store: Store) -> None:
    topics = store.topics
    while True:
        topics.has_stale.clear()
        if game_ids := list(islice(topics.stale_games, _READS_AT_ONCE)):
            reads = [_refresh_game(store, Notice(game_id, topics.stale_games.pop(game_id))) for game_id in game_ids]
            succeeded = all(await asyncio.gather(*reads))
        elif topics.stale_sessions:
            succeeded = await _refresh_session(store, *topics.stale_sessions.popitem())
        else:
            succeeded = await topics.has_stale.wait()
        if not succeeded:
            await asyncio.sleep(_RETRY_SECONDS)


async def _refresh_game(store: Store, notice: Notice) -> bool:
    try:
        store.topics.publish(notice, await games.load(store, notice.game_id))
    except StorageUnavailable:
        store.topics.hear([notice])
        return False
    except Exception:
        # One unreadable game must not end the events of all the others.
        _log.exception("cannot read a watched game", game_id=notice.game_id)
    return True


async def _refresh_session(store: Store, session: str, since: int) -> bool:
    try:
        changed = await memberships.changed_since(store, session, since - _SLACK_MS, GAMES_REMEMBERED)
    except StorageUnavailable:
        store.topics.stale_sessions[session] = since
        return False
    store.topics.hear(Notice(game_id, (session,)) for game_id in changed)
    return True
