"""The one path of every change: look up, decide, store; again after a lost race; and at most once under a key."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from enum import StrEnum
from functools import partial
from typing import NamedTuple, TypeVar

from service.game import errors
from service.game.game import Game
from service.play import callers, clock, club_gate, idempotency, ids
from service.play.callers import Caller, Credential
from service.play.idempotency import IdempotencyKey
from service.play.repository import GameRepository
from service.play.uptime import Uptime
from service.storage.request_keys import StoredRequest
from service.storage.store import Store
from service.storage.write import NOTHING, Write

Subject = TypeVar("Subject")
Outcome = TypeVar("Outcome")

READ_PATIENCE_SECONDS = 1.5
_MOST_ATTEMPTS = 200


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

        async def replay(caller: Caller, earlier: StoredRequest) -> Answer:
            if not (game := await self._repository.load(earlier.game_id)):
                raise DeletedSince("This request was carried out before, and its game has been deleted since.")
            return Answer(game, caller.session, None, Effect(earlier.effect), replayed=True)

        async def attempt(caller: Caller, game: Game | None) -> Answer | None:
            before, after, effect, also = await planner(caller, game)
            rematch_id = after.rematch_id if effect is Effect.CREATED else None
            also += await club_gate.for_game(self._store, caller.session, before, after)
            also += receipt(asker, caller, rematch_id or after.id, effect)
            if not (stored := await self._repository.change(before, after, also)):
                return None
            return Answer((rematch_id and stored.rematch) or stored.game, caller.session, caller.new_token, effect)

        arrived_at, look = clock.now(), partial(self.look, asker.credential, game_id)
        try:
            return await at_most_once(asker, look, attempt, replay, admit=admit)
        except errors.StorageUnavailable:
            if game_id and ids.could_be_id(game_id):
                self._uptime.note_stall(game_id, arrived_at)
            raise


async def at_most_once(
    asker: Asker,
    look: Callable[[str | None], Awaitable[tuple[Caller | None, Subject]]],
    attempt: Callable[[Caller, Subject], Awaitable[Outcome | None]],
    replay: Callable[[Caller, StoredRequest], Awaitable[Outcome]],
    *,
    admit: bool = False,
) -> Outcome:
    """`look` is given the key's hash, and reads the caller no sooner than the subject, so that it misses no twin of
    this request. `attempt` stores the change with its `receipt`, and returns None if another change came first.
    """
    for _ in range(_MOST_ATTEMPTS):
        known, subject = await look(idempotency.hash_of(asker.key))
        caller = callers.newcomer() if admit and not known else callers.required(known)
        if earlier := idempotency.earlier_use(caller, asker.key):
            return await replay(caller, earlier)
        if (outcome := await attempt(caller, subject)) is not None:
            return outcome
    raise errors.Conflict("Other changes kept coming first, so this one was not made: try again.")


def receipt(asker: Asker, caller: Caller, subject_id: str, effect: Effect = Effect.DONE) -> Write:
    """What is stored with every change: the session that it starts, and the use of its key."""
    return caller.entry + idempotency.use(caller, asker.key, subject_id, effect.value)
