"""Games as files, in and out."""

from functools import partial
from typing import Annotated
from urllib.parse import quote

from anyascii import anyascii
from fastapi import Query
from starlette.responses import Response

from service.api.http.body import Upload
from service.api.http.dependencies import AskerDep, ServicesDep
from service.api.http.hang_up import until_hang_up
from service.api.http.replies import entry_reply, read_reply, versioned_reply
from service.api.http.request import HttpRequest
from service.api.http.routing import new_router
from service.api.http.shares import WorkerDep
from service.api.openapi import READING, RETRYING, WITH_SESSION, operation
from service.api.routes.parameters import Ply, TargetDep
from service.api.schemas.answers import GameWithToken
from service.api.schemas.fields import ANY_CASE, VariantName
from service.game.game import Game
from service.game.records import day_of, players_in, record_of
from service.game.replay import frame_at
from service.game.setup import Setup
from service.play.worker_pool import LONG_JOB_SECONDS
from tictactoe.engine.bots.randomness import new_seed
from tictactoe.errors import InvalidRecord
from tictactoe.notation.diagram import diagram
from tictactoe.records import Format, ImportOptions, read_record, write_record
from tictactoe.records.file_name import file_stem
from tictactoe.rules import variants
from tictactoe.rules.grid import MAX_SIDE, MIN_SIDE, sides_of
from tictactoe.rules.moves import WantedMove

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
    request: HttpRequest,
    services: ServicesDep,
    worker: WorkerDep,
    asker: AskerDep,
    file: Upload,
    size: Length = None,
    rows: Length = None,
    columns: Length = None,
    win_length: Length = None,
    variant: Annotated[VariantName | None, Query(description="In place of the file's.")] = None,
    game: Annotated[int | None, Query(ge=1, description="Which of the file's games, from 1.")] = None,
    override: Annotated[
        bool, Query(description="If false, the board and the variant count only where the file does not say.")
    ] = True,
    encoding: Annotated[
        str | None, Query(description="A label of the web's, such as `gbk`. Default: SGF's `CA`, or else UTF-8.")
    ] = None,
) -> Response:
    """Reads SGF, Gomocup's psq, PlayOK's text, RenjuNet's .rif, Yixin's .sav or a list of moves into a game of `human`
    seats. Like creating a game, it starts a session.

    A list of moves is on 15×15, or under gravity on its usual board.
    """
    variant = variant and variants.named(variant).name
    options = ImportOptions(*sides_of(size, rows, columns), win_length, variant, game, override, encoding)
    try:
        record = await until_hang_up(request, worker.run(partial(read_record, file, options), LONG_JOB_SECONDS))
    except InvalidRecord as refusal:
        if request.headers.get("content-type", "").lower().startswith("multipart/"):
            raise InvalidRecord(f"{refusal} {_NO_FORM}") from None
        raise
    setup, moves = Setup(record.grid, new_seed(), opening=record.opening), [WantedMove(cell) for cell in record.cells]
    answer = await services.games.create(asker, setup, players_in(record), moves, record.ending, record.choices)
    return entry_reply(request, answer)


@router.get(
    "/{id}/record",
    **operation(
        "Download a game",
        {200: ("A file.", str), 304: ("No change.", None)},
        (*READING, "invalid_request", "busy"),
        _TEXT,
    ),
)
async def get_record(
    request: HttpRequest,
    services: ServicesDep,
    worker: WorkerDep,
    target: TargetDep,
    wanted: Annotated[Format, ANY_CASE, Query(alias="format")] = Format.SGF,
    header: Annotated[
        bool, Query(description="Starts `text` with a `#` line that has the board and the rule.")
    ] = False,
) -> Response:
    """`sgf` and `psq` are for two players. `text` is the moves alone, unless it has its header."""
    game = (await services.games.read(target)).game
    record = record_of(game, wanted)
    response = await read_reply(
        request, game, lambda: worker.run(lambda: _text_reply(game, write_record(record, wanted, header)))
    )
    name = f"{file_stem(record, day_of(game))}.{_FILE_ENDINGS[wanted]}"
    plain_name = f"{file_stem(record, day_of(game), anyascii)}.{_FILE_ENDINGS[wanted]}"
    response.headers["Content-Disposition"] = f"attachment; filename=\"{plain_name}\"; filename*=UTF-8''{quote(name)}"
    return response


@router.get(
    "/{id}/board.txt",
    **operation(
        "Show the board as text",
        {200: ("The board.", str), 304: ("No change.", None)},
        (*READING, "invalid_request", "busy"),
        _TEXT,
    ),
)
async def get_diagram(
    request: HttpRequest, services: ServicesDep, worker: WorkerDep, target: TargetDep, ply: Ply = None
) -> Response:
    """The board with its coordinates, which the engine's routes read back as `board`."""
    game = (await services.games.read(target)).game
    position = frame_at(game, ply).position
    return await read_reply(
        request, game, lambda: worker.run(lambda: _text_reply(game, diagram(position, game.marks) + "\n"))
    )


def _text_reply(game: Game, text: str) -> Response:
    return versioned_reply(game, text.encode(), media_type=_TEXT)
