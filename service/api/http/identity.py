"""Who a request says that it is from."""

import hmac

from service.api.http.cookie import token_in_cookie
from service.api.http.request import HttpRequest
from service.game.errors import InvalidToken
from service.play.callers import Credential
from service.storage.users import OIDC_PREFIX, User
from tictactoe.errors import InvalidRequest

LONGEST_USER = 200

_CREDENTIAL = "tictactoe.credential"


def credential_of(request: HttpRequest) -> Credential:
    """It is read once. One that is refused is refused again for whoever asks next."""
    if (credential := request.scope.get(_CREDENTIAL)) is None:
        credential = request.scope[_CREDENTIAL] = _read_credential(request)
    return credential


def user_of(request: HttpRequest) -> User | None:
    """Whom the operator's back end acts for, if it does. Unlike `credential_of`, it minds no fault in a token."""
    credential: Credential | None = request.scope.get(_CREDENTIAL)
    return credential.user if credential else _read_user(request)


def _read_credential(request: HttpRequest) -> Credential:
    if user := _read_user(request):
        return Credential(user=user)
    if (token := _bearer_token(request)) is not None:
        return Credential(token.decode("latin-1"), deliberate=True)
    # Other schemes are left alone: a proxy in front may have its own Basic authentication.
    if len(request.raw_headers.get(b"authorization", b"").split()) == 1:
        raise InvalidToken("The Authorization header lacks its scheme: send 'Authorization: Bearer <token>'.")
    return Credential(token_in_cookie(request))


def _read_user(request: HttpRequest) -> User | None:
    named = request.raw_headers.get(b"x-user")
    # Unlike other blank headers, a blank user is not passed over: the request would be taken for nobody's.
    if named is None and (b"x-user", b"") not in request.scope["headers"]:
        return None
    if not is_operator(request):
        raise InvalidToken("X-User needs 'Authorization: Bearer' with this server's TICTACTOE_OPERATOR_KEY.")
    try:
        user = (named or b"").strip().decode()
    except UnicodeDecodeError:
        raise InvalidRequest("X-User must be in UTF-8. An id in ASCII is safest.", "X-User") from None
    if not 1 <= len(user) <= LONGEST_USER:
        raise InvalidRequest(f"X-User has 1 to {LONGEST_USER} characters, not {len(user)}.", "X-User")
    if user.startswith(OIDC_PREFIX):
        raise InvalidRequest(f"An X-User cannot begin with '{OIDC_PREFIX}', which marks a provider's users.", "X-User")
    return User(user)


def is_operator(request: HttpRequest) -> bool:
    """Whether the bearer token is the operator's key."""
    key: str | None = request.app.state.operator_key
    return key is not None and hmac.compare_digest(key.encode(), _bearer_token(request) or b"")


def _bearer_token(request: HttpRequest) -> bytes | None:
    scheme, _, token = request.raw_headers.get(b"authorization", b"").partition(b" ")
    return token.strip() if scheme.lower() == b"bearer" else None
