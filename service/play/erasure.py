"""Erases a session, a game or a tournament.

A session's tokens die in the first write. Its games follow one by one, and any process finishes what a crash
cut short.
"""

import asyncio
from contextlib import suppress

from service.competition import entries
from service.competition.tournament import Stage
from service.game import erasure
from service.game.errors import Busy, StorageUnavailable
from service.play import callers, ids
from service.play.callers import Credential
from service.play.clubs import end_club
from service.play.director import Director
from service.play.repository import GameRepository
from service.storage import clubs, memberships, sessions, tokens, tournaments, webhooks
from service.storage.store import Store

_GAMES_AT_ONCE = 10


class Erasure:
    def __init__(self, store: Store, repository: GameRepository, director: Director) -> None:
        self._director = director
        self._store = store
        self._repository = repository

    async def erase_caller(self, credential: Credential) -> None:
        """Once its tokens are revoked it cannot ask again, so what is left is the server's to finish."""
        session = (await callers.known_caller(self._store, credential)).session
        await self._begin(session)
        with suppress(StorageUnavailable, Busy):
            await self.finish(session)

    async def erase_session(self, session: str) -> None:
        await self._begin(session)
        await self.finish(session)

    async def erase_game(self, game_id: str) -> None:
        while (game := await self._repository.load(game_id)) and not await self._repository.remove(game):
            pass

    async def erase_tournament(self, tournament_id: str) -> None:
        """Its games stay."""
        while (found := await self._director.load(tournament_id)) and not await self._store.write(
            tournaments.remove(found)
        ):
            pass

    async def _begin(self, session: str) -> None:
        await self._store.write(sessions.begin_erasure(session, ids.new_alias()) + tokens.revoke_all(session))

    async def finish(self, session: str) -> None:
        """A request that was under way may yet give it a game. Then it cannot be removed, and this goes round again."""
        while alias := await sessions.alias_of(self._store, session):
            tournament_ids = await tournaments.of_session(self._store, session)
            for tournament_id in tournament_ids:
                await self._withdraw(tournament_id, session)
            for club in await clubs.of_session(self._store, session):
                if club.owner == session:
                    await end_club(self._store, self._director, club.id)
                else:
                    await self._store.write(clubs.remove_member(club.id, session))
            async for game_ids in memberships.all_games(self._store, session, _GAMES_AT_ONCE):
                await asyncio.gather(*(self._take_out_of(game_id, session, alias) for game_id in game_ids))
            for tournament_id in tournament_ids:
                await self._anonymise(tournament_id, session, alias)
            await self._store.write(sessions.remove(session, alias) + webhooks.anonymise(session, alias))

    async def _take_out_of(self, game_id: str, session: str, alias: str) -> None:
        while (game := await self._repository.load(game_id)) and session in game.sessions:
            after = erasure.next_step(game, session, alias, ids.new_invite())
            await (self._repository.change(game, after) if after else self._repository.remove(game))

    async def _withdraw(self, tournament_id: str, session: str) -> None:
        while tournament := await self._director.load(tournament_id):
            if tournament.organiser == session and tournament.stage is Stage.OPEN:
                await self._store.write(tournaments.remove(tournament))
            elif await self._director.change(tournament, entries.withdraw(tournament, session)):
                await self._director.advance(tournament_id)
                return

    async def _anonymise(self, tournament_id: str, session: str, alias: str) -> None:
        renaming = tournaments.rename_in_results(tournament_id, session, alias)
        while tournament := await self._director.load(tournament_id):
            if await self._director.change(tournament, entries.anonymised(tournament, session, alias), renaming):
                return
