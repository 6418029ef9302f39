"""Answers with their headers: ETags, caching and the session cookie."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Protocol

import orjson
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from service.api.http.cookie import set_cookie
from service.api.http.etags import already_has
from service.api.http.identity import credential_of
from service.api.http.request import HttpRequest
from service.api.http.shares import HOLDS_SHARE, share_of
from service.api.middleware.observe import NEW_GAME_ID
from service.api.schemas.answers import GameWithToken
from service.api.views.game_json import game_json
from service.api.views.games import game_view
from service.play.attempts import Answer, Effect

JSON = "application/json"
REPLAYED = {"Idempotent-Replayed": "true"}

_LARGE_BYTES = 128 * 1024
_STATUSES = {Effect.DONE: 200, Effect.CREATED: 201, Effect.PROPOSED: 202}

# What an answer holds depends on who asks.
_PRIVATE = [(b"cache-control", b"private, no-cache"), (b"vary", b"Authorization, Cookie, X-User")]


class Versioned(Protocol):
    @property
    def version(self) -> int: ...


async def let_others_prepare() -> None:
    """Before sending. Of the answers that one commit sets free, all are then made before any is sent, which saves 3%:
    a write to a socket pushes the code that makes them out of the processor's caches.
    """
    await asyncio.sleep(0)


class _Reply(Response):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """A costly request keeps its share until its reader has taken the answer, so unsent bytes are capped too."""
        await let_others_prepare()
        await send({"type": "http.response.start", "status": self.status_code, "headers": self.raw_headers})
        await send({"type": "http.response.body", "body": self.body, "more_body": HOLDS_SHARE in scope})
        if HOLDS_SHARE in scope:
            await send({"type": "http.response.body"})  # which waits for the connection's buffer to empty


class _LargeReply(_Reply):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with share_of(HttpRequest(scope, receive)):
            await super().__call__({**scope, HOLDS_SHARE: True}, receive, send)


def shared_reply(subject: Versioned, body: bytes) -> Response:
    """For a body that was made once for many readers. Only a large one takes a share, while it waits to be taken."""
    return tagged(subject, (_LargeReply if len(body) > _LARGE_BYTES else _Reply)(body, media_type=JSON))


def json_reply(content: object, status: int = 200) -> Response:
    return private(_Reply(orjson.dumps(content), status, media_type=JSON))


def versioned_reply(subject: Versioned, body: bytes, status: int = 200, media_type: str | None = JSON) -> Response:
    return tagged(subject, _Reply(body, status, media_type=media_type))


def private(response: Response) -> Response:
    response.raw_headers += _PRIVATE
    return response


def tagged(subject: Versioned, response: Response) -> Response:
    response.raw_headers.append((b"etag", b'"%d"' % subject.version))
    return private(response)


def game_reply(answer: Answer) -> Response:
    return _reply_with(answer, game_json(answer.game, answer.reader))


def _reply_with(answer: Answer, body: bytes) -> Response:
    response = versioned_reply(answer.game, body, _STATUSES[answer.effect])
    if answer.replayed:
        response.headers.update(REPLAYED)
    return response


async def read_reply(
    request: HttpRequest,
    subject: Versioned,
    reply: Callable[[], Awaitable[Response]],
    *,
    is_personal: bool = False,
    has_aged: bool = False,
) -> Response:
    """304 for a reader who has this version, without the work of the `reply`; unless time alone has changed it."""
    if not has_aged and already_has(request, subject.version):
        response = tagged(subject, Response(status_code=304))
    else:
        response = await reply()
    if is_personal and request.raw_headers.get(b"user-agent", b"").startswith(b"Mozilla/"):
        # Readers share an ETag, and Chromium takes a 304 as leave to show one of them what it kept for another.
        response.headers["Cache-Control"] += ", no-store"
    return response


def entry_reply(request: HttpRequest, answer: Answer, **more: object) -> Response:
    """For a caller who has just created or joined the game, and may have had no session before."""
    view: GameWithToken = {**game_view(answer.game, answer.reader), "token": answer.new_token}
    return welcomed(request, answer, _reply_with(answer, orjson.dumps({**view, **more})))


def welcomed(request: HttpRequest, answer: Answer, response: Response) -> Response:
    """Points to a new game, and starts the cookie's year anew."""
    if answer.effect is Effect.CREATED:
        request.scope[NEW_GAME_ID] = answer.game.id
        point_to(request, response, f"/v1/games/{answer.game.id}")
    return with_cookie(request, response, answer.new_token)


def point_to(request: HttpRequest, response: Response, path: str) -> None:
    response.raw_headers.append((b"location", f"{request.scope.get('root_path', '')}{path}".encode()))


def with_cookie(request: HttpRequest, response: Response, new_token: str | None) -> Response:
    credential = credential_of(request)
    if not credential.deliberate and (token := new_token or credential.token):
        set_cookie(request, response, token)
    return response
