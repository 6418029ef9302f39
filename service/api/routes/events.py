"""Streams of server-sent events: a game's, and a session's."""

from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, ExitStack
from functools import lru_cache, partial
from typing import Annotated

import orjson
from fastapi import Depends
from fastapi.sse import EventSourceResponse, ServerSentEvent
from starlette.responses import Response

from service.api.http.dependencies import CredentialDep, ServicesDep
from service.api.http.hang_up import END_STREAM
from service.api.http.request import HttpRequest
from service.api.http.routing import new_router
from service.api.http.shares import share_of
from service.api.openapi import READING, SIGNED_IN, operation
from service.api.routes.parameters import GameId
from service.api.views.games import game_view
from service.engine.scheduling.shares import REQUESTER
from service.game.game import Game
from service.play.watching import Feed, Ready
from service.storage.topics import Update

router = new_router("together", "/v1")

_RETRY_MS = 1000
_READY = ServerSentEvent(event="ready", raw_data="{}", retry=_RETRY_MS)
_STREAM = {200: ("An endless stream.", str)}
_MEDIA_TYPE = "text/event-stream"


# As dependencies, these last as long as the response does, however that ends.
async def _game_feed(
    request: HttpRequest, response: Response, credential: CredentialDep, game_id: GameId
) -> AsyncIterator[Feed]:
    async with request.services.watching.game(credential, game_id) as feed:
        with _streaming(request, response, feed):
            yield feed


async def _starting_share(request: HttpRequest) -> AsyncIterator[ExitStack]:
    """Only the games that a session's stream starts with are many, so it closes this once it has sent those."""
    with ExitStack() as share:
        share.enter_context(share_of(request))
        yield share


StartingShare = Annotated[ExitStack, Depends(_starting_share)]


async def _session_feed(
    request: HttpRequest, response: Response, credential: CredentialDep, _: StartingShare
) -> AsyncIterator[Feed]:
    async with request.services.watching.session(credential) as feed:
        with _streaming(request, response, feed):
            yield feed


def _streaming(request: HttpRequest, response: Response, feed: Feed) -> AbstractContextManager[None]:
    response.headers["Cache-Control"] = "private, no-transform"
    request.scope[END_STREAM] = feed.end
    return request.services.streams.opened(REQUESTER.get())


@router.get(
    "/games/{id}/events",
    response_class=EventSourceResponse,
    **operation("Watch a game", _STREAM, (*READING, "busy"), _MEDIA_TYPE),
)
async def watch_game(feed: Annotated[Feed, Depends(_game_feed)]) -> AsyncIterator[ServerSentEvent]:
    """Server-sent events: first the game as it stands, then the game again after each change.

    Each has `event: game`, the version as its `id`, and the game as its `data`. A slow reader may miss versions, but
    never the newest. `event: deleted` ends the stream. The playground cannot show a stream: use `curl -N`.
    """
    async for update in feed.updates:
        yield _event(update, feed.reader)


@router.get(
    "/me/events",
    response_class=EventSourceResponse,
    **operation("Watch all your games", _STREAM, (*SIGNED_IN, "busy"), _MEDIA_TYPE),
)
async def watch_me(
    services: ServicesDep, feed: Annotated[Feed, Depends(_session_feed)], share: StartingShare
) -> AsyncIterator[ServerSentEvent]:
    """One stream for all your games, new ones too, with the events of a game's stream.

    It starts with every unfinished game that has another session in it and every game that needs you, then sends
    `event: ready`. A game that is deleted, or that you leave, gets `event: deleted`, and the stream goes on.
    """
    is_starting = True
    async for update in feed.updates:
        event = partial(_event, update, feed.reader)
        yield await services.worker_pool.run(event) if is_starting else event()
        if isinstance(update, Ready):
            is_starting = False
            share.close()


def _event(update: Update | Ready, reader: str | None) -> ServerSentEvent:
    if isinstance(update, Ready):
        return _READY
    if update.game is None:
        return ServerSentEvent(event="deleted", data={"id": update.game_id})
    return _game_event(update.game, reader if reader in update.game.sessions else None)


@lru_cache(maxsize=16)
def _game_event(game: Game, member: str | None) -> ServerSentEvent:
    """Cached, since all of a game's spectators get the same."""
    data = orjson.dumps(game_view(game, member)).decode()
    return ServerSentEvent(event="game", id=str(game.version), raw_data=data, retry=_RETRY_MS)
