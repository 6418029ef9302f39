"""What each Idempotency-Key was used for. A key is stored in the same write as its change."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert

from service.game.game import Millis
from service.storage.statement import Statement, given
from service.storage.tables import request_keys
from service.storage.write import Step, Write


class StoredRequest(NamedTuple):
    request: str
    game_id: str
    effect: str
    expires_at: Millis


_FORGET = Statement(
    delete(request_keys).where(
        request_keys.c.session_id == bindparam("session_id"),
        request_keys.c.hash == bindparam("hash"),
        request_keys.c.expires_at == bindparam("expires_at"),
    )
)
_KEEP = Statement(insert(request_keys).values(given("session_id", "hash", *StoredRequest._fields)).inline(), phase=1)


def keep(session: str, key: str, stored_request: StoredRequest, expired: StoredRequest | None) -> Write:
    """Refused if the session has the key already, except as `expired`."""
    this_key = {"session_id": session, "hash": key}
    forget = [Step(_FORGET, this_key | expired._asdict(), session + key)] if expired else []
    return Write([*forget, Step(_KEEP, this_key | stored_request._asdict(), session + key)])
