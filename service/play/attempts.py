"""The one path of every change: look up, decide, store; again after a lost race; and at most once under a key."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple

from service.game import errors
from service.game.game import Game
from service.play import callers, clock, idempotency, ids
from service.play.callers import Caller, Credential
from service.play.idempotency import IdempotencyKey
from service.play.repository import GameRepository
from service.play.uptime import Uptime
from service.storage.store import Store
from service.storage.write import NOTHING, Write

MOST_ATTEMPTS = 200
READ_PATIENCE_SECONDS = 1.5


class Asker(NamedTuple):
    credential: Credential
    key: IdempotencyKey | None = None
    require_engine_key: Callable[[], None] = lambda: None


class Effect(StrEnum):
    DONE = "done"
    CREATED = "created"
    PROPOSED = "proposed"


class Plan(NamedTuple):
    before: Game | None
    after: Game
    effect: Effect = Effect.DONE
    """A change to a game that has the effect CREATED is answered with its rematch."""
    also: Write = NOTHING


class Answer(NamedTuple):
    game: Game
    reader: str | None
    new_token: str | None = None
    effect: Effect = Effect.DONE
    replayed: bool = False


class DeletedSince(errors.GameNotFound):
    """The request was carried out before, and its game is gone now."""


Planner = Callable[[Caller, Game | None], Awaitable[Plan]]


class Attempts:
    def __init__(self, store: Store, repository: GameRepository, uptime: Uptime) -> None:
        self._store = store
        self._repository = repository
        self._uptime = uptime

    async def look(
        self, credential: Credential, game_id: str | None, key: str | None = None
    ) -> tuple[Caller | None, Game | None]:
        while True:
            caller, game = await callers.identify(self._store, credential, game_id, key)
            if game is None or await self._repository.is_up_to_date(game):
                return caller, game

    async def read(self, credential: Credential, game_id: str) -> tuple[Caller | None, Game | None]:
        """As `look`. But while what time has done to the game cannot be stored, it is shown as it was last stored."""
        caller, game = await callers.identify(self._store, credential, game_id)
        if game and game.deadline is not None:
            with suppress(errors.StorageUnavailable, TimeoutError):
                async with asyncio.timeout(READ_PATIENCE_SECONDS):
                    if not await self._repository.is_up_to_date(game):
                        game = await self._repository.load(game_id)
        return caller, game

    async def carry_out(self, asker: Asker, game_id: str | None, planner: Planner, *, admit: bool = False) -> Answer:
        """With `admit`, a caller who has no session gets one, in the same write."""
        arrived_at = clock.now()
        try:
            for _ in range(MOST_ATTEMPTS):
                if answer := await self._attempt(asker, game_id, planner, admit):
                    return answer
        except errors.StorageUnavailable:
            if game_id and ids.could_be_id(game_id):
                self._uptime.note_stall(game_id, arrived_at)
            raise
        raise too_many_attempts()

    async def _attempt(self, asker: Asker, game_id: str | None, planner: Planner, admit: bool) -> Answer | None:
        known, game = await self.look(asker.credential, game_id, idempotency.hash_of(asker.key))
        caller = callers.newcomer() if admit and not known else callers.required(known)
        if earlier := idempotency.earlier_use(caller, asker.key):
            if not (game := await self._repository.load(earlier.game_id)):
                raise DeletedSince("This request was carried out before, and its game has been deleted since.")
            return Answer(game, caller.session, None, Effect(earlier.effect), replayed=True)
        before, after, effect, also = await planner(caller, game)
        rematch_id = after.rematch_id if effect is Effect.CREATED else None
        also += caller.entry + idempotency.use(caller, asker.key, rematch_id or after.id, effect.value)
        if not (stored := await self._repository.change(before, after, also)):
            return None
        return Answer((rematch_id and stored.rematch) or stored.game, caller.session, caller.new_token, effect)


def too_many_attempts() -> errors.Conflict:
    return errors.Conflict("Other changes kept coming first, so this one was not made: try again.")
