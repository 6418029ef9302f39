"""A request as the routes see it. Its properties do the work of FastAPI dependencies, at a fraction of their cost."""

import hmac
import ipaddress
import re
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from typing import TypeVar

import orjson
from starlette.types import Receive, Scope

from service.api.http.cookie import token_in_cookie
from service.api.http.etags import versions_in
from service.api.http.fair_limit import FairLimit
from service.api.http.request import HttpRequest
from service.api.metrics import Metrics
from service.engine import Engine
from service.engine.scheduling.shares import Requester
from service.game.errors import EngineLocked, InvalidToken
from service.play.advice import Advice
from service.play.attempts import Asker
from service.play.background_tasks import BackgroundTasks
from service.play.blocks import Blocks
from service.play.callers import Credential
from service.play.erasure import Erasure
from service.play.games import Games, Target
from service.play.idempotency import IdempotencyKey
from service.play.lists import Lists
from service.play.matches import Matches
from service.play.puzzles import Puzzles
from service.play.sessions import Sessions
from service.play.tournaments import Tournaments
from service.play.watching import Watching
from service.play.worker_pool import WorkerPool
from service.storage.store import Store

Result = TypeVar("Result")

SHARE = "tictactoe.share"

_KEY = b"idempotency-key"
_QUOTED = re.compile(rb'"((?:[^"\\]|\\["\\])*)"')


@dataclass(frozen=True)
class Services:
    games: Games
    matches: Matches
    lists: Lists
    watching: Watching
    sessions: Sessions
    blocks: Blocks
    erasure: Erasure
    tournaments: Tournaments
    advice: Advice
    puzzles: Puzzles
    store: Store
    engine: Engine
    metrics: Metrics
    background_tasks: BackgroundTasks
    streams: FairLimit
    costly_requests: FairLimit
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

    def take_share(self) -> None:
        """Counts this among its caller's costly requests until its answer has been sent, or raises `Busy`."""
        if SHARE not in self.scope:
            share = self.scope[SHARE] = ExitStack()
            share.enter_context(self.services.costly_requests.opened(self.requester))

    async def compute(self, work: Callable[[], Result]) -> Result:
        """Off the event loop, if the request has taken a share."""
        return await self.services.worker_pool.run(work) if SHARE in self.scope else work()

    def require_engine_key(self) -> None:
        key, given = self.app.state.engine_key, self.raw_headers.get(b"x-engine-key")
        if key is not None and not hmac.compare_digest(key.encode(), given or b""):
            remedy = "the X-Engine-Key that you sent is not its key" if given else "send its key as X-Engine-Key"
            raise EngineLocked(f"This server's operator has locked the engine: {remedy}.")

    @property
    def asker(self) -> Asker:
        return Asker(self.credential, self._idempotency_key(), self.require_engine_key)

    def target(self, game_id: str) -> Target:
        return Target(self.asker, game_id, versions_in(self, b"if-match"))

    def _idempotency_key(self) -> IdempotencyKey | None:
        key = self.raw_headers.get(_KEY)
        # Unlike other blank headers, a blank key is not passed over: its sender would think a retry safe.
        if self.scope["method"] != "POST" or (key is None and (_KEY, b"") not in self.scope["headers"]):
            return None
        request = b"\n".join([self.scope["path"].encode(), self.scope["query_string"], _canonical(self.content)])
        return IdempotencyKey(_unquoted(key or b"").decode("latin-1"), sha256(request).hexdigest()[:32])


def _unquoted(key: bytes) -> bytes:
    """The standard puts a key in quotes (RFC 8941), and most clients do not."""
    quoted = _QUOTED.fullmatch(key)
    return re.sub(rb"\\(.)", rb"\1", quoted[1]) if quoted else key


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
