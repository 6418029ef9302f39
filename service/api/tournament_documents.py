"""Answers those who follow a tournament. Each version is written and compressed once, however many read it."""

import gzip
import re
from functools import partial
from weakref import WeakKeyDictionary

from starlette.responses import Response

from service.api.http.replies import shared_reply
from service.api.http.request import HttpRequest
from service.api.views.tournaments import Role, role_in, tournament_json
from service.competition.tournament import Tournament
from service.play.shared_calls import SharedCalls

_TAKES_GZIP = re.compile(rb"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))", re.IGNORECASE)

_written: WeakKeyDictionary[Tournament, dict[tuple[Role, bool], bytes]] = WeakKeyDictionary()
_writing: SharedCalls[tuple[Tournament, bytes]] = SharedCalls()


async def document_reply(request: HttpRequest, tournament: Tournament, reader: str | None) -> Response:
    """While results pour in, a reader may get a later version than this one: the rest are never written."""
    is_gzip = bool(_TAKES_GZIP.search(request.raw_headers.get(b"accept-encoding", b"")))
    form = role_in(tournament, reader), is_gzip
    if not (body := _written.get(tournament, {}).get(form)):
        write = partial(request.services.worker_pool.run, partial(_write, tournament, *form))
        tournament, body = await _writing.make((tournament.id, form), write)
    response = shared_reply(tournament, body)
    response.headers.add_vary_header("Accept-Encoding")
    if is_gzip:
        response.headers["Content-Encoding"] = "gzip"
    return response


def _write(tournament: Tournament, role: Role, is_gzip: bool) -> tuple[Tournament, bytes]:
    forms = _written.setdefault(tournament, {})
    if (role, is_gzip) not in forms:
        body = tournament_json(tournament, role)
        forms[role, is_gzip] = gzip.compress(body, compresslevel=1) if is_gzip else body
    return tournament, forms[role, is_gzip]
