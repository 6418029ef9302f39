"""The cookie that carries a session's token."""

from starlette.requests import cookie_parser
from starlette.responses import Response

from service.api.http.request import HttpRequest
from service.api.middleware.proxies import FROM_PROXY

COOKIE_SECONDS = 365 * 24 * 60 * 60


def token_in_cookie(request: HttpRequest) -> str | None:
    if b"cookie" not in request.raw_headers or _is_from_elsewhere(request):
        return None
    return cookie_named(request, request.app.state.cookie_name)


def set_cookie(request: HttpRequest, response: Response, token: str) -> None:
    """Does nothing for a page of another origin, which would otherwise replace its visitor's session."""
    if not _is_from_elsewhere(request):
        put_cookie(request, response, request.app.state.cookie_name, token)


def cookie_named(request: HttpRequest, name: str) -> str | None:
    # Of several with one name, a browser sends that of the longest path first, and the parser keeps the last.
    cookies = request.raw_headers.get(b"cookie", b"").decode("latin-1").split(";")
    return cookie_parser(";".join(reversed(cookies))).get(name)


def put_cookie(request: HttpRequest, response: Response, name: str, value: str, seconds: int = COOKIE_SECONDS) -> None:
    response.set_cookie(
        name,
        value,
        max_age=seconds,
        path=request.scope.get("root_path") or "/",
        secure=request.scope["scheme"] == "https",
        httponly=True,
        samesite="Lax",  # type: ignore[arg-type]  # as the standard spells it
    )


def own_host(request: HttpRequest) -> bytes:
    """The name and port under which the browser knows this server."""
    forwarded = request.scope.get(FROM_PROXY) and request.raw_headers.get(b"x-forwarded-host")
    return (forwarded or request.raw_headers.get(b"host", b"")).partition(b",")[0].strip().lower()


def _is_from_elsewhere(request: HttpRequest) -> bool:
    """Whether a page of another origin made the request. The cookie is not for such a page to use."""
    headers, scope = request.raw_headers, request.scope
    if site := headers.get(b"sec-fetch-site"):
        return site.lower() not in (b"same-origin", b"none")
    # Browsers send that header only over HTTPS and to localhost, but an Origin with every change.
    if b"origin" not in headers:
        return False
    scheme, _, named = headers[b"origin"].lower().partition(b"://")
    if scheme == b"http" and scope["scheme"] == "https":
        return True
    usual_port = b":443" if scheme == b"https" else b":80"
    return not named or named.removesuffix(usual_port) != own_host(request).removesuffix(usual_port)
