"""Answers with their headers: ETags, caching and the session cookie."""

from collections.abc import AsyncIterator

import orjson
from starlette.responses import Response, StreamingResponse

from service.api.http.call import Call
from service.api.http.cookie import set_cookie
from service.api.http.etags import already_has
from service.api.middleware.observe import NEW_GAME_ID
from service.api.schemas.answers import GameWithToken
from service.api.views.games import game_view
from service.game.game import Game
from service.play.attempts import Answer, Effect

JSON = "application/json"
REPLAYED = {"Idempotent-Replayed": "true"}

_STATUSES = {Effect.DONE: 200, Effect.CREATED: 201, Effect.PROPOSED: 202}

# What an answer holds depends on who asks.
_PRIVATE = [(b"cache-control", b"private, no-cache"), (b"vary", b"Authorization, Cookie")]


def json_reply(content: object, status: int = 200) -> Response:
    response = Response(orjson.dumps(content), status, media_type=JSON)
    response.raw_headers += _PRIVATE
    return response


def versioned_reply(game: Game, body: bytes, status: int = 200, media_type: str | None = JSON) -> Response:
    return _versioned(game, Response(body, status, media_type=media_type))


def streamed_reply(game: Game, body: AsyncIterator[bytes]) -> Response:
    return _versioned(game, StreamingResponse(body, media_type=JSON))


def _versioned(game: Game, response: Response) -> Response:
    response.raw_headers += [(b"etag", b'"%d"' % game.version), *_PRIVATE]
    return response


def not_modified(game: Game) -> Response:
    return versioned_reply(game, b"", 304, media_type=None)


def game_reply(answer: Answer) -> Response:
    return _reply_with(answer, game_view(answer.game, answer.reader))


def _reply_with(answer: Answer, view: object) -> Response:
    response = versioned_reply(answer.game, orjson.dumps(view), _STATUSES[answer.effect])
    if answer.replayed:
        response.headers.update(REPLAYED)
    return response


def read_reply(call: Call, answer: Answer) -> Response:
    response = not_modified(answer.game) if already_has(call, answer.game.version) else game_reply(answer)
    if call.raw_headers.get(b"user-agent", b"").startswith(b"Mozilla/"):
        # Readers share an ETag, and Chromium takes a 304 as leave to show one of them what it kept for another.
        response.headers["Cache-Control"] += ", no-store"
    return response


def entry_reply(call: Call, answer: Answer) -> Response:
    """For a caller who has just created or joined the game, and may have had no session before."""
    view: GameWithToken = {**game_view(answer.game, answer.reader), "token": answer.new_token}
    return welcomed(call, answer, _reply_with(answer, view))


def welcomed(call: Call, answer: Answer, response: Response) -> Response:
    """Points to a new game, and starts the cookie's year anew."""
    if answer.effect is Effect.CREATED:
        call.scope[NEW_GAME_ID] = answer.game.id
        location = f"{call.scope.get('root_path', '')}/v1/games/{answer.game.id}"
        response.raw_headers.append((b"location", location.encode()))
    credential = call.credential
    if not credential.deliberate and (token := answer.new_token or credential.token):
        set_cookie(call, response, token)
    return response
