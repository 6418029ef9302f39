"""The one path of every change: look up, decide, store; again after a lost race; and at most once under a key."""

from collections.abc import Awaitable, Callable
from enum import StrEnum
from typing import NamedTuple

from service.game import errors
from service.game.game import Game
from service.play import callers, clock, ids
from service.play.callers import Caller, Credential
from service.play.repository import GameRepository
from service.storage import request_keys
from service.storage.request_keys import StoredRequest
from service.storage.store import Store
from service.storage.write import NOTHING, Write

LONGEST_KEY = 255
KEY_SECONDS = 24 * 60 * 60

_MOST_ATTEMPTS = 200


class IdempotencyKey(NamedTuple):
    key: str
    request: str
    """Equal for two requests that ask the same."""


class Asker(NamedTuple):
    credential: Credential
    retry: IdempotencyKey | None = None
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
    def __init__(self, store: Store, repository: GameRepository) -> None:
        self._store = store
        self._repository = repository

    async def look(
        self, credential: Credential, game_id: str | None, key: str | None = None
    ) -> tuple[Caller | None, Game | None]:
        while True:
            caller, game = await callers.identify(self._store, credential, game_id, key)
            if game is None or await self._repository.is_up_to_date(game):
                return caller, game

    async def carry_out(self, asker: Asker, game_id: str | None, planner: Planner, *, admit: bool = False) -> Answer:
        """With `admit`, a caller who has no session gets one, in the same write."""
        key = asker.retry and ids.hash_of(asker.retry.key)
        for _ in range(_MOST_ATTEMPTS):
            known, game = await self.look(asker.credential, game_id, key)
            caller = callers.newcomer() if admit and not known else callers.required(known)
            retry = _checked(asker.retry) if known else None
            if retry and caller.stored_request and caller.stored_request.expires_at > clock.now():
                return await self._replay(caller, caller.stored_request, retry)
            plan = await planner(caller, game)
            key_write = _key_write(caller, key, retry, plan) if key and retry else NOTHING
            if stored := await self._repository.change(plan.before, plan.after, caller.entry + key_write):
                answer = stored.rematch if stored.rematch and plan.effect is Effect.CREATED else stored.game
                return Answer(answer, caller.session, caller.new_token, plan.effect)
        raise errors.Conflict("Other changes kept coming first, so this one was not made: try again.")

    async def _replay(self, caller: Caller, stored_request: StoredRequest, retry: IdempotencyKey) -> Answer:
        if stored_request.request != retry.request:
            raise errors.IdempotencyKeyReused(
                f"The Idempotency-Key {errors.quoted(retry.key)} was used for another request: give each its own."
            )
        game = await self._repository.load(stored_request.game_id)
        if game is None:
            raise DeletedSince("This request was carried out before, and its game has been deleted since.")
        return Answer(game, caller.session, None, Effect(stored_request.effect), replayed=True)


def _checked(retry: IdempotencyKey | None) -> IdempotencyKey | None:
    if retry and not 1 <= len(retry.key) <= LONGEST_KEY:
        raise errors.InvalidRequest(
            f"An Idempotency-Key has 1 to {LONGEST_KEY} characters, not {len(retry.key)}.", "Idempotency-Key"
        )
    return retry


def _key_write(caller: Caller, key: str, retry: IdempotencyKey, plan: Plan) -> Write:
    game_id = (plan.effect is Effect.CREATED and plan.after.rematch_id) or plan.after.id
    stored_request = StoredRequest(retry.request, game_id, plan.effect.value, clock.now() + KEY_SECONDS * 1000)
    return request_keys.keep(caller.session, key, stored_request, expired=caller.stored_request)
