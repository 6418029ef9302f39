"""Puzzles. They need no session."""

from datetime import UTC, datetime
from functools import partial
from typing import Annotated

from fastapi import Body, Depends, Path, Query
from starlette.responses import Response

from service.api.http.dependencies import check_engine_key
from service.api.http.hang_up import until_hang_up
from service.api.http.replies import json_reply
from service.api.http.request import HttpRequest
from service.api.http.routing import new_router
from service.api.openapi import ANY, WITH_BODY, examples, operation
from service.api.schemas import fields
from service.api.schemas import puzzles as schemas
from service.api.schemas.board_requests import wanted_moves
from service.play.puzzles import MARKS
from tictactoe.engine.puzzles import shipped
from tictactoe.engine.puzzles.puzzle import MAX_WINS_IN, MIN_WINS_IN, Puzzle

router = new_router("puzzles", "/v1/puzzles")

_PUZZLE = {200: ("The puzzle.", schemas.Puzzle)}
_CHOOSING = (*ANY, "invalid_request")
_FINDING = (*ANY, "not_found", "engine_locked", "busy")
_SOLVING = (*_FINDING, *WITH_BODY, "invalid_position")

PuzzleId = Annotated[
    str,
    Path(
        alias="id",
        description="A puzzle's `id`, or the `puzzle_id` of a reviewed move.",
        openapi_examples=examples(gravity=("Connect Four, to win in 2", "AQYHBAIDJSYfKB4YFxAhg20")),
    ),
]
Variant = Annotated[
    str | None, Query(description="Default `freestyle`.", json_schema_extra={"enum": list(shipped.GRIDS)})
]
WinsIn = Annotated[int | None, Query(ge=MIN_WINS_IN, le=MAX_WINS_IN, description="Default: any.")]
Day = Annotated[fields.Day | None, Query(alias="date", description="Such as 2025-01-31. Default: today in UTC.")]
Attempted = Annotated[
    schemas.PuzzleMovesRequest, Body(openapi_examples=examples(first=("A first move", {"moves": ["g1"]})))
]
Begun = Annotated[
    schemas.PuzzleSolutionRequest | None, Body(openapi_examples=examples(start=("None yet", {"moves": []})))
]


async def _puzzle(request: HttpRequest, puzzle_id: PuzzleId) -> Puzzle:
    return await until_hang_up(request, request.services.puzzles.get(puzzle_id, partial(check_engine_key, request)))


PuzzleDep = Annotated[Puzzle, Depends(_puzzle)]


@router.get("/random", **operation("Get a random puzzle", _PUZZLE, _CHOOSING))
async def random_puzzle(variant: Variant = None, wins_in: WinsIn = None) -> Response:
    """A position in which the player to move wins in `wins_in` moves of their own, and in no fewer."""
    return _puzzle_reply(shipped.random_puzzle(variant, wins_in))


@router.get("/daily", **operation("Get the daily puzzle", _PUZZLE, _CHOOSING))
async def daily_puzzle(variant: Variant = None, day: Day = None) -> Response:
    """The same for everybody on one date."""
    return _puzzle_reply(shipped.daily_puzzle(variant, day or datetime.now(UTC).date()))


@router.get("/{id}", **operation("Get a puzzle", _PUZZLE, _FINDING))
async def get_puzzle(puzzle: PuzzleDep) -> Response:
    """If the engine is locked, a puzzle from a review needs its key."""
    return _puzzle_reply(puzzle)


@router.post("/{id}/attempt", **operation("Attempt a puzzle", {200: ("The verdict.", schemas.PuzzleAttempt)}, _SOLVING))
async def attempt_puzzle(request: HttpRequest, puzzle: PuzzleDep, body: Attempted) -> Response:
    """`moves` ends with a move of yours. Any move that still wins in time is right. Nothing is stored."""
    attempt = await until_hang_up(
        request, request.services.puzzles.attempt(puzzle, wanted_moves(body.moves, puzzle.grid))
    )
    return json_reply(schemas.PuzzleAttempt(state=attempt.state, reply=attempt.reply, solution=attempt.solution))


@router.post(
    "/{id}/solution", **operation("Get a puzzle's solution", {200: ("The line.", schemas.PuzzleSolution)}, _SOLVING)
)
async def solve_puzzle(request: HttpRequest, puzzle: PuzzleDep, body: Begun = None) -> Response:
    """For giving up, or for a hint: the cell that follows your `moves` in it is a winning one."""
    moves = wanted_moves(body.moves if body else None, puzzle.grid)
    line = await until_hang_up(request, request.services.puzzles.solution(puzzle, moves))
    return json_reply(schemas.PuzzleSolution(solution=line))


def _puzzle_reply(puzzle: Puzzle) -> Response:
    grid = puzzle.grid
    view: schemas.Puzzle = {
        "id": puzzle.id,
        "variant": grid.variant,
        "rows": grid.rows,
        "columns": grid.columns,
        "win_length": grid.win_length,
        "moves": puzzle.moves,
        "turn": MARKS[puzzle.position.turn],
        "wins_in": puzzle.wins_in,
    }
    return json_reply(view)
