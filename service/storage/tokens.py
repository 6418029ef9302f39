"""A session's tokens, which are known here only by their hashes."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, literal_column, select, update

from service.game.game import Millis
from service.storage.statement import Statement, among, given, limited
from service.storage.store import Store
from service.storage.tables import tokens
from service.storage.write import NOTHING, Claim, Step, Write

_of_session = tokens.c.session_id == bindparam("session")
_hashes = select(tokens.c.hash).where(_of_session).correlate(None)
_first = _hashes.order_by(tokens.c.created_at, tokens.c.hash).limit(literal_column("1")).offset(literal_column("0"))
_newest = limited(_hashes.order_by(tokens.c.created_at.desc(), tokens.c.hash.desc()))

_OF_SESSION = Statement(
    select(*tokens.c["hash", "created_at", "label"]).where(_of_session).order_by(tokens.c.created_at, tokens.c.hash)
)
_TRIM = Statement(
    delete(tokens).where(_of_session, tokens.c.hash.not_in(_first), tokens.c.hash.not_in(_newest)), phase=1
)
_REVOKE_ALL = Statement(delete(tokens).where(_of_session), phase=1)
_REVOKE_OTHERS = Statement(
    delete(tokens).where(_of_session, tokens.c.hash.not_in([bindparam("new"), bindparam("kept")])), phase=1
)
_HOLD = Statement(update(tokens).where(tokens.c.hash == bindparam("hash")).values(label=tokens.c.label))
_OWNER = Statement(select(tokens.c.session_id).where(tokens.c.hash == bindparam("hash")))
_KNOWN = Statement(select(tokens.c.hash).where(among(tokens.c.hash)))
_ADD = Statement(insert(tokens).values(given("hash", "session_id", "created_at", "label")).inline())
_REVOKE = Statement(delete(tokens).where(tokens.c.hash == bindparam("hash")))


class Token(NamedTuple):
    hash: str
    created_at: Millis
    label: str | None


async def of_session(store: Store, session: str) -> list[Token]:
    return [Token(*row) for row in await store.scan(_OF_SESSION, session=session)]


async def owner_of(store: Store, token: str) -> str | None:
    return next((session for (session,) in await store.fetch(_OWNER, hash=token)), None)


async def known(store: Store, hashes: Collection[str]) -> set[str]:
    return {token for (token,) in await store.scan_among(_KNOWN, hashes)}


def add(token: str, session: str, now: Millis, label: str | None = None) -> Write:
    return Write([Step(_ADD, {"hash": token, "session_id": session, "created_at": now, "label": label})])


def require(token: str | None) -> Write:
    """Refuses the write if the token has been revoked."""
    return Write(claim=Claim(_HOLD, {"hash": token})) if token else NOTHING


def revoke(token: str) -> Write:
    return Write([Step(_REVOKE, {"hash": token}, token)])


def trim(session: str, most: int) -> Write:
    """Revokes the oldest tokens but the first, so that `most` are left."""
    return Write([Step(_TRIM, {"session": session, "limit": most - 1}, session)])


def revoke_all(session: str) -> Write:
    return Write([Step(_REVOKE_ALL, {"session": session}, session)])


def revoke_others(session: str, new: str, kept: str | None) -> Write:
    return Write([Step(_REVOKE_OTHERS, {"session": session, "new": new, "kept": kept or new}, session)])
