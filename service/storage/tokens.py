"""A session's tokens, and the links by which it gets more. Both are known here only by their hashes."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, literal_column, select

from service.game.game import Millis
from service.storage.statement import Statement, among, given, limited
from service.storage.store import Store
from service.storage.tables import links, sessions, tokens
from service.storage.write import Claim, Step, Write

_this_link = links.c.hash == bindparam("hash")
_of_session = tokens.c.session_id == bindparam("session")
_hashes = select(tokens.c.hash).where(_of_session).correlate(None)
_first = _hashes.order_by(tokens.c.created_at, tokens.c.hash).limit(literal_column("1")).offset(literal_column("0"))
_newest = limited(_hashes.order_by(tokens.c.created_at.desc(), tokens.c.hash.desc()))

_OF_SESSION = Statement(
    select(tokens.c.hash, tokens.c.created_at).where(_of_session).order_by(tokens.c.created_at, tokens.c.hash)
)
_TRIM = Statement(
    delete(tokens).where(_of_session, tokens.c.hash.not_in(_first), tokens.c.hash.not_in(_newest)), phase=1
)
_REVOKE_ALL = Statement(delete(tokens).where(_of_session), phase=1)
_OWNER = Statement(select(tokens.c.session_id).where(tokens.c.hash == bindparam("hash")))
_KNOWN = Statement(select(tokens.c.hash).where(among(tokens.c.hash)))
_ADD = Statement(insert(tokens).values(given("hash", "session_id", "created_at")).inline())
_REVOKE = Statement(delete(tokens).where(tokens.c.hash == bindparam("hash")))

_MAKER_OF_LINK = Statement(
    select(sessions.c.id, sessions.c.name)
    .select_from(links.join(tokens).join(sessions))
    .where(_this_link, links.c.expires_at > bindparam("now"))
)
_ADD_LINK = Statement(insert(links).values(given("hash", "token", "expires_at")).inline())
_USE_LINK = Statement(delete(links).where(_this_link))


class Token(NamedTuple):
    hash: str
    created_at: Millis


async def of_session(store: Store, session: str) -> list[Token]:
    return [Token(*row) for row in await store.scan(_OF_SESSION, session=session)]


async def owner_of(store: Store, token: str) -> str | None:
    return next((session for (session,) in await store.fetch(_OWNER, hash=token)), None)


async def known(store: Store, hashes: Collection[str]) -> set[str]:
    return {token for (token,) in await store.scan_among(_KNOWN, hashes)}


def add(token: str, session: str, now: Millis) -> Write:
    return Write([Step(_ADD, {"hash": token, "session_id": session, "created_at": now})])


def revoke(token: str) -> Write:
    return Write([Step(_REVOKE, {"hash": token}, token)])


def trim(session: str, most: int) -> Write:
    """Revokes the oldest tokens but the first, so that `most` are left."""
    return Write([Step(_TRIM, {"session": session, "limit": most - 1}, session)])


def revoke_all(session: str) -> Write:
    return Write([Step(_REVOKE_ALL, {"session": session}, session)])


async def maker_of_link(store: Store, link: str, now: Millis) -> tuple[str, str | None] | None:
    """The session and its name, if the link is still good."""
    rows = await store.fetch(_MAKER_OF_LINK, hash=link, now=now)
    return (rows[0][0], rows[0][1]) if rows else None


def add_link(link: str, token: str, expires_at: Millis) -> Write:
    return Write([Step(_ADD_LINK, {"hash": link, "token": token, "expires_at": expires_at})])


def use_link(link: str) -> Write:
    """Refused if another has used it first."""
    return Write(claim=Claim(_USE_LINK, {"hash": link}))
