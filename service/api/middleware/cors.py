"""Lets pages of any origin call the API, with a bearer token and never with the cookie."""

from starlette.datastructures import Headers
from starlette.middleware.cors import CORSMiddleware
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from service.api.http.problems import problem


class Cors(CORSMiddleware):
    def __init__(self, app: ASGIApp) -> None:
        exposed = ["Content-Disposition", "ETag", "Idempotent-Replayed", "Location", "Retry-After", "X-Request-ID"]
        super().__init__(app, ["*"], ["*"], ["*"], expose_headers=exposed, max_age=7200)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Every answer is revalidated before a cache reuses it, so one without an origin can skip the work.
        has_origin = b"origin" in dict(scope.get("headers", ()))
        await (super().__call__ if has_origin else self.app)(scope, receive, send)

    def preflight_response(self, request_headers: Headers) -> Response:
        response = super().preflight_response(request_headers)
        if response.status_code < 400:
            return response
        return problem("invalid_request", f"This preflight is refused: {bytes(response.body).decode()}.")
