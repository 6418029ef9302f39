"""Keeps tournaments going with nobody asking."""

from service.play import clock
from service.play.director import Director
from service.play.due_work import _attend_to_each
from service.storage import tournaments
from service.storage.store import Store

_PAUSE_SECONDS = 0.1


async def advance_tournaments(store: Store, director: Director) -> None:
    await _attend_to_each(lambda: tournaments.due(store, clock.now()), director.attend_to, _PAUSE_SECONDS)


async def play_bots(director: Director) -> None:
    async def waiting() -> list[str]:
        return list(director.with_games_of_bots)

    await _attend_to_each(waiting, director.play_bots, _PAUSE_SECONDS)
