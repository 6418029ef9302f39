"""Who is calling: what a request says of itself, and the session that this turns out to be."""

from contextvars import ContextVar
from typing import NamedTuple

from service.game.errors import InvalidToken, SessionRequired
from service.game.game import Game
from service.play import clock, ids
from service.storage import sessions, tokens, users
from service.storage.lookup import look_up
from service.storage.request_keys import StoredRequest
from service.storage.store import Store
from service.storage.users import User
from service.storage.write import NOTHING, Write

SESSION_ID: ContextVar[str | None] = ContextVar("session_id", default=None)
"""The session of the request at hand, for the log."""


class Credential(NamedTuple):
    token: str | None = None
    deliberate: bool = False
    """Whether the caller chose to send it. An unknown token is then an error; in a stale cookie it is no session."""
    user: User | None = None
    """In place of a token: whom the operator's back end acts for."""


class Caller(NamedTuple):
    session: str
    name: str | None
    token_hash: str | None
    """None if the operator's back end acts for it."""
    user: str | None = None
    is_admitted: bool = False
    stored_request: StoredRequest | None = None
    """What it has used this request's key for, if anything."""
    new_token: str | None = None
    entry: Write = NOTHING
    """Stores a session that this request starts."""


async def identify(
    store: Store, credential: Credential, game_id: str | None = None, key: str | None = None
) -> tuple[Caller | None, Game | None]:
    """The game is read along with the caller, and as it is stored, whatever its deadline."""
    user, token = credential.user, None if credential.token is None else ids.hash_of(credential.token)
    game_id = game_id if game_id and ids.could_be_id(game_id) else None
    found = await look_up(store, user or token, key, game_id)
    while user and not found.session:
        session = ids.new_session_id(now := clock.now())
        await store.write(users.add_session(session, user, now) + users.admit(session, now))  # or a twin was first
        found = await look_up(store, user, key, game_id)
    if found.session:
        SESSION_ID.set(found.session)
        is_admitted = found.admitted_at is not None
        return Caller(found.session, found.name, token, found.user, is_admitted, found.stored_request), found.game
    if credential.deliberate:
        raise unknown_token()
    return None, found.game


async def known_caller(store: Store, credential: Credential) -> Caller:
    caller, _ = await identify(store, credential)
    return required(caller)


def required(caller: Caller | None) -> Caller:
    if caller is None:
        raise SessionRequired(
            "This needs a session, such as the one that created or joined the game: send its cookie, or the header "
            "'Authorization: Bearer <token>'."
        )
    return caller


def newcomer() -> Caller:
    """A session that is stored along with the change that it asks for."""
    now, token = clock.now(), ids.new_token()
    session, token_hash = ids.new_session_id(now), ids.hash_of(token)
    SESSION_ID.set(session)
    entry = sessions.add(session, None, now) + tokens.add(token_hash, session, now)
    return Caller(session, None, token_hash, new_token=token, entry=entry)


def unknown_token() -> InvalidToken:
    return InvalidToken("That bearer token is not known here, or was revoked: get one from POST /v1/sessions.")
