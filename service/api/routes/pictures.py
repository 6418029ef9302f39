"""A game's board as a picture."""

from starlette.responses import Response

from service.api.call import Call
from service.api.openapi import READING, operation
from service.api.picture import board_svg
from service.api.replies import not_modified, versioned_reply
from service.api.routes.parameters import GameId, Ply
from service.api.routing import new_router
from service.game.replay import frame_at

router = new_router("insight", "/v1/games")

_SVG = "image/svg+xml"
_UNCHANGED = {304: ("No change.", None)}


@router.get(
    "/{id}/board.svg",
    **operation("Draw the board", {200: ("A picture.", str), **_UNCHANGED}, (*READING, "invalid_request"), _SVG),
)
async def get_picture(call: Call, game_id: GameId, ply: Ply = None) -> Response:
    """The board with the last move and the winning line marked, for chats and READMEs."""
    game = (await call.parts.games.read(call.target(game_id))).game
    frame = frame_at(game, ply)
    if call.already_has(game.version):
        return not_modified(game)
    response = versioned_reply(game, board_svg(game, frame).encode(), media_type=_SVG)
    response.headers["Content-Security-Policy"] = "default-src 'none'; style-src 'unsafe-inline'"
    return response
