"""The cookie that carries a session's token."""

from starlette.requests import cookie_parser
from starlette.responses import Response

from service.api.request import HttpRequest

COOKIE = "tictactoe_session"
COOKIE_SECONDS = 365 * 24 * 60 * 60


def token_in_cookie(request: HttpRequest) -> str | None:
    if b"cookie" not in request.raw_headers or request.is_from_elsewhere:
        return None
    return cookie_parser("; ".join(request.headers.getlist("cookie"))).get(COOKIE)


def set_cookie(request: HttpRequest, response: Response, token: str) -> None:
    """Does nothing for a page of another origin, which would otherwise replace its visitor's session."""
    if not request.is_from_elsewhere:
        secure = "; Secure" if request.scope["scheme"] == "https" else ""
        cookie = f"{COOKIE}={token}; HttpOnly; Max-Age={COOKIE_SECONDS}; Path=/; SameSite=Lax{secure}"
        response.raw_headers.append((b"set-cookie", cookie.encode()))
