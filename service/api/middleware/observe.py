"""Gives each request an id, a line in the log and a place in the metrics."""

import os
import random
import re
import time
from http import HTTPMethod

import structlog
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from service.api.metrics import Metrics
from service.play.callers import SESSION_ID

REQUEST_ID = "tictactoe.request_id"
NEW_GAME_ID = "tictactoe.new_game_id"

_GIVEN_ID = re.compile(rb"[A-Za-z0-9_.:-]{1,64}")
_METHODS = frozenset(method.value for method in HTTPMethod)


class Observe:
    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app = app
        self._metrics = metrics
        self._log = structlog.get_logger().bind(pid=os.getpid())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        SESSION_ID.set(None)  # a connection's next request may start in the context of its last
        started = time.perf_counter()
        request_id = _request_id(scope)
        scope[REQUEST_ID] = request_id.decode()

        async def send_observed(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = [(b"x-request-id", request_id), (b"x-content-type-options", b"nosniff")]
                message["headers"] = [*message.get("headers", ()), *own]
                self._record(scope, message["status"], time.perf_counter() - started)
            await send(message)

        return await self._app(scope, receive, send_observed)

    def _record(self, scope: Scope, status: int, seconds: float) -> None:
        # The template and not the path: labels stay few, and a secret put in an address by mistake reaches no log.
        route = getattr(scope.get("route"), "path", "other")
        method = scope["method"] if scope["method"] in _METHODS else "other"
        self._metrics.count_request(method, route, status, seconds)
        self._log.info(
            "request",
            request_id=scope[REQUEST_ID],
            method=method,
            route=route,
            status=status,
            ms=round(seconds * 1000, 2),
            game_id=_game_id(scope, status),
            session_id=SESSION_ID.get(),
            client=scope["client"][0] if scope.get("client") else None,
        )


def _game_id(scope: Scope, status: int) -> str | None:
    """Only once the game was found: until then, what stands for its id may be anything."""
    if status >= 400 and status not in (403, 409, 412):
        return None
    game_id: str | None = scope.get(NEW_GAME_ID)
    if game_id is None and "/v1/games/" in scope["path"]:
        game_id = scope.get("path_params", {}).get("id")
    return game_id


def _request_id(scope: Scope) -> bytes:
    for name, value in scope["headers"]:
        if name == b"x-request-id" and _GIVEN_ID.fullmatch(value):
            return bytes(value)
    return b"%016x" % random.getrandbits(64)
