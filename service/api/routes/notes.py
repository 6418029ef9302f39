"""A caller's own side lines and comments on a game."""

from typing import Annotated

from fastapi import Body
from starlette.responses import Response

from service.api.http.replies import read_reply, versioned_reply
from service.api.http.request import HttpRequest
from service.api.http.routing import CheckedRoute, new_router
from service.api.http.shares import WorkerDep
from service.api.openapi import CHANGING, READING, examples, operation
from service.api.routes.parameters import TargetDep
from service.api.schemas import records as schemas
from service.storage.notes import Notes
from tictactoe.records.notes import LARGEST_NOTES, Line


class _LargeRoute(CheckedRoute):
    largest_body = LARGEST_NOTES


router = new_router("insight", "/v1/games", _LargeRoute)

_NOTES = {200: ("Your notes. They have an ETag of their own.", schemas.Notes)}
_EXAMPLES = examples(line=("A side line", {"lines": [{"moves": [4, 1], "comment": "This loses."}]}))


@router.get("/{id}/notes", **operation("Read your notes", _NOTES | {304: ("No change.", None)}, (*READING, "busy")))
async def get_notes(request: HttpRequest, worker: WorkerDep, target: TargetDep) -> Response:
    """On any game that you can read. Nobody else sees them."""
    _, notes = await request.services.study.read(target)
    return await read_reply(request, notes, lambda: worker.run(lambda: _reply(notes)), is_personal=True)


@router.put("/{id}/notes", **operation("Replace your notes", _NOTES, (*CHANGING, "invalid_position")))
async def put_notes(
    request: HttpRequest,
    worker: WorkerDep,
    target: TargetDep,
    body: Annotated[schemas.Notes, Body(openapi_examples=_EXAMPLES)],
) -> Response:
    """Up to 1 MiB. Over existing notes, it needs their ETag as If-Match."""
    lines = await worker.run(lambda: [Line(tuple(line.moves), line.comment) for line in body.lines])
    return _reply(await request.services.study.write(target, lines, is_conditional=b"if-match" in request.raw_headers))


def _reply(notes: Notes) -> Response:
    return versioned_reply(notes, b'{"lines":%b}' % notes.json.encode())
