"""Dependencies that only let a request through, or refuse it."""

from starlette.datastructures import QueryParams

from service.api.http.identity import credential_of, is_operator, user_of
from service.api.http.request import HttpRequest
from service.api.http.routing import CheckedRoute
from service.api.http.validation import fields_at
from service.game.errors import InvalidToken
from service.play.addresses import is_loopback
from tictactoe.errors import InvalidRequest, excerpt, quoted

# A proxy on this machine, or a page of another site in a browser here, calls from loopback for somebody else.
_RELAYED = {b"forwarded", b"x-forwarded-for", b"x-real-ip", b"via", b"origin"}


async def require_welcome(request: HttpRequest) -> None:
    """Stands before all of the API but the route that lets callers in."""
    if user_of(request) is None:
        if is_operator(request):
            raise InvalidToken("The operator's key is no session: send X-User with it, to say whom you act for.")
        if (sign_in := request.services.sign_in).access.is_closed:
            await sign_in.require_admitted(credential_of(request))
    await require_understood(request)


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
    is_local = request.client and is_loopback(request.client.host) and _RELAYED.isdisjoint(request.raw_headers)
    if not (is_local or is_operator(request)):
        raise InvalidToken(
            "This is for the server's own machine, or for 'Authorization: Bearer' with its TICTACTOE_OPERATOR_KEY."
        )
