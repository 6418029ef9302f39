"""The secrets by which a device gets a token: links, recovery codes, and sign-ins that are under way at a provider.

All are known here only by their hashes.
"""

from sqlalchemy import bindparam, delete, insert, select, update

from service.game.game import Millis
from service.storage.statement import Statement, given
from service.storage.store import Store
from service.storage.tables import links, recovery_codes, sessions, sign_ins
from service.storage.write import Claim, Step, Write

_this_link = links.c.hash == bindparam("hash")
_this_code = recovery_codes.c.hash == bindparam("code")
_living = select(sessions.c.id, sessions.c.name).where(sessions.c.alias.is_(None))

_OWNER_OF_LINK = Statement(_living.join(links).where(_this_link, links.c.expires_at > bindparam("now")))
_ADD_LINK = Statement(insert(links).values(given("hash", "session_id", "token", "expires_at")).inline())
_USE_LINK = Statement(delete(links).where(_this_link))
_REVOKE_LINKS = Statement(delete(links).where(links.c.session_id == bindparam("session")))

_OWNER_OF_CODE = Statement(_living.join(recovery_codes).where(_this_code))
_USE_CODE = Statement(update(recovery_codes).where(_this_code).values(token=recovery_codes.c.token))
_REVOKE_CODE = Statement(delete(recovery_codes).where(recovery_codes.c.session_id == bindparam("session")))
_REVOKE_CODE_BY = Statement(
    delete(recovery_codes).where(
        recovery_codes.c.session_id == bindparam("session"), recovery_codes.c.token == bindparam("token")
    )
)
_ADD_CODE = Statement(insert(recovery_codes).values(given("session_id", "hash", "token")).inline(), phase=1)

_BEGIN_SIGN_IN = Statement(insert(sign_ins).values(given("hash", "expires_at")).inline())
_END_SIGN_IN = Statement(
    delete(sign_ins).where(sign_ins.c.hash == bindparam("hash"), sign_ins.c.expires_at > bindparam("now"))
)


async def owner_of_link(store: Store, link: str, now: Millis) -> tuple[str, str | None] | None:
    """The session and its name, if the link is still good."""
    return next(((row[0], row[1]) for row in await store.fetch(_OWNER_OF_LINK, hash=link, now=now)), None)


def add_link(link: str, session: str, token: str | None, expires_at: Millis) -> Write:
    return Write([Step(_ADD_LINK, {"hash": link, "session_id": session, "token": token, "expires_at": expires_at})])


def use_link(link: str) -> Write:
    """Refused if another has used it first."""
    return Write(claim=Claim(_USE_LINK, {"hash": link}))


async def owner_of_recovery(store: Store, code: str) -> tuple[str, str | None] | None:
    return next(((row[0], row[1]) for row in await store.fetch(_OWNER_OF_CODE, code=code)), None)


def replace_recovery(code: str, session: str, token: str | None) -> Write:
    added = {"hash": code, "session_id": session, "token": token}
    return Write([Step(_REVOKE_CODE, {"session": session}, session), Step(_ADD_CODE, added, session)])


def use_recovery(code: str) -> Write:
    """Refused if it has been revoked meanwhile."""
    return Write(claim=Claim(_USE_CODE, {"code": code}))


def revoke_recovery_made_by(token: str, session: str) -> Write:
    return Write([Step(_REVOKE_CODE_BY, {"session": session, "token": token}, session)])


def revoke_all(session: str) -> Write:
    return Write([Step(each, {"session": session}, session) for each in (_REVOKE_LINKS, _REVOKE_CODE)])


def begin_sign_in(secret: str, expires_at: Millis) -> Write:
    return Write([Step(_BEGIN_SIGN_IN, {"hash": secret, "expires_at": expires_at})])


def end_sign_in(secret: str, now: Millis) -> Write:
    """Refused if it has ended before, or has expired."""
    return Write(claim=Claim(_END_SIGN_IN, {"hash": secret, "now": now}))
