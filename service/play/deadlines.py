"""Ends games whose deadline has passed with nobody asking. Every process looks, so none has to be special."""

import asyncio
from contextlib import suppress

import structlog

from service.game.errors import StorageUnavailable
from service.play import clock
from service.play.repository import GameRepository
from service.storage import games
from service.storage.store import Store

_PAUSE_SECONDS = 0.2
_GAMES_AT_ONCE = 500
_UNREADABLE_PAUSE_SECONDS = 60

_log = structlog.get_logger()


async def keep_deadlines(store: Store, repository: GameRepository) -> None:
    """Each game is ended by a task of its own, so one that is locked or unreadable holds up no other."""
    in_hand: set[str] = set()

    async def end(game_id: str) -> None:
        try:
            await repository.load(game_id)
        except StorageUnavailable:
            pass  # it is still overdue at the next look
        except Exception:
            _log.exception("cannot end an overdue game", game_id=game_id)
            await asyncio.sleep(_UNREADABLE_PAUSE_SECONDS)
        finally:
            in_hand.remove(game_id)

    async with asyncio.TaskGroup() as tasks:
        while True:
            with suppress(StorageUnavailable):
                for game_id in set(await games.overdue(store, clock.now(), len(in_hand) + _GAMES_AT_ONCE)) - in_hand:
                    in_hand.add(game_id)
                    tasks.create_task(end(game_id))
            await asyncio.sleep(_PAUSE_SECONDS)
