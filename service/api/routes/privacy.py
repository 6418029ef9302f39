"""A session's say over its own data, and over whom it meets."""

from collections.abc import AsyncIterator, Callable
from functools import partial
from typing import Annotated

import orjson
from fastapi import Path
from starlette.responses import Response, StreamingResponse

from service.api.http.dependencies import CredentialDep
from service.api.http.replies import json_reply, private
from service.api.http.request import HttpRequest
from service.api.http.routing import new_router
from service.api.http.shares import WorkerDep
from service.api.openapi import SIGNED_IN, WITH_BODY, operation
from service.api.schemas.sessions import Block, BlockList
from service.api.views.games import game_view
from service.api.views.sessions import me_view
from service.game.game import Game
from service.storage.notes import Notes

router = new_router("sessions", "/v1/me")

_JSON_LINES = "application/x-ndjson"
_CHANGING = (*SIGNED_IN, *WITH_BODY)

Other = Annotated[str, Path(description="The other session's `id`.")]


@router.get("/blocks", **operation("List your blocks", {200: ("Whom you block.", BlockList)}, (*SIGNED_IN, "busy")))
async def list_blocks(request: HttpRequest, worker: WorkerDep, credential: CredentialDep) -> Response:
    """Oldest first. There are at most 1,000."""
    blocked = await request.services.blocks.of_caller(credential)
    blocks = (Block(session_id=session, name=name) for session, name in blocked)
    return await worker.run(lambda: json_reply(BlockList(blocks=list(blocks))))


@router.put(
    "/blocks/{session_id}", **operation("Block a session", {204: ("It is blocked.", None)}, (*_CHANGING, "not_found"))
)
async def block_session(request: HttpRequest, credential: CredentialDep, session_id: Other) -> Response:
    """You are never matched with it, it can neither challenge you nor ask you for a rematch, and its waiting
    challenges are declined. You can block 1,000 sessions."""
    await request.services.blocks.add(credential, session_id)
    return Response(status_code=204)


@router.delete("/blocks/{session_id}", **operation("Unblock a session", {204: ("It is not blocked.", None)}, _CHANGING))
async def unblock_session(request: HttpRequest, credential: CredentialDep, session_id: Other) -> Response:
    """Nothing changes if it was not blocked."""
    await request.services.blocks.remove(credential, session_id)
    return Response(status_code=204)


@router.get(
    "/export", **operation("Download your data", {200: ("JSON Lines.", bytes)}, (*SIGNED_IN, "busy"), _JSON_LINES)
)
async def export_me(request: HttpRequest, worker: WorkerDep, credential: CredentialDep) -> Response:
    """The first line is what `GET /v1/me` gives. Each further line is a game with your `notes`: yours, those that you
    left, and any that you have notes on."""
    profile = await request.services.sessions.profile(credential)

    async def lines() -> AsyncIterator[bytes]:
        yield orjson.dumps(me_view(profile)) + b"\n"
        async for games in request.services.study.everything(profile.session):
            for game, notes in games:
                yield await worker.run(partial(_line, game, notes, profile.session))

    headers = {"Content-Disposition": 'attachment; filename="tictactoe-export.jsonl"'}
    return private(StreamingResponse(lines(), headers=headers, media_type=_JSON_LINES))


def _line(game: Callable[[], Game], notes: Notes, session: str) -> bytes:
    return orjson.dumps({**game_view(game(), session), "notes": {"lines": orjson.Fragment(notes.json)}}) + b"\n"


@router.delete("", **operation("Erase your session", {204: ("It is gone.", None)}, _CHANGING))
async def erase_me(request: HttpRequest, credential: CredentialDep) -> Response:
    """This cannot be undone. Your tokens die, your running games are resigned, and you leave waiting games,
    tournaments and leaderboards.

    Games with no other session in them are deleted, and so are those that you created and that still wait for you to
    play. In the rest you have no `name` or `session_id` any more, and tables show a made-up id.
    """
    await request.services.erasure.erase_caller(credential)
    return Response(status_code=204)
