"""Ends games whose deadline has passed with nobody asking. Every process looks, so none has to be special."""

import asyncio

import structlog

from service.game.errors import StorageUnavailable
from service.play import clock
from service.play.ledger import Ledger
from service.storage.store import Store

_PAUSE_SECONDS = 0.2
_GAMES_AT_ONCE = 200

_log = structlog.get_logger()


async def keep_deadlines(store: Store, ledger: Ledger) -> None:
    while True:
        try:
            while overdue := await store.overdue(clock.now(), _GAMES_AT_ONCE):
                await asyncio.gather(*map(ledger.time_out, overdue))
        except StorageUnavailable:
            pass  # the storage has logged it
        except Exception:
            _log.exception("cannot end overdue games")
        await asyncio.sleep(_PAUSE_SECONDS)
