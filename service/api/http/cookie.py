"""The cookie that carries a session's token."""

from starlette.requests import cookie_parser
from starlette.responses import Response

from service.api.http.request import HttpRequest

COOKIE_SECONDS = 365 * 24 * 60 * 60


def token_in_cookie(request: HttpRequest) -> str | None:
    if b"cookie" not in request.raw_headers or request.is_from_elsewhere:
        return None
    # Of several with one name, a browser sends that of the longest path first, and the parser keeps the last.
    cookies = request.raw_headers[b"cookie"].decode("latin-1").split(";")
    return cookie_parser(";".join(reversed(cookies))).get(request.access.cookie_name)


def set_cookie(request: HttpRequest, response: Response, token: str) -> None:
    """Does nothing for a page of another origin, which would otherwise replace its visitor's session."""
    if not request.is_from_elsewhere:
        response.set_cookie(
            request.access.cookie_name,
            token,
            max_age=COOKIE_SECONDS,
            path=request.scope.get("root_path") or "/",
            secure=request.scope["scheme"] == "https",
            httponly=True,
            samesite="Lax",  # type: ignore[arg-type]  # as the standard spells it
        )
