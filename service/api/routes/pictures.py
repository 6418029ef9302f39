"""A game's board as a picture."""

from functools import partial
from typing import Annotated

from fastapi import Query
from starlette.responses import Response

from service.api.http.call import Call
from service.api.http.etags import already_has
from service.api.http.hang_up import until_hang_up
from service.api.http.replies import not_modified, versioned_reply
from service.api.http.routing import new_router
from service.api.openapi import READING, operation
from service.api.png import board_png
from service.api.routes.parameters import GameId, Ply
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
    call: Call, game_id: GameId, ply: Ply = None, coordinates: Coordinates = False, numbers: Numbers = False
) -> Response:
    """The board with the last move and the winning line marked, for pages and READMEs."""
    call.take_share()
    game = (await call.services.games.read(call.target(game_id))).game
    scene = _scene(game, ply, coordinates, numbers)
    if already_has(call, game.version):
        return not_modified(game)
    response = versioned_reply(game, (await call.compute(partial(board_svg, scene))).encode(), media_type=_SVG)
    response.headers["Content-Security-Policy"] = "default-src 'none'; style-src 'unsafe-inline'"
    return response


@router.get("/{id}/board.png", **operation("Draw the board as a PNG", _ANSWERS, _DRAWING, _PNG))
async def get_png(
    call: Call, game_id: GameId, ply: Ply = None, coordinates: Coordinates = False, numbers: Numbers = False
) -> Response:
    """The same picture as `board.svg`, for chats."""
    call.take_share()
    game = (await call.services.games.read(call.target(game_id))).game
    scene = _scene(game, ply, coordinates, numbers)
    if already_has(call, game.version):
        return not_modified(game)
    png = await until_hang_up(call, call.services.worker_pool.run(partial(board_png, scene), LONG_JOB_SECONDS))
    return versioned_reply(game, png, media_type=_PNG)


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
