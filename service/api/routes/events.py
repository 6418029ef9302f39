"""A game's stream of server-sent events."""

from collections.abc import AsyncIterator
from functools import lru_cache
from typing import Annotated

import orjson
from fastapi import Depends
from sse_starlette import EventSourceResponse
from starlette.responses import Response

from service.api.call import Call
from service.api.openapi import READING, operation
from service.api.routes.parameters import GameId
from service.api.routing import new_router
from service.api.views import game_view
from service.game.game import Game

router = new_router("together", "/v1/games")

KEEP_ALIVE_SECONDS = 15

_HEADERS = {"Cache-Control": "private, no-cache, no-transform", "X-Accel-Buffering": "no"}


async def _subscription(call: Call, game_id: GameId) -> AsyncIterator[AsyncIterator[bytes]]:
    """Lasts as long as the response does, however that ends."""
    parts = call.parts
    async with parts.games.watch(call.target(game_id), parts.max_streams) as (versions, reader):
        with parts.metrics.open_streams.track_inprogress():
            yield _events(game_id, versions, reader)


@router.get(
    "/{id}/events",
    **operation("Watch a game", {200: ("An endless stream.", str)}, (*READING, "busy"), "text/event-stream"),
)
async def watch_game(events: Annotated[AsyncIterator[bytes], Depends(_subscription)]) -> Response:
    """Server-sent events: first the game as it stands, then the game again after each change.

    Each has `event: game`, the version as its `id`, and the game as its `data`. A slow reader may miss versions, but
    never the newest. `event: deleted` ends the stream. The playground cannot show a stream: use `curl -N`.
    """
    return EventSourceResponse(events, headers=_HEADERS, ping=KEEP_ALIVE_SECONDS, sep="\n")


async def _events(game_id: str, versions: AsyncIterator[Game], reader: str | None) -> AsyncIterator[bytes]:
    async for game in versions:
        yield _event(game, reader if reader and game.has_member(reader) else None)
    yield b"event: deleted\ndata: %s\n\n" % orjson.dumps({"id": game_id})


@lru_cache(maxsize=16)
def _event(game: Game, member: str | None) -> bytes:
    """Cached, since all of a game's spectators get the same."""
    data = orjson.dumps(game_view(game, member))
    return b"event: game\nid: %d\nretry: 1000\ndata: %s\n\n" % (game.version, data)
