"""Which session belongs to a user of another system, and which sessions a closed server has admitted."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import and_, bindparam, insert, select, update

from service.game.game import Millis
from service.storage.statement import Statement, among, given
from service.storage.store import Store
from service.storage.tables import sessions
from service.storage.write import Claim, Step, Write

OIDC_PREFIX = "oidc:"

_this_session = sessions.c.id == bindparam("session")
IS_THE_USER = and_(sessions.c.user == bindparam("user"), sessions.c.issuer == bindparam("issuer"))

_SESSION_OF = Statement(select(sessions.c.id, sessions.c.name).where(IS_THE_USER))
_WITH_USER = Statement(select(sessions.c.id).where(among(sessions.c.id), sessions.c.user.is_not(None)))
_ADD = Statement(insert(sessions).values(given("id", "created_at", "user", "issuer")).inline())
_ADOPT = Statement(
    update(sessions)
    .where(_this_session, sessions.c.user.is_(None), sessions.c.alias.is_(None))
    .values(given("user", "issuer"))
)
_ADMIT = Statement(update(sessions).where(_this_session).values(given("admitted_at")), phase=1)


class User(NamedTuple):
    user: str
    issuer: str = ""
    """Empty for a user of the operator's own back end."""


async def session_of(store: Store, user: User) -> tuple[str, str | None] | None:
    """With its name."""
    return next(((row[0], row[1]) for row in await store.fetch(_SESSION_OF, **user._asdict())), None)


async def with_user(store: Store, wanted: Collection[str]) -> set[str]:
    return {session for (session,) in await store.scan_among(_WITH_USER, wanted)}


def add_session(session: str, user: User, now: Millis) -> Write:
    """Refused if the user has one."""
    return Write([Step(_ADD, {"id": session, "created_at": now, **user._asdict()})])


def adopt(session: str, user: User) -> Write:
    """Refused if the user has a session, or the session a user."""
    return Write(claim=Claim(_ADOPT, {"session": session, **user._asdict()}))


def admit(session: str, now: Millis) -> Write:
    return Write([Step(_ADMIT, {"session": session, "admitted_at": now}, session)])
