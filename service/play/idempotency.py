"""Makes a request at most once under its Idempotency-Key."""

from typing import NamedTuple

from service.game import errors
from service.play import clock, ids
from service.play.callers import Caller
from service.storage import request_keys
from service.storage.request_keys import StoredRequest
from service.storage.write import NOTHING, Write
from tictactoe.errors import InvalidRequest, quoted

LONGEST_KEY = 255
KEY_SECONDS = 24 * 60 * 60


class IdempotencyKey(NamedTuple):
    key: str
    request: str
    """Equal for two requests that ask the same."""


def hash_of(key: IdempotencyKey | None) -> str | None:
    return key and ids.hash_of(key.key)


def earlier_use(caller: Caller, key: IdempotencyKey | None) -> StoredRequest | None:
    """A key belongs to a session, so it is passed over in the request that starts one."""
    if key is None or caller.new_token:
        return None
    if not 1 <= len(key.key) <= LONGEST_KEY:
        message = f"An Idempotency-Key has 1 to {LONGEST_KEY} characters, not {len(key.key)}."
        raise InvalidRequest(message, "Idempotency-Key")
    stored = caller.stored_request
    if stored is None or stored.expires_at <= clock.now():
        return None
    if stored.request != key.request:
        raise errors.IdempotencyKeyReused(
            f"The Idempotency-Key {quoted(key.key)} was used for another request: give each its own."
        )
    return stored


def use(caller: Caller, key: IdempotencyKey | None, subject_id: str, effect: str) -> Write:
    if key is None or caller.new_token:
        return NOTHING
    stored = StoredRequest(key.request, subject_id, effect, clock.now() + KEY_SECONDS * 1000)
    return request_keys.keep(caller.session, ids.hash_of(key.key), stored, expired=caller.stored_request)
