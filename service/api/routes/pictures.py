"""A game's board as a picture."""

from functools import partial
from typing import Annotated

from fastapi import Query
from starlette.responses import Response

from service.api.http.hang_up import until_hang_up
from service.api.http.replies import read_reply, versioned_reply
from service.api.http.request import HttpRequest
from service.api.http.routing import new_router
from service.api.http.shares import WorkerDep
from service.api.openapi import READING, operation
from service.api.png import board_png
from service.api.routes.parameters import Ply, TargetDep
from service.game.game import Game
from service.game.replay import frame_at
from service.game.words import in_words
from service.play.worker_pool import LONG_JOB_SECONDS
from tictactoe.picture.scene import Scene
from tictactoe.picture.svg import board_svg
from tictactoe.rules.standing import Status

router = new_router("insight", "/v1/games")

_SVG, _PNG = "image/svg+xml", "image/png"
_ANSWERS = {200: ("A picture.", bytes), 304: ("No change.", None)}
_DRAWING = (*READING, "invalid_request", "busy")

Coordinates = Annotated[bool, Query(description="Letters and numbers at the edges, as in `h8`.")]
Numbers = Annotated[bool, Query(description="The order of the moves.")]


@router.get("/{id}/board.svg", **operation("Draw the board", _ANSWERS, _DRAWING, _SVG))
async def get_picture(
    request: HttpRequest,
    worker: WorkerDep,
    target: TargetDep,
    ply: Ply = None,
    coordinates: Coordinates = False,
    numbers: Numbers = False,
) -> Response:
    """The board with the last move and the winning line marked, for pages and READMEs."""
    game = (await request.services.games.read(target)).game
    scene = _scene(game, ply, coordinates, numbers)
    response = await read_reply(
        request, game, lambda: worker.run(lambda: versioned_reply(game, board_svg(scene).encode(), media_type=_SVG))
    )
    response.headers["Content-Security-Policy"] = "default-src 'none'; style-src 'unsafe-inline'"
    return response


@router.get("/{id}/board.png", **operation("Draw the board as a PNG", _ANSWERS, _DRAWING, _PNG))
async def get_png(
    request: HttpRequest,
    worker: WorkerDep,
    target: TargetDep,
    ply: Ply = None,
    coordinates: Coordinates = False,
    numbers: Numbers = False,
) -> Response:
    """The same picture as `board.svg`, for chats."""
    game = (await request.services.games.read(target)).game
    scene = _scene(game, ply, coordinates, numbers)

    async def reply() -> Response:
        png = await until_hang_up(request, worker.run(partial(board_png, worker.child, scene), LONG_JOB_SECONDS))
        return versioned_reply(game, png, media_type=_PNG)

    return await read_reply(request, game, reply)


def _scene(game: Game, ply: int | None, coordinates: bool, numbers: bool) -> Scene:
    ply, _, position, standing, _ = frame_at(game, ply)
    return Scene(
        position=position,
        played=tuple(move.cell for move in game.history.moves[:ply]),
        marks=game.marks,
        forbidden=tuple(position.forbidden_cells()) if standing.status is Status.PLAYING else (),
        title=f"{position.grid.rows}×{position.grid.columns} board. {in_words(standing, game.players)}",
        coordinates=coordinates,
        numbers=numbers,
    )
