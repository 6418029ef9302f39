"""Games as files, in and out."""

from functools import partial
from typing import Annotated

from fastapi import Query
from starlette.responses import Response

from service.api.http.body import Upload
from service.api.http.call import Call
from service.api.http.etags import already_has
from service.api.http.hang_up import until_hang_up
from service.api.http.replies import entry_reply, not_modified, versioned_reply
from service.api.http.routing import new_router
from service.api.openapi import READING, RETRYING, WITH_SESSION, operation
from service.api.routes.parameters import GameId
from service.api.schemas.answers import GameWithToken
from service.api.schemas.board_requests import sides_of
from service.api.schemas.fields import ANY_CASE, VariantName
from service.game import variants
from service.game.errors import InvalidRecord
from service.game.grid import MAX_SIDE, MIN_SIDE
from service.game.moves import WantedMove
from service.game.records import Format, ImportOptions, read_record, write_record
from service.game.setup import Setup
from service.play.ids import new_seed

router = new_router("games", "/v1/games")

_TEXT = "text/plain"
_FILE_ENDINGS = {Format.SGF: "sgf", Format.PSQ: "psq", Format.TEXT: "txt"}
_NO_FORM = "This is a form upload: send the file itself as the body, as curl --data-binary @file does."
_IMPORTING = ("body_too_large", "unsupported_media_type", "invalid_request", "invalid_record", "busy")

_IMPORT = operation("Import a game", {201: ("The new game.", GameWithToken)}, (*WITH_SESSION, *RETRYING, *_IMPORTING))
_IMPORT["openapi_extra"]["requestBody"] = {
    "required": True,
    "description": "Up to 1 MiB, of any content type.",
    "content": {
        _TEXT: {"schema": {"type": "string"}, "example": "h8 i9 h7 h9 g9"},
        "application/octet-stream": {"schema": {"type": "string", "format": "binary"}},
    },
}

Length = Annotated[int | None, Query(ge=MIN_SIDE, le=MAX_SIDE, description="In place of the file's.")]


@router.post("/import", **_IMPORT)
async def import_game(
    call: Call,
    file: Upload,
    size: Length = None,
    rows: Length = None,
    columns: Length = None,
    win_length: Length = None,
    variant: Annotated[VariantName | None, Query(description="In place of the file's.")] = None,
    game: Annotated[int | None, Query(ge=1, description="Which of the file's games, from 1.")] = None,
) -> Response:
    """Reads SGF, Gomocup's psq, or a list of moves into a game of two `human` seats. Like creating a game, it starts a
    session.

    A list of moves is on 15×15, or under gravity on its usual board.
    """
    options = ImportOptions(*sides_of(size, rows, columns), win_length, variant and variants.named(variant).name, game)
    try:
        record = await until_hang_up(call, call.services.worker_pool.run(partial(read_record, file, options)))
    except InvalidRecord as refusal:
        if call.headers.get("content-type", "").lower().startswith("multipart/"):
            raise InvalidRecord(f"{refusal} {_NO_FORM}") from None
        raise
    setup, moves = Setup(record.grid, new_seed()), [WantedMove(cell) for cell in record.cells]
    return entry_reply(call, await call.services.games.create(call.asker, setup, record.players, moves, record.ending))


@router.get(
    "/{id}/record",
    **operation(
        "Download a game", {200: ("A file.", str), 304: ("No change.", None)}, (*READING, "invalid_request"), _TEXT
    ),
)
async def get_record(
    call: Call, game_id: GameId, wanted: Annotated[Format, ANY_CASE, Query(alias="format")] = Format.SGF
) -> Response:
    """`sgf` and `psq` are for two players, and only `sgf` keeps the whole game. `text` is the moves alone."""
    game = (await call.services.games.read(call.target(game_id))).game
    text = write_record(game, wanted)
    if already_has(call, game.version):
        return not_modified(game)
    response = versioned_reply(game, text.encode(), media_type=_TEXT)
    response.headers["Content-Disposition"] = f'attachment; filename="game-{game.id}.{_FILE_ENDINGS[wanted]}"'
    response.headers["X-Content-Type-Options"] = "nosniff"
    return response
