"""A request as the routes see it. Its properties do the work of FastAPI dependencies, at a fraction of their cost."""

from dataclasses import dataclass

from starlette.types import Receive, Scope

from service.api.cookie import token_in_cookie
from service.api.metrics import Metrics
from service.api.request import HttpRequest
from service.engine import Engine
from service.game.errors import InvalidToken
from service.play.advice import Advice
from service.play.chores import Chores
from service.play.games import Games, Target
from service.play.sessions import Credential, Sessions
from service.storage.store import Store


@dataclass(frozen=True)
class Parts:
    games: Games
    sessions: Sessions
    advice: Advice
    store: Store
    engine: Engine
    metrics: Metrics
    chores: Chores
    max_streams: int


class Call(HttpRequest):
    def __init__(self, scope: Scope, receive: Receive) -> None:
        super().__init__(scope, receive)
        self.parts: Parts = scope["app"].state.parts

    @property
    def credential(self) -> Credential:
        # Other schemes are left alone: a proxy in front may have its own Basic authentication.
        scheme, _, token = self.raw_headers.get(b"authorization", b"").partition(b" ")
        if scheme.lower() == b"bearer":
            return Credential(token.strip().decode("latin-1"), deliberate=True)
        if scheme and not token:
            raise InvalidToken("The Authorization header lacks its scheme: send 'Authorization: Bearer <token>'.")
        return Credential(token_in_cookie(self))

    def target(self, game_id: str) -> Target:
        return Target(self.credential, game_id, self.versions(b"if-match"))
