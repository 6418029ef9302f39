"""Erases a session, or a game.

A session's tokens die in the first write. Its games follow one by one, and any process finishes what a crash
cut short.
"""

import asyncio

from service.game import erasure
from service.play import callers, ids
from service.play.callers import Credential
from service.play.repository import GameRepository
from service.storage import memberships, sessions, tokens
from service.storage.store import Store

RESUME_SECONDS = 2.0

_GAMES_AT_ONCE = 10


class Erasure:
    def __init__(self, store: Store, repository: GameRepository) -> None:
        self._store = store
        self._repository = repository

    async def erase_caller(self, credential: Credential) -> None:
        await self.erase_session((await callers.known_caller(self._store, credential)).session)

    async def erase_session(self, session: str) -> None:
        await self._store.write(sessions.begin_erasure(session, ids.new_alias()) + tokens.revoke_all(session))
        await self._finish(session)

    async def erase_game(self, game_id: str) -> None:
        while (game := await self._repository.load(game_id)) and not await self._repository.remove(game):
            pass

    async def resume(self) -> None:
        for session in await sessions.being_erased(self._store):
            await self._finish(session)

    async def _finish(self, session: str) -> None:
        """A request that was under way may yet give it a game. Then it cannot be removed, and this goes round again."""
        while alias := await sessions.alias_of(self._store, session):
            async for game_ids in memberships.all_games(self._store, session, _GAMES_AT_ONCE):
                await asyncio.gather(*(self._take_out_of(game_id, session, alias) for game_id in game_ids))
            await self._store.write(sessions.remove(session))

    async def _take_out_of(self, game_id: str, session: str, alias: str) -> None:
        while (game := await self._repository.load(game_id)) and session in game.sessions:
            after = erasure.next_step(game, session, alias, ids.new_invite())
            await (self._repository.change(game, after) if after else self._repository.remove(game))
