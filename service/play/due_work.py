"""Keeps deadlines, starts rounds and finishes what a crash cut short. Every process does, so none has to be special."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress

import structlog

from service.game.errors import Busy, StorageUnavailable
from service.play import clock
from service.play.director import Director
from service.play.erasure import Erasure
from service.play.renaming import Renaming
from service.play.repository import FLAG_DELAY_SECONDS, GameRepository
from service.play.uptime import Uptime
from service.storage import games, sessions, tournaments
from service.storage.store import Store

_PAUSE_SECONDS = 0.2
_LONG_PAUSE_SECONDS = 2.0
_GAMES_AT_ONCE = 2000
_UNREADABLE_PAUSE_SECONDS = 60

_log = structlog.get_logger()


async def end_overdue_games(store: Store, repository: GameRepository) -> None:
    await _attend_to_each(lambda: games.overdue(store, clock.now(), _GAMES_AT_ONCE), repository.load, _PAUSE_SECONDS)


async def end_stalls(uptime: Uptime) -> None:
    """Often enough to come before another process ends the game."""

    async def stalled() -> list[str]:
        return list(uptime.stalls)

    await _attend_to_each(stalled, uptime.end_stall, FLAG_DELAY_SECONDS / 4)


async def advance_tournaments(store: Store, director: Director) -> None:
    await _attend_to_each(lambda: tournaments.due(store, clock.now()), director.attend_to, _PAUSE_SECONDS / 2)


async def play_bots(director: Director) -> None:
    async def waiting() -> list[str]:
        return list(director.with_games_of_bots)

    await _attend_to_each(waiting, director.play_bots, _PAUSE_SECONDS)


async def rename_seats(store: Store, renaming: Renaming) -> None:
    await _attend_to_each(lambda: sessions.with_seats_due(store, clock.now()), renaming.finish, _LONG_PAUSE_SECONDS)


async def finish_erasures(store: Store, erasure: Erasure) -> None:
    await _attend_to_each(lambda: sessions.being_erased(store), erasure.finish, _LONG_PAUSE_SECONDS)


async def _attend_to_each(
    find: Callable[[], Awaitable[Iterable[str]]], attend: Callable[[str], Awaitable[object]], pause: float
) -> None:
    """Each id gets a task of its own, so one that is locked or unreadable holds up no other."""
    in_hand: set[str] = set()

    async def attend_once(subject_id: str) -> None:
        try:
            await attend(subject_id)
        except (StorageUnavailable, Busy):
            pass  # the next look finds it again
        except Exception:
            _log.exception("cannot do what is due", id=subject_id)
            await asyncio.sleep(_UNREADABLE_PAUSE_SECONDS)
        finally:
            in_hand.remove(subject_id)

    async with asyncio.TaskGroup() as tasks:
        while True:
            with suppress(StorageUnavailable):
                for subject_id in set(await find()) - in_hand:
                    in_hand.add(subject_id)
                    tasks.create_task(attend_once(subject_id))
            await asyncio.sleep(pause)
