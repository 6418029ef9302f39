"""A request as the routes see it. Its properties do the work of FastAPI dependencies, at a fraction of their cost."""

import hmac
import ipaddress
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256

import orjson
from starlette.types import Receive, Scope

from service.api.http.cookie import token_in_cookie
from service.api.http.etags import versions_in
from service.api.http.request import HttpRequest
from service.api.http.stream_limit import StreamLimit
from service.api.http.worker_pool import WorkerPool
from service.api.metrics import Metrics
from service.engine import Engine
from service.engine.scheduling.shares import Requester
from service.game.errors import EngineLocked, InvalidToken
from service.play.advice import Advice
from service.play.attempts import Asker, IdempotencyKey
from service.play.background_tasks import BackgroundTasks
from service.play.callers import Credential
from service.play.games import Games, Target
from service.play.lists import Lists
from service.play.matches import Matches
from service.play.sessions import Sessions
from service.play.watching import Watching
from service.storage.store import Store

_KEY = b"idempotency-key"


@dataclass(frozen=True)
class Services:
    games: Games
    matches: Matches
    lists: Lists
    watching: Watching
    sessions: Sessions
    advice: Advice
    store: Store
    engine: Engine
    metrics: Metrics
    background_tasks: BackgroundTasks
    streams: StreamLimit
    worker_pool: WorkerPool


class Call(HttpRequest):
    def __init__(self, scope: Scope, receive: Receive) -> None:
        super().__init__(scope, receive)
        self.services: Services = scope["app"].state.services

    @property
    def credential(self) -> Credential:
        # Other schemes are left alone: a proxy in front may have its own Basic authentication.
        scheme, _, token = self.raw_headers.get(b"authorization", b"").partition(b" ")
        if scheme.lower() == b"bearer":
            return Credential(token.strip().decode("latin-1"), deliberate=True)
        if scheme and not token:
            raise InvalidToken("The Authorization header lacks its scheme: send 'Authorization: Bearer <token>'.")
        return Credential(token_in_cookie(self))

    @property
    def requester(self) -> Requester:
        """For sharing out. The credentials are not checked, since a false one gains no more than a new session."""
        client, headers = self.scope.get("client"), self.raw_headers
        address = _subscriber_at(client[0]) if client else ""
        return Requester(address, hash((headers.get(b"authorization"), headers.get(b"cookie"))))

    def require_engine_key(self) -> None:
        key, given = self.app.state.engine_key, self.raw_headers.get(b"x-engine-key")
        if key is not None and not hmac.compare_digest(key.encode(), given or b""):
            remedy = "the X-Engine-Key that you sent is not its key" if given else "send its key as X-Engine-Key"
            raise EngineLocked(f"This server's operator has locked the engine: {remedy}.")

    @property
    def asker(self) -> Asker:
        return Asker(self.credential, self._retry(), self.require_engine_key)

    def target(self, game_id: str) -> Target:
        return Target(self.asker, game_id, versions_in(self, b"if-match"))

    def _retry(self) -> IdempotencyKey | None:
        key = self.raw_headers.get(_KEY)
        # Unlike other blank headers, a blank key is not passed over: its sender would think a retry safe.
        if self.scope["method"] != "POST" or (key is None and (_KEY, b"") not in self.scope["headers"]):
            return None
        request = b"\n".join([self.scope["path"].encode(), self.scope["query_string"], _canonical(self.content)])
        return IdempotencyKey((key or b"").decode("latin-1"), sha256(request).hexdigest()[:32])


def _canonical(content: bytes) -> bytes:
    """A retry may have written its JSON anew, with the fields in another order."""
    with suppress(orjson.JSONDecodeError, orjson.JSONEncodeError):
        return orjson.dumps(orjson.loads(content or b"{}"), option=orjson.OPT_SORT_KEYS)
    return content


@lru_cache(maxsize=4096)
def _subscriber_at(address: str) -> str:
    """One subscriber to IPv6 has a whole /64 to choose from."""
    try:
        return str(ipaddress.IPv6Network((address, 64), strict=False)) if "." not in address else address
    except ValueError:
        return address
