"""Keeps tournaments going: it ends the games of those who withdraw, and starts games and rounds when they are due.

Each step is one write under the tournament's version, which every result raises. So of several processes one wins, and
what a crash leaves undone is still due.
"""

import asyncio
from collections import OrderedDict
from dataclasses import replace
from functools import partial

from service.competition import rounds
from service.competition.pairing import next_pairings
from service.competition.tournament import System, Tournament
from service.game import seats
from service.play import clock, ids
from service.play.child_process import call_in_child
from service.play.locks import KeyedLocks
from service.play.repository import GameRepository
from service.play.worker_pool import WorkerPool
from service.storage import tournaments
from service.storage.store import Store
from service.storage.write import NOTHING, Write
from tictactoe.engine.bots.randomness import new_seed

_MOST_PAIRED_ON_A_THREAD = 64
"""The matching holds Python's lock, and for this many entrants it takes about 3 ms."""
_TOURNAMENTS_CACHED = 8


class Director:
    def __init__(self, store: Store, repository: GameRepository, worker_pool: WorkerPool) -> None:
        self._store = store
        self._repository = repository
        self._worker_pool = worker_pool
        self.locks = KeyedLocks()
        """Whoever changes a tournament in this process holds its lock, so that no pairing is worked out twice."""
        self._cache: OrderedDict[str, Tournament] = OrderedDict()

    async def load(self, tournament_id: str) -> Tournament | None:
        state = await tournaments.state(self._store, tournament_id) if ids.could_be_id(tournament_id) else None
        cached = self._cache.pop(tournament_id, None)
        if state is None:
            return None
        if cached is None or cached.version != state[0]:
            if not (build := await tournaments.read(self._store, tournament_id)):
                return None
            cached = await self._worker_pool.run(lambda: rounds.with_stage(build()))
        self._cache[tournament_id] = cached
        if len(self._cache) > _TOURNAMENTS_CACHED:
            self._cache.popitem(last=False)
        return cached

    async def is_due(self, tournament_id: str) -> bool:
        state = await tournaments.state(self._store, tournament_id) if ids.could_be_id(tournament_id) else None
        return state is not None and state[1]

    async def advance(self, tournament_id: str) -> None:
        async with self.locks.at(tournament_id):
            while await self.is_due(tournament_id) and (before := await self.load(tournament_id)):
                if await self._forfeit_for_the_withdrawn(before):
                    continue
                after = await self.with_next_round(before) if rounds.advances_by_itself(before) else before
                if await self.change(before, after) is before:
                    await self._store.write(tournaments.rest(before))

    async def with_next_round(self, tournament: Tournament) -> Tournament:
        if tournament.terms.system is System.SWISS and len(tournament.entrants) > _MOST_PAIRED_ON_A_THREAD:
            pairings = await asyncio.to_thread(call_in_child, next_pairings, tournament)
        else:
            pairings = await self._worker_pool.run(partial(next_pairings, tournament))
        return rounds.with_round(tournament, pairings)

    async def change(self, before: Tournament | None, after: Tournament, also: Write = NOTHING) -> Tournament | None:
        """Stores it together with the games that it is due. None if another change came first."""
        after, new_games = await self._worker_pool.run(partial(rounds.with_next_games, after, ids.new_id, new_seed))
        if after is before:
            return before if not also or await self._store.write(also) else None
        after, now = replace(after, version=after.version + 1), clock.now()
        write = await self._worker_pool.run(partial(tournaments.change, before, after, now))
        for game in new_games:
            write += (await self._repository.prepared(None, game, now))[1]
            await asyncio.sleep(0)
        return after if await self._store.write(write + also) else None

    async def _forfeit_for_the_withdrawn(self, tournament: Tournament) -> bool:
        """True if there was any game to forfeit."""
        found = False
        for game_id, session in rounds.forfeits_due(tournament):
            if (game := await self._repository.load(game_id)) and (lost := seats.forfeit(game, session)) is not game:
                await self._repository.change(game, lost)
                found = True
        return found
