"""Streams of server-sent events: a game's, and a session's."""

from collections.abc import AsyncIterator
from functools import lru_cache, partial
from typing import Annotated

import orjson
from fastapi import Depends
from sse_starlette import EventSourceResponse
from starlette.responses import Response

from service.api.http.call import SHARE, Call
from service.api.http.routing import new_router
from service.api.openapi import READING, SIGNED_IN, operation
from service.api.routes.parameters import GameId
from service.api.views.games import game_view
from service.game.game import Game
from service.play.watching import Feed, Ready

router = new_router("together", "/v1")

KEEP_ALIVE_SECONDS = 15

_HEADERS = {"Cache-Control": "private, no-cache, no-transform", "X-Accel-Buffering": "no"}
_STREAM = {200: ("An endless stream.", str)}
_MEDIA_TYPE = "text/event-stream"


# As dependencies, these last as long as the response does, however that ends.
async def _game_feed(call: Call, game_id: GameId) -> AsyncIterator[Feed]:
    async with call.services.watching.game(call.credential, game_id) as feed:
        with call.services.streams.opened(call.requester):
            yield feed


async def _session_feed(call: Call) -> AsyncIterator[Feed]:
    call.take_share()
    async with call.services.watching.session(call.credential) as feed:
        with call.services.streams.opened(call.requester):
            yield feed


@router.get("/games/{id}/events", **operation("Watch a game", _STREAM, (*READING, "busy"), _MEDIA_TYPE))
async def watch_game(call: Call, feed: Annotated[Feed, Depends(_game_feed)]) -> Response:
    """Server-sent events: first the game as it stands, then the game again after each change.

    Each has `event: game`, the version as its `id`, and the game as its `data`. A slow reader may miss versions, but
    never the newest. `event: deleted` ends the stream. The playground cannot show a stream: use `curl -N`.
    """
    return _stream(call, feed)


@router.get("/me/events", **operation("Watch all your games", _STREAM, (*SIGNED_IN, "busy"), _MEDIA_TYPE))
async def watch_me(call: Call, feed: Annotated[Feed, Depends(_session_feed)]) -> Response:
    """One stream for all your games, new ones too, with the events of a game's stream.

    It starts with every unfinished game that has another session in it and every game that needs you, then sends
    `event: ready`. A game that is deleted, or that you leave, gets `event: deleted`, and the stream goes on.
    """
    return _stream(call, feed)


def _stream(call: Call, feed: Feed) -> Response:
    return EventSourceResponse(_events(call, feed), headers=_HEADERS, ping=KEEP_ALIVE_SECONDS, sep="\n")


async def _events(call: Call, feed: Feed) -> AsyncIterator[bytes]:
    async for update in feed.updates:
        if isinstance(update, Ready):
            yield b"event: ready\nretry: 1000\ndata: {}\n\n"
            call.scope.pop(SHARE).close()  # only the games that a stream starts with are many
        elif update.game is None:
            yield b"event: deleted\ndata: %s\n\n" % orjson.dumps({"id": update.game_id})
        else:
            member = feed.reader if feed.reader in update.game.sessions else None
            yield await call.compute(partial(_event, update.game, member))


@lru_cache(maxsize=16)
def _event(game: Game, member: str | None) -> bytes:
    """Cached, since all of a game's spectators get the same."""
    data = orjson.dumps(game_view(game, member))
    return b"event: game\nid: %d\nretry: 1000\ndata: %s\n\n" % (game.version, data)
