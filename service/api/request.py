"""What HTTP says about a request: its query, where it comes from, the versions it names, whether it still waits."""

import asyncio
import re
from collections.abc import Coroutine
from typing import Any, TypeVar

from starlette.datastructures import QueryParams
from starlette.requests import ClientDisconnect, Request
from starlette.types import Receive, Scope

Result = TypeVar("Result")

_NO_QUERY = QueryParams()
_VERSION_TAG = re.compile(rb'(?:W/)?("?)([0-9]{1,18})\1')


class HttpRequest(Request):
    def __init__(self, scope: Scope, receive: Receive) -> None:
        super().__init__(scope, receive)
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

    def already_has(self, version: int) -> bool:
        if b"if-none-match" not in self.raw_headers:
            return False
        versions = self.versions(b"if-none-match")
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

    def versions(self, header: bytes) -> set[int] | None:
        """None for any version. A tag that is no version of ours matches none."""
        tags = self.raw_headers.get(header, b"").strip()
        if tags in (b"", b"*"):
            return None
        return {int(tag[2]) for text in tags.split(b",") if (tag := _VERSION_TAG.fullmatch(text.strip()))}
