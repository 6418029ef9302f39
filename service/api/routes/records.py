"""Games as files, in and out."""

from collections.abc import AsyncIterator, Callable, Coroutine
from functools import partial
from typing import Annotated, Any, NamedTuple, TypeVar
from urllib.parse import quote

from anyascii import anyascii
from fastapi import Depends, Query
from starlette.responses import Response, StreamingResponse

from service.api.http.body import Upload
from service.api.http.dependencies import CredentialDep, asker_of
from service.api.http.hang_up import until_hang_up
from service.api.http.replies import (
    REPLAYED,
    Versioned,
    entry_reply,
    json_reply,
    private,
    read_reply,
    versioned_reply,
    with_cookie,
)
from service.api.http.request import HttpRequest
from service.api.http.routing import new_router
from service.api.http.shares import WorkerDep
from service.api.openapi import READING, RETRYING, SIGNED_IN, WITH_SESSION, operation
from service.api.routes.filters import FilterDep
from service.api.routes.parameters import Ply, TargetDep
from service.api.schemas.fields import ANY_CASE, VariantName
from service.api.schemas.records import ImportedGame, ImportedGames
from service.game.game import Game
from service.game.records import record_of
from service.game.replay import frame_at
from service.play.attempts import Asker
from service.play.imports import Report
from service.play.worker_pool import LONG_JOB_SECONDS
from service.storage.notes import Notes
from tictactoe.errors import InvalidRecord, InvalidRequest
from tictactoe.notation.diagram import diagram
from tictactoe.records import Format, ImportOptions, read_record, read_records, sgf_writer, write_record
from tictactoe.records.file_name import file_stem
from tictactoe.rules import variants
from tictactoe.rules.grid import MAX_SIDE, MIN_SIDE, sides_of
from tictactoe.rules.marks import checked_label

router = new_router("games", "/v1")

_TEXT = "text/plain"
_FILE_ENDINGS = {Format.SGF: "sgf", Format.PSQ: "psq", Format.TEXT: "txt"}
_NO_FORM = "This is a form upload: send the file itself as the body, as curl --data-binary @file does."
_IMPORTING = ("body_too_large", "unsupported_media_type", "invalid_request", "invalid_record", "busy")

_IMPORT = operation(
    "Import a game",
    {201: ("The new game; with `all`, what became of each.", ImportedGame)},
    (*WITH_SESSION, *RETRYING, *_IMPORTING),
)
_IMPORT["responses"][201]["model"] = ImportedGame | ImportedGames
_IMPORT["openapi_extra"]["requestBody"] = {
    "required": True,
    "description": "Up to 1 MiB, of any content type.",
    "content": {
        _TEXT: {"schema": {"type": "string"}, "example": "h8 i9 h7 h9 g9"},
        "application/octet-stream": {"schema": {"type": "string", "format": "binary"}},
    },
}

Read = TypeVar("Read")
Length = Annotated[int | None, Query(ge=MIN_SIDE, le=MAX_SIDE, description="In place of the file's.")]


async def _uploader(request: HttpRequest, _: Upload) -> Asker:
    """After the upload, since an Idempotency-Key stands for the file too."""
    return await asker_of(request)


@router.post("/games/import", **_IMPORT)
async def import_game(
    request: HttpRequest,
    worker: WorkerDep,
    asker: Annotated[Asker, Depends(_uploader)],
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
    tag: Annotated[str | None, Query(description="As in creating a game.")] = None,
    every_game: Annotated[
        bool, Query(alias="all", description="Takes every game of the file that you have not imported before.")
    ] = False,
) -> Response:
    """Reads SGF, Gomocup's psq, PlayOK's text, RenjuNet's .rif, Yixin's .sav or a list of moves into a game of `human`
    seats. Like creating a game, it starts a session. Variations and comments go into your notes.

    A list of moves is on 15×15, or under gravity on its usual board.
    """
    variant = variant and variants.named(variant).name
    options = ImportOptions(*sides_of(size, rows, columns), win_length, variant, game, override, encoding)
    tag = checked_label(tag, "tag")
    if every_game and game is not None:
        raise InvalidRequest("Give game or all, but not both.", "all")
    if every_game:
        records = await _read(request, worker.run(partial(read_records, file, options), LONG_JOB_SECONDS))
        report = await until_hang_up(request, request.services.imports.all(asker, records, tag))
        return with_cookie(request, await worker.run(partial(_report_reply, report)), report.new_token)
    record = await _read(request, worker.run(partial(read_record, file, options), LONG_JOB_SECONDS))
    return entry_reply(request, await request.services.imports.one(asker, record, tag), dropped=record.dropped)


