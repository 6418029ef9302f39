"""A request as the routes see it. Its properties do the work of FastAPI dependencies, at a fraction of their cost."""

import asyncio
import re
from collections.abc import Coroutine
from dataclasses import dataclass
from typing import Any, TypeVar

from starlette.datastructures import QueryParams
from starlette.requests import ClientDisconnect, Request, cookie_parser
from starlette.types import Receive, Scope

from service.api.metrics import Metrics
from service.engine import Engine
from service.game.errors import InvalidToken
from service.play.advice import Advice
from service.play.games import Games, Target
from service.play.sessions import Credential, Sessions
from service.storage.store import Store

COOKIE = "tictactoe_session"

Result = TypeVar("Result")

_NO_QUERY = QueryParams()
_VERSION_TAG = re.compile(rb'(?:W/)?("?)([0-9]{1,18})\1')


@dataclass(frozen=True)
class Parts:
    games: Games
    sessions: Sessions
    advice: Advice
    store: Store
    engine: Engine
    metrics: Metrics
    max_streams: int


class Call(Request):
    def __init__(self, scope: Scope, receive: Receive) -> None:
        super().__init__(scope, receive)
        self.parts: Parts = scope["app"].state.parts
        self.raw_headers: dict[bytes, bytes] = dict(scope["headers"])

    @property
    def query_params(self) -> QueryParams:
        """A parameter left blank counts as absent."""
        if not self.scope["query_string"]:
            return _NO_QUERY
        given = QueryParams(self.scope["query_string"]).multi_items()
        return QueryParams([(name, value) for name, value in given if value.strip()])

    @property
    def is_from_elsewhere(self) -> bool:
        """Whether a page of another origin made the request. The cookie is not for such a page to use."""
        return self.raw_headers.get(b"sec-fetch-site", b"").lower() in (b"cross-site", b"same-site")

    @property
    def is_from_browser(self) -> bool:
        return self.raw_headers.get(b"user-agent", b"").startswith(b"Mozilla/")

    @property
    def credential(self) -> Credential:
        # Other schemes are left alone: a proxy in front may have its own Basic authentication.
        scheme, _, token = self.raw_headers.get(b"authorization", b"").partition(b" ")
        if scheme.lower() == b"bearer":
            return Credential(token.strip().decode("latin-1"), deliberate=True)
        if scheme and not token:
            raise InvalidToken("The Authorization header lacks its scheme: send 'Authorization: Bearer <token>'.")
        if b"cookie" not in self.raw_headers or self.is_from_elsewhere:
            return Credential()
        return Credential(cookie_parser("; ".join(self.headers.getlist("cookie"))).get(COOKIE))

    def target(self, game_id: str) -> Target:
        return Target(self.credential, game_id, self._versions(b"if-match"))

    def already_has(self, version: int) -> bool:
        if b"if-none-match" not in self.raw_headers:
            return False
        versions = self._versions(b"if-none-match")
        return versions is None or version in versions

    async def while_wanted(self, work: Coroutine[Any, Any, Result]) -> Result:
        """Gives up on the work if the caller hangs up. Not for a change, which is stored regardless."""
        working, hanging_up = tasks = asyncio.create_task(work), asyncio.create_task(self._until_hang_up())
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            if not working.done():
                raise ClientDisconnect
            return working.result()
        finally:
            working.cancel()
            hanging_up.cancel()

    async def _until_hang_up(self) -> None:
        while (await self.receive())["type"] != "http.disconnect":
            pass

    def _versions(self, header: bytes) -> set[int] | None:
        """None for any version. A tag that is no version of ours matches none."""
        tags = self.raw_headers.get(header, b"").strip()
        if tags in (b"", b"*"):
            return None
        return {int(tag[2]) for text in tags.split(b",") if (tag := _VERSION_TAG.fullmatch(text.strip()))}
