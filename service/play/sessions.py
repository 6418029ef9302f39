"""Who is calling. A session's id is a hash of its token, so the database never holds a token."""

from hashlib import sha256
from typing import NamedTuple

from service.game.errors import InvalidToken, SessionRequired
from service.game.game import Game
from service.play import chance, clock
from service.storage import sessions
from service.storage.store import Store
from service.storage.write import Write


class Credential(NamedTuple):
    token: str | None = None
    deliberate: bool = False
    """Whether the caller chose to send it. An unknown token is then an error; in a stale cookie it is no session."""


class Entrant(NamedTuple):
    """Whoever creates or joins a game."""

    session: str
    entry: Write
    """Stored with the game even if it exists, since it may be pruned at any moment while it has no game."""
    new_token: str | None


class Sessions:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def start(self) -> str:
        token = chance.new_token()
        await self._store.write(sessions.add(session_of(token), clock.now()))
        return token

    async def identify(self, credential: Credential, game: Game | None = None) -> str | None:
        """The caller's session, if it has one. Being in `game` proves that it exists, which saves a read."""
        if credential.token is None:
            return None
        session = session_of(credential.token)
        if (game and game.has_member(session)) or await sessions.exists(self._store, session):
            return session
        if credential.deliberate:
            raise InvalidToken("That bearer token is not known here: get one from POST /v1/sessions.")
        return None

    async def require(self, credential: Credential, game: Game | None) -> str:
        session = await self.identify(credential, game)
        if session is None:
            raise SessionRequired(
                "This needs the session that created or joined the game: send its cookie, or the header "
                "'Authorization: Bearer <token>'."
            )
        return session

    async def admit(self, credential: Credential, game: Game | None = None) -> Entrant:
        """The caller's session, or a new one that is not stored yet."""
        if session := await self.identify(credential, game):
            return Entrant(session, sessions.add(session, clock.now()), None)
        token = chance.new_token()
        return Entrant(session_of(token), sessions.add(session_of(token), clock.now()), token)


def session_of(token: str) -> str:
    # A token is 256 random bits, so it needs no salt and no slow hash.
    return sha256(token.encode()).hexdigest()[:32]
