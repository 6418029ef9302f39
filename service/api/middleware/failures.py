"""The last resort: a fault in the service is logged in full, and the caller learns only its request id."""

import structlog
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from service.api.http.problems import problem
from service.api.middleware.observe import REQUEST_ID

_log = structlog.get_logger()


class CatchFailures:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        answering = False

        async def send_noted(message: Message) -> None:
            nonlocal answering
            answering = True
            await send(message)

        try:
            await self._app(scope, receive, send_noted)
        except Exception:
            _log.exception("request failed", request_id=scope[REQUEST_ID])
            if not answering:
                detail = "The server failed on this request. Its operator can find the cause by the X-Request-ID."
                await problem("internal_error", detail)(scope, receive, send)
        return None
