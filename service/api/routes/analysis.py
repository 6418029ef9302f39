"""Looking at a game: its replay, a hint and a review."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

import orjson
from fastapi import Query
from starlette.responses import Response, StreamingResponse

from service.api.http.chunks import in_chunks
from service.api.http.hang_up import until_hang_up
from service.api.http.replies import JSON, json_reply, read_reply, tagged
from service.api.http.request import HttpRequest
from service.api.http.routing import new_router
from service.api.http.shares import WorkerDep, run_by_size
from service.api.openapi import READING, operation
from service.api.routes.parameters import Ply, TargetDep
from service.api.schemas.analysis import Analysis, Review
from service.api.schemas.answers import Replay
from service.api.services import Services
from service.api.views.analysis import analysis_view, review_view
from service.api.views.games import frame_view
from service.game.actions import require_hints
from service.game.game import Game
from service.game.replay import frame_at, frames
from service.play.advice import DEFAULT_REVIEW_MS
from service.play.games import Target
from service.play.worker_pool import LONG_GAME_MOVES
from tictactoe.errors import InvalidRequest
from tictactoe.rules.marks import checked_name
from tictactoe.rules.strategy import DEFAULT_THINK_MS, MAX_THINK_MS, MIN_THINK_MS

router = new_router("insight", "/v1/games")

_UNCHANGED = {304: ("No change.", None)}
_SEARCHING = (*READING, "invalid_request", "engine_locked", "hints_disabled", "busy")

ThinkMs = Annotated[int, Query(ge=MIN_THINK_MS, le=MAX_THINK_MS, description="The most milliseconds to think.")]


@router.get(
    "/{id}/replay", **operation("Replay a game", {200: ("Its frames.", Replay), **_UNCHANGED}, (*READING, "busy"))
)
async def get_replay(request: HttpRequest, worker: WorkerDep, target: TargetDep) -> Response:
    """One frame for the empty board, and one after each move. The last carries the game's result."""
    game = (await request.services.games.read(target)).game

    async def reply() -> Response:
        return tagged(game, StreamingResponse(in_chunks(worker, _replay(game)), media_type=JSON))

    return await read_reply(request, game, reply)


def _replay(game: Game) -> Iterator[bytes]:
    for frame in frames(game):
        yield (b"," if frame.ply else b'{"frames":[') + orjson.dumps(frame_view(game, frame))
    yield b"]}"


@router.get("/{id}/analysis", **operation("Get a hint", {200: ("The analysis.", Analysis)}, _SEARCHING))
async def analyse_game(
    request: HttpRequest,
    target: TargetDep,
    ply: Ply = None,
    think_ms: ThinkMs = DEFAULT_THINK_MS,
) -> Response:
    """The best cell, and what each legal cell leads to. An `outcome` is proven; a `score` alone is a guess."""
    game = await _open_to_advice(request.services, target)
    frame = frame_at(game, ply)
    analysis = await until_hang_up(request, request.services.advice.analyse(frame.position, frame.standing, think_ms))
    return json_reply(analysis_view(analysis, frame.standing, frame.position, game.marks))


@router.get("/{id}/review", **operation("Review a game", {200: ("The review.", Review)}, _SEARCHING))
async def review_game(
    request: HttpRequest,
    target: TargetDep,
    think_ms: ThinkMs = DEFAULT_REVIEW_MS,
    sides: Annotated[str | None, Query(description="What its words call the marks, such as `Black,White`.")] = None,
) -> Response:
    """Where the game was lost, and what each move cost.

    A `verdict` is proven: a `blunder` made its player's outcome worse, and a `good` move did not. A `judgement` may
    rest on a guess. `think_ms` covers the whole game.
    """
    game = await _open_to_advice(request.services, target)
    called = [side.strip() for side in sides.split(",")] if sides else game.marks
    if len(called) != len(game.marks) or not all(checked_name(side, "sides") for side in called):
        raise InvalidRequest(f"'sides' must name each of the game's {len(game.marks)} players.", "sides")
    review = await until_hang_up(request, request.services.advice.review(game, think_ms))
    view = partial(review_view, game, review, called)
    return json_reply(await run_by_size(request, view, is_large=game.played > LONG_GAME_MOVES))


async def _open_to_advice(services: Services, target: Target) -> Game:
    game = (await services.games.read(target)).game
    target.asker.require_engine_key()
    require_hints(game)
    return game
