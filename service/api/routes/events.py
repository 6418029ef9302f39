"""Streams of server-sent events: a game's, and a session's.

The routes return FastAPI's response, and do not yield their events to it: its three tasks and two queues for each
stream would take a tenth more processor time in a live game.
"""

from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, AsyncExitStack
from functools import partial
from typing import Annotated

import orjson
from fastapi import Depends
from fastapi.sse import EventSourceResponse, format_sse_event
from starlette.responses import Response

from service.api.http.hang_up import END_STREAM
from service.api.http.identity import credential_of
from service.api.http.replies import let_others_prepare
from service.api.http.request import HttpRequest
from service.api.http.routing import new_router
from service.api.http.shares import share_of
from service.api.openapi import READING, SIGNED_IN, operation
from service.api.routes.parameters import GameId
from service.api.views.game_json import game_json
from service.engine.scheduling.shares import REQUESTER
from service.play.watching import Feed, Mark
from service.storage.topics import Update

router = new_router("together", "/v1")

_RETRY_MS = 1000
_GAME = format_sse_event(event="game", data_str="%b", id="%d", retry=_RETRY_MS)
"""To be filled with a game's JSON, which has no line break, and its version."""
_MARKS = {
    Mark.READY: format_sse_event(event="ready", data_str="{}", retry=_RETRY_MS),
    Mark.QUIET: format_sse_event(comment="ping"),
}
_HEADERS = {"Cache-Control": "private, no-cache, no-transform", "X-Accel-Buffering": "no"}
_STREAM = {200: ("An endless stream.", str)}
_MEDIA_TYPE = "text/event-stream"


# As dependencies, these last as long as the response does, however that ends.
async def _game_feed(request: HttpRequest, game_id: GameId) -> AsyncIterator[Feed]:
    async with request.services.watching.game(credential_of(request), game_id) as feed:
        with _streaming(request, feed):
            yield feed


async def _starting_share(request: HttpRequest) -> AsyncIterator[AsyncExitStack]:
    """Only the games that a session's stream starts with are many, so it closes this once it has sent those."""
    async with AsyncExitStack() as share:
        await share.enter_async_context(share_of(request))
        yield share


StartingShare = Annotated[AsyncExitStack, Depends(_starting_share)]


async def _session_feed(request: HttpRequest, _: StartingShare) -> AsyncIterator[Feed]:
    async with request.services.watching.session(credential_of(request)) as feed:
        with _streaming(request, feed):
            yield feed


def _streaming(request: HttpRequest, feed: Feed) -> AbstractContextManager[None]:
    request.scope[END_STREAM] = feed.end
    return request.services.streams.opened(REQUESTER.get())


@router.get(
    "/games/{id}/events",
    **operation("Watch a game", _STREAM, (*READING, "busy"), _MEDIA_TYPE),
)
async def watch_game(feed: Annotated[Feed, Depends(_game_feed)]) -> Response:
    """Server-sent events: first the game as it stands, then the game again after each change.

    Each has `event: game`, the version as its `id`, and the game as its `data`. A slow reader may miss versions, but
    never the newest. `event: deleted` ends the stream.
    """

    async def events() -> AsyncIterator[bytes]:
        async for update in feed.updates:
            event = _event(update, feed.reader)
            await let_others_prepare()
            yield event

    return EventSourceResponse(events(), headers=_HEADERS)


@router.get(
    "/me/events",
    **operation("Watch all your games", _STREAM, (*SIGNED_IN, "busy"), _MEDIA_TYPE),
)
async def watch_me(
    request: HttpRequest, feed: Annotated[Feed, Depends(_session_feed)], share: StartingShare
) -> Response:
    """One stream for all your games, new ones too, with the events of a game's stream.

    It starts with every unfinished game that has another session in it and every game that needs you, then sends
    `event: ready`. A game that is deleted, or that you leave, gets `event: deleted`, and the stream goes on.
    """

    async def events() -> AsyncIterator[bytes]:
        is_starting = True
        async for update in feed.updates:
            event = partial(_event, update, feed.reader)
            yield await request.services.worker_pool.run(event) if is_starting else event()
            if update is Mark.READY:
                is_starting = False
                await share.aclose()

    return EventSourceResponse(events(), headers=_HEADERS)


def _event(update: Update | Mark, reader: str | None) -> bytes:
    if isinstance(update, Mark):
        return _MARKS[update]
    if (game := update.game) is None:
        return format_sse_event(event="deleted", data_str=orjson.dumps({"id": update.game_id}).decode())
    return _GAME % (game_json(game, reader), game.version)
