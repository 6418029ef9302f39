"""Who a request says that it is from."""

import ipaddress
from functools import lru_cache

from service.api.http.cookie import token_in_cookie
from service.api.http.request import HttpRequest
from service.engine.scheduling.shares import Requester
from service.game.errors import InvalidToken
from service.play.callers import Credential


def credential_of(request: HttpRequest) -> Credential:
    # Other schemes are left alone: a proxy in front may have its own Basic authentication.
    scheme, _, token = request.raw_headers.get(b"authorization", b"").partition(b" ")
    if scheme.lower() == b"bearer":
        return Credential(token.strip().decode("latin-1"), deliberate=True)
    if scheme and not token:
        raise InvalidToken("The Authorization header lacks its scheme: send 'Authorization: Bearer <token>'.")
    return Credential(token_in_cookie(request))


def requester_of(request: HttpRequest) -> Requester:
    client, headers = request.scope.get("client"), request.raw_headers
    address = _subscriber_at(client[0]) if client else ""
    return Requester(address, hash((headers.get(b"authorization"), headers.get(b"cookie"))))


@lru_cache(maxsize=4096)
def _subscriber_at(address: str) -> str:
    """One subscriber to IPv6 has a whole /64 to choose from."""
    try:
        return str(ipaddress.IPv6Network((address, 64), strict=False)) if "." not in address else address
    except ValueError:
        return address
