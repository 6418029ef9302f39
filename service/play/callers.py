"""Who is calling: what a request says of itself, and the session that this turns out to be."""

from contextvars import ContextVar
from typing import NamedTuple

from service.game.errors import InvalidToken, SessionRequired
from service.game.game import Game
from service.play import clock, ids
from service.storage import sessions, tokens
from service.storage.lookup import look_up
from service.storage.request_keys import StoredRequest
from service.storage.store import Store
from service.storage.write import NOTHING, Write

SESSION_ID: ContextVar[str | None] = ContextVar("session_id", default=None)
"""The session of the request at hand, for the log."""


class Credential(NamedTuple):
    token: str | None = None
    deliberate: bool = False
    """Whether the caller chose to send it. An unknown token is then an error; in a stale cookie it is no session."""


class Caller(NamedTuple):
    session: str
    name: str | None
    token_hash: str
    stored_request: StoredRequest | None = None
    """What it has used this request's key for, if anything."""
    new_token: str | None = None
    entry: Write = NOTHING
    """Stores a session that this request starts."""


async def identify(
    store: Store, credential: Credential, game_id: str | None = None, key: str | None = None
) -> tuple[Caller | None, Game | None]:
    """The game is read along with the caller, and as it is stored, whatever its deadline."""
    token = None if credential.token is None else ids.hash_of(credential.token)
    found = await look_up(store, token, key, game_id if game_id and ids.could_be_id(game_id) else None)
    if token and found.session:
        SESSION_ID.set(found.session)
        return Caller(found.session, found.name, token, found.stored_request), found.game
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


def newcomer(name: str | None = None) -> Caller:
    now = clock.now()
    session = ids.new_session_id(now)
    return with_new_token(session, name, sessions.add(session, name, now))


def with_new_token(session: str, name: str | None, also: Write) -> Caller:
    token = ids.new_token()
    token_hash = ids.hash_of(token)
    SESSION_ID.set(session)
    return Caller(session, name, token_hash, None, token, also + tokens.add(token_hash, session, clock.now()))


def unknown_token() -> InvalidToken:
    return InvalidToken("That bearer token is not known here, or was revoked: get one from POST /v1/sessions.")
