"""A session's tokens, and the links by which it gets more. Both are known here only by their hashes."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select

from service.game.game import Millis
from service.storage.statement import Statement, among, given
from service.storage.store import Store
from service.storage.tables import links, sessions, tokens
from service.storage.write import Claim, Step, Write

_this_link = links.c.hash == bindparam("hash")

_OF_SESSION = Statement(
    select(tokens.c.hash, tokens.c.created_at)
    .where(tokens.c.session_id == bindparam("session"))
    .order_by(tokens.c.created_at, tokens.c.hash)
)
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


async def known(store: Store, hashes: Collection[str]) -> set[str]:
    return {token for (token,) in await store.scan_among(_KNOWN, hashes)}


def add(token: str, session: str, now: Millis) -> Write:
    return Write([Step(_ADD, {"hash": token, "session_id": session, "created_at": now})])


def revoke(token: str) -> Write:
    return Write([Step(_REVOKE, {"hash": token}, token)])


async def maker_of_link(store: Store, link: str, now: Millis) -> tuple[str, str | None] | None:
    """The session and its name, if the link is still good."""
    rows = await store.fetch(_MAKER_OF_LINK, hash=link, now=now)
    return (rows[0][0], rows[0][1]) if rows else None


def add_link(link: str, token: str, expires_at: Millis) -> Write:
    return Write([Step(_ADD_LINK, {"hash": link, "token": token, "expires_at": expires_at})])


def use_link(link: str) -> Write:
    """Refused if another has used it first."""
    return Write(claim=Claim(_USE_LINK, {"hash": link}))
