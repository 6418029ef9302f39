"""The engine without a game."""

from collections.abc import Iterator
from typing import Annotated

import orjson
from fastapi import Body, Depends
from starlette.responses import Response, StreamingResponse

from service.api.http.chunks import in_chunks
from service.api.http.dependencies import require_engine_key
from service.api.http.hang_up import until_hang_up
from service.api.http.replies import JSON, json_reply
from service.api.http.request import HttpRequest
from service.api.http.routing import new_router
from service.api.http.shares import WorkerDep, run_by_size
from service.api.openapi import ANY, WITH_BODY, examples, operation
from service.api.schemas.analysis import Analysis, Difficulties
from service.api.schemas.answers import Move, Positions
from service.api.schemas.engine_requests import EngineMoveRequest, LineRequest, PositionRequest
from service.api.views.analysis import analysis_view
from service.api.views.games import move_view, position_view
from tictactoe.engine.bots.randomness import ADVICE_SEED
from tictactoe.rules.standing import standing_of
from tictactoe.rules.strategy import DIFFICULTY_DESCRIPTIONS, LEVELS, RULE_DESCRIPTIONS, STRATEGIES, checked_bot

router = new_router("engine", "/v1/engine")

_READING_A_POSITION = (*ANY, *WITH_BODY, "invalid_position", "invalid_player_count", "duplicate_mark", "busy")
_SEARCHING = (*_READING_A_POSITION, "engine_locked")
_POSITIONS = examples(
    text=("A board as a string", {"board": "XO..X...."}),
    rows=("A board as rows", {"board": [["X", "O", None], [None, "X", None], [None, None, "O"]]}),
    moves=("Gomoku, as moves", {"size": 15, "moves": [112, 113, 97, 127]}),
)


@router.post(
    "/move",
    dependencies=[Depends(require_engine_key)],
    **operation("Choose a move", {200: ("The bot's move.", Move)}, (*_SEARCHING, "invalid_strategy", "game_over")),
)
async def choose_move(
    request: HttpRequest,
    body: Annotated[EngineMoveRequest | None, Body(openapi_examples=_POSITIONS)] = None,
) -> Response:
    """What a bot would play in this position."""
    body = body or EngineMoveRequest()
    _, strategy, level = checked_bot(body.difficulty, body.strategy, body.level)
    position, marks = await run_by_size(request, body.position, is_large=request.has_large_body)
    move = await until_hang_up(
        request, request.services.advice.move(position, level or strategy, body.seed_or_random(), body.thinking_time())
    )
    return json_reply(move_view(move, marks[position.turn], position.grid))


@router.post(
    "/analysis",
    dependencies=[Depends(require_engine_key)],
    **operation("Analyse a position", {200: ("The analysis.", Analysis)}, _SEARCHING),
)
async def analyse_position(
    request: HttpRequest,
    body: Annotated[PositionRequest | None, Body(openapi_examples=_POSITIONS)] = None,
) -> Response:
    """The best cell, and what each legal cell leads to. An `outcome` is proven; a `score` alone is a guess."""
    body = body or PositionRequest()
    position, marks = await run_by_size(request, body.position, is_large=request.has_large_body)
    standing = standing_of(position)
    seed = ADVICE_SEED if body.seed is None else body.seed
    analysis = await until_hang_up(
        request, request.services.advice.analyse(position, standing, body.thinking_time(), seed)
    )
    return json_reply(analysis_view(analysis, standing, position, marks))


@router.post("/positions", **operation("Follow moves", {200: ("The positions.", Positions)}, _READING_A_POSITION))
async def follow_moves(worker: WorkerDep, body: Annotated[LineRequest | None, Body()] = None) -> Response:
    """The position before the moves and after each, so that a client needs no rules of its own. Nothing is searched."""
    positions, marks = await worker.run((body or LineRequest()).positions)

    def pieces() -> Iterator[bytes]:
        yield b'{"positions":['
        for index, position in enumerate(positions):
            yield b"," * bool(index) + orjson.dumps(position_view(position, marks))
        yield b"]}"

    return StreamingResponse(in_chunks(worker, pieces()), media_type=JSON)


@router.get(
    "/difficulties", **operation("List difficulties, levels and rules", {200: ("The lists.", Difficulties)}, ANY)
)
async def list_difficulties() -> Response:
    """A difficulty stands for a strategy: a list of rules, of which the first that has a move plays it."""
    return json_reply(
        Difficulties(
            difficulties=[
                {"name": name, "strategy": strategy, "description": DIFFICULTY_DESCRIPTIONS[name]}
                for name, strategy in STRATEGIES.items()
            ],
            levels=[{"level": level, "name": name, "description": text} for level, (name, text) in LEVELS.items()],
            rules=[{"name": name, "description": description} for name, description in RULE_DESCRIPTIONS.items()],
        )
    )
