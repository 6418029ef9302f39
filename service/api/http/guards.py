"""Dependencies that only let a request through, or refuse it."""

from service.api.http.identity import credential_of, is_operator, user_of
from service.api.http.request import HttpRequest
from service.game.errors import InvalidToken
from service.play.addresses import is_loopback

# A proxy on this machine, or a page of another site in a browser here, calls from loopback for somebody else.
_RELAYED = {b"forwarded", b"x-forwarded-for", b"x-real-ip", b"via", b"origin"}


async def refuse_bare_key(request: HttpRequest) -> None:
    if is_operator(request) and user_of(request) is None:
        raise InvalidToken("The operator's key is no session: send X-User with it, to say whom you act for.")


async def require_member(request: HttpRequest) -> None:
    if user_of(request) is None:  # acting for a user admits them
        await request.services.sign_in.require_admitted(credential_of(request))


async def require_operator(request: HttpRequest) -> None:
    is_local = request.client and is_loopback(request.client.host) and _RELAYED.isdisjoint(request.raw_headers)
    if not (is_local or is_operator(request)):
        raise InvalidToken(
            "This is for the server's own machine, or for 'Authorization: Bearer' with its TICTACTOE_OPERATOR_KEY."
        )
