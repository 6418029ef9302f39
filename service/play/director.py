"""Keeps tournaments going: it starts games and rounds when they are due, and ends the games that must not go on.

Each step is one write under the tournament's revision, so of several processes one wins. A change or a result marks the
tournament as due, so what a crash leaves undone is still due.
"""

import asyncio
import random
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from service.competition import rounds
from service.competition.pairing import next_pairings
from service.competition.tournament import Stage, System, Tournament
from service.game import seats
from service.game.errors import Busy, StorageUnavailable
from service.game.rulings import Ruling, rule
from service.play import clock, ids
from service.play.attempts import READ_PATIENCE_SECONDS
from service.play.child_process import call_in_child
from service.play.locks import KeyedLocks
from service.play.repository import GameRepository
from service.play.shared_calls import SharedCalls
from service.play.worker_pool import WorkerPool
from service.storage import tournaments
from service.storage.store import Store
from service.storage.write import NOTHING, Write
from tictactoe.engine.bots.randomness import new_seed
from tictactoe.rules.standing import Status

_MOST_PAIRED_ON_A_THREAD = 64
"""The matching holds Python's lock, and for this many entrants it takes about 3 ms."""
_TOURNAMENTS_CACHED = 32
_MOST_VERSIONS_READ_ON_THE_LOOP = 64
_GAMES_AT_ONCE = 16
_BOTS_CHECK_MS = 2000
"""How soon another process takes over the games between bots, should this one die."""


class Director:
    def __init__(self, store: Store, repository: GameRepository, worker_pool: WorkerPool) -> None:
        self._store = store
        self._repository = repository
        self._worker_pool = worker_pool
        self.locks = KeyedLocks()
        """Whoever changes a tournament in this process holds its lock, so that no pairing is worked out twice."""
        self.with_games_of_bots: set[str] = set()
        """The tournaments for `play_bots`."""
        self._cache: OrderedDict[str, Tournament] = OrderedDict()
        self._loads: SharedCalls[Tournament | None] = SharedCalls()
        self._advances: SharedCalls[Tournament | None] = SharedCalls()

    async def load(self, tournament_id: str) -> Tournament | None:
        if not ids.could_be_id(tournament_id):
            return None
        return await self._loads.make(tournament_id, partial(self._load, tournament_id))

    async def caught_up(self, tournament_id: str) -> Tournament | None:
        """So that whoever has just ended a game finds the next. Failing that, it is as it was last stored."""
        if ids.could_be_id(tournament_id) and await tournaments.is_due(self._store, tournament_id, clock.now()):
            with suppress(StorageUnavailable, Busy, TimeoutError):
                async with asyncio.timeout(READ_PATIENCE_SECONDS):
                    await self.advance(tournament_id)
        return await self.load(tournament_id)

    async def advance(self, tournament_id: str) -> Tournament | None:
        """Does what is due. Returns the tournament if it is seen to need nothing more."""
        return await self._advances.make(tournament_id, partial(self._advance, tournament_id))

    async def attend_to(self, tournament_id: str) -> None:
        if tournament := await self.advance(tournament_id):
            until = rounds.due_at(tournament, clock.now())
            if tournament_id in self.with_games_of_bots:
                until = clock.now() + _BOTS_CHECK_MS
            await self._store.write(tournaments.rest(tournament, until))

    async def play_bots(self, tournament_id: str) -> None:
        """One move at a time, so that no bot waits for the engine behind another. Each process picks its own game."""
        while (tournament := await self.load(tournament_id)) and (
            game_ids := rounds.games_under_way(tournament, of_bots_alone=True)
        ):
            game = await self._repository.load(random.choice(game_ids))
            if game is None or game.status is not Status.PLAYING:
                return
            await self._repository.change(game, await self._repository.with_bot_moves(game, at_most=1))
        self.with_games_of_bots.discard(tournament_id)

    async def with_next_round(self, tournament: Tournament) -> Tournament:
        if tournament.terms.system is System.SWISS and len(tournament.entrants) > _MOST_PAIRED_ON_A_THREAD:
            pairings = await asyncio.to_thread(call_in_child, next_pairings, tournament)
        else:
            pairings = await self._worker_pool.run(partial(next_pairings, tournament))
        return rounds.with_round(tournament, pairings)

    async def change(self, before: Tournament | None, after: Tournament, also: Write = NOTHING) -> Tournament | None:
        """Stores it together with the games that it is due. None if another change came first; a result may."""
        after, new_games = rounds.with_next_games(after, ids.new_id, new_seed)
        if after is before:
            return before if not also or await self._store.write(also) else None
        now = clock.now()
        write = tournaments.change(before, after, now) + self._repository.outbox.of_tournament(before, after, now)
        for number, game in enumerate(new_games, 1):
            write += (await self._repository.prepared(None, game, now))[1]
            if number % _GAMES_AT_ONCE == 0:
                await asyncio.sleep(0)
        return await self.load(after.id) if await self._store.write(write + also) else None

    async def change_all_of_club(self, club_id: str, step: Callable[[Tournament], Tournament]) -> None:
        """Those that are unfinished."""
        for tournament_id in await tournaments.unfinished_of_club(self._store, club_id):
            while (found := await self.load(tournament_id)) and found.stage is not Stage.FINISHED:
                if await self.change(found, step(found)):
                    await self.caught_up(tournament_id)
                    break

    async def _load(self, tournament_id: str) -> Tournament | None:
        """Reads only what has changed since it was last read."""
        version = await tournaments.version_of(self._store, tournament_id)
        known = self._cache.pop(tournament_id, None)
        if version is None:
            return None
        if known is None or known.version != version:
            is_much = version - (known.version if known else 0) > _MOST_VERSIONS_READ_ON_THE_LOOP
            if not (build := await tournaments.read(self._store, tournament_id, known, is_much=is_much)):
                return None
            known = await self._worker_pool.run(build) if is_much else build()
        self._cache[tournament_id] = known
        if len(self._cache) > _TOURNAMENTS_CACHED:
            self._cache.popitem(last=False)
        return known

    async def _advance(self, tournament_id: str) -> Tournament | None:
        async with self.locks.at(tournament_id):
            while before := await self.load(tournament_id):
                if await self._end_games(before):
                    continue
                after = rounds.with_stage(before)
                if (start := rounds.next_round_at(after)) is not None and start <= clock.now():
                    after = await self.with_next_round(after)
                if not (stored := await self.change(before, after)):
                    continue
                if rounds.games_under_way(stored, of_bots_alone=True):
                    self.with_games_of_bots.add(tournament_id)
                # Only a forfeit leads on at once. Results that came meanwhile wait, or they could keep all others out.
                if stored is before or (stored.undecided and not rounds.forfeits_due(stored)):
                    return before if stored is before else None
        return None

    async def _end_games(self, tournament: Tournament) -> bool:
        """Those of entrants who have withdrawn, or all if the organiser has finished it. True if there were any."""
        found = False
        if tournament.stage is Stage.FINISHED:
            for game_id in rounds.games_under_way(tournament):
                if (game := await self._repository.load(game_id)) and game.status is not Status.FINISHED:
                    await self._repository.change(game, rule(game, Ruling(void=True)))
                    found = True
            return found
        for game_id, session in rounds.forfeits_due(tournament):
            if (game := await self._repository.load(game_id)) and (lost := seats.forfeit(game, session)) is not game:
                await self._repository.change(game, lost)
                found = True
        return found
