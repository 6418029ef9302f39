"""A request's headers and query, with one value for each name."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import Any

from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.types import Receive, Scope

from service.api.services import Services
from tictactoe.errors import InvalidRequest, quoted

_HEADERS = "tictactoe.headers"
_SINGLE_HEADERS = {b"authorization", b"content-type", b"idempotency-key", b"x-engine-key", b"x-user"}
_LARGEST_CHEAP_BODY = 384  # any move fits, and no long list of them
_NO_QUERY = QueryParams()


class HttpRequest(Request):
    content = b""
    """The body as it came, once the route has been called."""
    document: Any = None
    """What it says, if it is JSON."""

    def __init__(self, scope: Scope, receive: Receive) -> None:
        super().__init__(scope, receive)
        if _HEADERS not in scope:  # middleware and route each have a request of their own
            scope[_HEADERS] = _by_name(scope["headers"])
        self.raw_headers: dict[bytes, bytes] = scope[_HEADERS]

    @property
    def services(self) -> Services:
        services: Services = self.scope["app"].state.services
        return services

    @property
    def has_large_body(self) -> bool:
        return len(self.content) > _LARGEST_CHEAP_BODY

    async def body(self) -> bytes:
        """With `json`, how FastAPI gets the body. It takes a JSON null for none."""
        return b"" if self.document is None else self.content

    async def json(self) -> Any:
        return self.document

    @property
    def query_params(self) -> QueryParams:
        """A parameter left blank counts as absent."""
        if not self.scope["query_string"]:
            return _NO_QUERY
        return _SingleValued([(name, value) for name, value in super().query_params.multi_items() if value.strip()])


class _SingleValued(QueryParams):
    def get(self, name: str, default: Any = None) -> Any:
        if len(set(self.getlist(name))) > 1:
            raise InvalidRequest(f"{quoted(name)} is in the query with different values: give it once.", name)
        return super().get(name, default)


def _by_name(headers: Collection[tuple[bytes, bytes]]) -> dict[bytes, bytes]:
    by_name = dict(headers)
    return by_name if len(by_name) == len(headers) and all(by_name.values()) else _one_line_each(headers)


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
