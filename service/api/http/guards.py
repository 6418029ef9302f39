"""Dependencies that only let a request through, or refuse it."""

import ipaddress
from contextlib import suppress

from starlette.datastructures import QueryParams

from service.api.http.identity import is_operator
from service.api.http.request import HttpRequest
from service.api.http.routing import CheckedRoute
from service.api.http.validation import fields_at
from service.game.errors import InvalidToken
from tictactoe.errors import InvalidRequest, excerpt, quoted

# A proxy on this machine, or a page of another site in a browser here, calls from loopback for somebody else.
_RELAYED = {b"forwarded", b"x-forwarded-for", b"x-real-ip", b"via", b"origin"}


async def require_understood(request: HttpRequest) -> None:
    """Nothing that a request says is passed over, but for a parameter such as `_` that is there to defeat a cache."""
    if not request.scope["query_string"]:
        return
    route: CheckedRoute = request.scope["route"]
    for name in QueryParams(request.scope["query_string"]):
        if name in route.query_names or name.startswith("_"):
            continue
        if name in fields_at(route.body_type, ()):
            remedy = "it belongs in the JSON body"
        else:
            remedy = f"this route takes {', '.join(route.query_names) or 'none'}"
        raise InvalidRequest(f"{quoted(name)} is not a query parameter here: {remedy}.", excerpt(name) or "query")


async def require_operator(request: HttpRequest) -> None:
    if not (is_operator(request) or _is_local(request)):
        raise InvalidToken(
            "This is for the server's own machine, or for 'Authorization: Bearer' with its TICTACTOE_OPERATOR_KEY."
        )


def _is_local(request: HttpRequest) -> bool:
    with suppress(ValueError):
        if request.client and _RELAYED.isdisjoint(request.raw_headers):
            return ipaddress.ip_address(request.client.host).is_loopback
    return False
