"""What HTTP says about a request: its query, where it comes from, the versions it names, whether it still waits."""

import asyncio
import hmac
import ipaddress
import re
from collections import defaultdict
from collections.abc import Coroutine, Iterable
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from starlette.datastructures import QueryParams
from starlette.requests import ClientDisconnect, Request
from starlette.types import Receive, Scope

from service.api.middleware.proxies import FROM_PROXY
from service.engine.scheduling.shares import Requester
from service.game.errors import InvalidRequest, Refusal, quoted

Result = TypeVar("Result")

_NO_QUERY = QueryParams()
# A proxy that compresses an answer marks its tag: "1-gzip", W/"1-br", or in older Apaches "1"-gzip.
_CODING = rb"(?:[-;]{1,2}(?:gzip|br|zstd|deflate))*"
_VERSION_TAG = re.compile(rb'(?:W/)?("?)([0-9]{1,18})%b\1%b' % (_CODING, _CODING))
_SINGLE_HEADERS = {b"authorization", b"content-type", b"idempotency-key", b"x-engine-key"}


class EngineLocked(Refusal):
    code = "engine_locked"


class Access(NamedTuple):
    cookie_name: str
    engine_key: str | None


class HttpRequest(Request):
    content = b""
    """The body, once the route has been called."""

    def __init__(self, scope: Scope, receive: Receive) -> None:
        super().__init__(scope, receive)
        self.raw_headers: dict[bytes, bytes] = dict(scope["headers"])
        if len(self.raw_headers) < len(scope["headers"]) or not all(self.raw_headers.values()):
            self.raw_headers = _one_line_each(scope["headers"])

    @property
    def access(self) -> Access:
        access: Access = self.scope["app"].state.access
        return access

    @property
    def query_params(self) -> QueryParams:
        """A parameter left blank counts as absent."""
        if not self.scope["query_string"]:
            return _NO_QUERY
        given = QueryParams(self.scope["query_string"]).multi_items()
        return _SingleValued([(name, value) for name, value in given if value.strip()])

    @property
    def caller(self) -> Requester:
        """For sharing out. The credentials are not checked, since a false one gains no more than a new session."""
        client, headers = self.scope.get("client"), self.raw_headers
        address = _subscriber_at(client[0]) if client else ""
        return Requester(address, hash((headers.get(b"authorization"), headers.get(b"cookie"))))

    @property
    def is_from_elsewhere(self) -> bool:
        """Whether a page of another origin made the request. The cookie is not for such a page to use."""
        if site := self.raw_headers.get(b"sec-fetch-site"):
            return site.lower() not in (b"same-origin", b"none")
        # Browsers send that header only over HTTPS and to localhost, but an Origin with every change.
        origin = self.raw_headers.get(b"origin")
        return origin is not None and not self._is_own(origin)

    def _is_own(self, origin: bytes) -> bool:
        forwarded = self.scope.get(FROM_PROXY) and self.raw_headers.get(b"x-forwarded-host")
        host = (forwarded or self.raw_headers.get(b"host", b"")).partition(b",")[0].strip().lower()
        scheme, _, named = origin.lower().partition(b"://")
        if scheme == b"http" and self.scope["scheme"] == "https":
            return False
        usual_port = b":443" if scheme == b"https" else b":80"
        return bool(named) and named.removesuffix(usual_port) == host.removesuffix(usual_port)

    def require_engine_key(self) -> None:
        key, given = self.access.engine_key, self.raw_headers.get(b"x-engine-key")
        if key is not None and not hmac.compare_digest(key.encode(), given or b""):
            remedy = "the X-Engine-Key that you sent is not its key" if given else "send its key as X-Engine-Key"
            raise EngineLocked(f"This server's operator has locked the engine: {remedy}.")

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


class _SingleValued(QueryParams):
    def get(self, name: str, default: Any = None) -> Any:
        """Only the parameters that a route takes are asked for, so any others may repeat."""
        if len(set(self.getlist(name))) > 1:
            raise InvalidRequest(f"{quoted(name)} is in the query with different values: give it once.", name)
        return super().get(name, default)


def _one_line_each(headers: Iterable[tuple[bytes, bytes]]) -> dict[bytes, bytes]:
    """A blank line counts as absent, and several lines of one name as a list."""
    lines: dict[bytes, dict[bytes, None]] = defaultdict(dict)
    for name, value in headers:
        if value:
            lines[name][value] = None
    # A proxy in front may add a line for its own authentication.
    if bearers := [line for line in lines.get(b"authorization", ()) if line.lower().startswith(b"bearer ")]:
        lines[b"authorization"] = dict.fromkeys(bearers)
    for name in _SINGLE_HEADERS & lines.keys():
        if len(lines[name]) > 1:
            title = name.decode().title()
            raise InvalidRequest(f"The header {title} came with different values: send it once.", title)
    return {name: (b"; " if name == b"cookie" else b", ").join(values) for name, values in lines.items()}


@lru_cache(maxsize=4096)
def _subscriber_at(address: str) -> str:
    """One subscriber to IPv6 has a whole /64 to choose from."""
    try:
        return str(ipaddress.IPv6Network((address, 64), strict=False)) if "." not in address else address
    except ValueError:
        return address
