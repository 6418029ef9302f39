"""Who a request says that it is from."""

import hmac

from service.api.http.cookie import token_in_cookie
from service.api.http.request import HttpRequest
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


def is_operator(request: HttpRequest) -> bool:
    """Whether the bearer token is the operator's key."""
    key: str | None = request.app.state.operator_key
    scheme, _, token = request.raw_headers.get(b"authorization", b"").partition(b" ")
    return key is not None and scheme.lower() == b"bearer" and hmac.compare_digest(key.encode(), token.strip())
