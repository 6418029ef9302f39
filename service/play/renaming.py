"""Carries a change of a session's name to the seats and the entrants that took it from the session.

The change itself marks the session as due, so any process finishes what a crash cut short. The seats are checked a
second time a little later, since a request that was under way may yet store a game with the old name.
"""

import asyncio
from contextlib import suppress
from dataclasses import replace

from service.competition import entries
from service.game import seats
from service.game.errors import Busy, StorageUnavailable
from service.play import clock
from service.play.director import Director
from service.play.locks import KeyedLocks
from service.play.worker_pool import WorkerPool
from service.storage import games, memberships, sessions, tournaments
from service.storage.store import Store

_REQUEST_PATIENCE_SECONDS = 2.0
_SECOND_CHECK_MS = 30_000
_GAMES_AT_ONCE = 10


class Renaming:
    def __init__(self, store: Store, director: Director, worker_pool: WorkerPool) -> None:
        self._director = director
        self._store = store
        self._worker_pool = worker_pool
        self._locks = KeyedLocks()

    async def begin(self, session: str) -> None:
        """For the request that changed the name: as much as can be done while it waits."""
        with suppress(TimeoutError, StorageUnavailable, Busy):
            async with asyncio.timeout(_REQUEST_PATIENCE_SECONDS):
                await self.finish(session)

    async def finish(self, session: str) -> None:
        async with self._locks.at(session):
            if not (due := await sessions.seats_due(self._store, session, clock.now())):
                return
            for tournament_id in await tournaments.of_session(self._store, session):
                await self._rename_entrant(tournament_id, session, due.name)
            async for game_ids in memberships.all_games(self._store, session, _GAMES_AT_ONCE):
                await asyncio.gather(*(self._rename_in(game_id, session, due.name) for game_id in game_ids))
            again_at = clock.now() + _SECOND_CHECK_MS if due.is_first_check else None
            await self._store.write(sessions.seats_checked(session, due, again_at))

    async def _rename_entrant(self, tournament_id: str, session: str, name: str | None) -> None:
        while tournament := await self._director.load(tournament_id):
            if await self._director.change(tournament, entries.renamed(tournament, session, name)):
                return

    async def _rename_in(self, game_id: str, session: str, name: str | None) -> None:
        """Only the version moves with it: the game's age and its clocks are not a name's business."""
        while build := await games.read(self._store, game_id):
            game = await self._worker_pool.run(build)
            renamed = seats.renamed(game, session, name)
            if renamed is game or await self._store.write(
                games.change(game, replace(renamed, version=game.version + 1))
            ):
                return