async def _read(request: HttpRequest, reading: Coroutine[Any, Any, Read]) -> Read:
    try:
        return await until_hang_up(request, reading)
    except InvalidRecord as refusal:
        if request.headers.get("content-type", "").lower().startswith("multipart/"):
            raise InvalidRecord(f"{refusal} {_NO_FORM}") from None
        raise


def _report_reply(report: Report) -> Response:
    view: ImportedGames = {
        "imported": list(report.imported),
        "skipped": [{"number": number, "detail": why, "duplicate_of": twin} for number, why, twin in report.skipped],
        "dropped": sorted(report.dropped),
        "token": report.new_token,
    }
    response = json_reply(view, 201)
    response.headers.update(REPLAYED if report.replayed else {})
    return response


@router.get("/me/records", **operation("Download your games", {200: ("SGF.", str)}, (*SIGNED_IN, "busy"), _TEXT))
async def get_records(
    request: HttpRequest, worker: WorkerDep, credential: CredentialDep, wanted: FilterDep
) -> Response:
    """Those of your list, with your notes, as one collection that import reads back."""
    collection = await request.services.study.collection(credential, wanted)

    async def files() -> AsyncIterator[str]:
        async for games in collection:
            for game, notes in games:
                yield await worker.run(partial(_sgf_of, game, notes))

    headers = {"Content-Disposition": 'attachment; filename="tictactoe-games.sgf"'}
    return private(StreamingResponse(files(), headers=headers, media_type=_TEXT))


def _sgf_of(game: Callable[[], Game], notes: Notes) -> str:
    return sgf_writer.write(record_of(game(), Format.SGF, notes.lines()))


class _Annotated(NamedTuple):
    """A game with its reader's notes. Without any, its version is the game's."""

    game: Game
    notes: Notes

    @property
    def version(self) -> int:
        return self.notes.version * 10**9 + self.game.version


@router.get(
    "/games/{id}/record",
    **operation(
        "Download a game",
        {200: ("A file.", str), 304: ("No change.", None)},
        (*READING, "invalid_request", "busy"),
        _TEXT,
    ),
)
async def get_record(
    request: HttpRequest,
    worker: WorkerDep,
    target: TargetDep,
    wanted: Annotated[Format, ANY_CASE, Query(alias="format")] = Format.SGF,
    header: Annotated[
        bool, Query(description="Starts `text` with a `#` line that has the board and the rule.")
    ] = False,
) -> Response:
    """`sgf` and `psq` are for two players, and `sgf` has your notes. `text` is the moves alone, unless it has its
    header."""
    game, notes = subject = _Annotated(*await request.services.study.read(target))

    def reply() -> Response:
        return _text_reply(subject, write_record(record_of(game, wanted, notes.lines()), wanted, header))

    response = await read_reply(request, subject, partial(worker.run, reply), is_personal=True)
    stem = partial(file_stem, record_of(game, wanted), game.day)
    name, plain_name = (f"{stem(spelled)}.{_FILE_ENDINGS[wanted]}" for spelled in (str, anyascii))
    response.headers["Content-Disposition"] = f"attachment; filename=\"{plain_name}\"; filename*=UTF-8''{quote(name)}"
    return response


@router.get(
    "/games/{id}/board.txt",
    **operation(
        "Show the board as text",
        {200: ("The board.", str), 304: ("No change.", None)},
        (*READING, "invalid_request", "busy"),
        _TEXT,
    ),
)
async def get_diagram(request: HttpRequest, worker: WorkerDep, target: TargetDep, ply: Ply = None) -> Response:
    """The board with its coordinates, which the engine's routes read back as `board`."""
    game = (await request.services.games.read(target)).game
    position = frame_at(game, ply).position
    return await read_reply(
        request, game, lambda: worker.run(lambda: _text_reply(game, diagram(position, game.marks) + "\n"))
    )


def _text_reply(subject: Versioned, text: str) -> Response:
    return versioned_reply(subject, text.encode(), media_type=_TEXT)
