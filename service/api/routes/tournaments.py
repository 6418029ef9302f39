"""Tournaments that the server pairs and scores."""

from functools import partial
from typing import Annotated

from fastapi import Body, Depends, Path, Query
from starlette.responses import Response

from service.api.http.cursors import cursor_of, number_in
from service.api.http.dependencies import AskerDep, CredentialDep
from service.api.http.etags import versions_in
from service.api.http.replies import REPLAYED, json_reply, point_to, read_reply, versioned_reply, with_cookie
from service.api.http.request import HttpRequest
from service.api.http.routing import new_router
from service.api.http.shares import WorkerDep, run_by_size
from service.api.openapi import WITH_BODY, WITH_SESSION, examples, operation
from service.api.schemas.tournament_requests import EntryRequest, NewTournamentRequest, TournamentChangeRequest
from service.api.schemas.tournaments import Tournament, TournamentList, TournamentWithToken
from service.api.tournament_documents import document_reply
from service.api.views.tournaments import overview_view, role_in, standings_csv, tournament_json
from service.play.tournaments import Answer, Target
from service.storage.memberships import LAST_NUMBER

router = new_router("tournaments", "/v1/tournaments")

_CSV = "text/csv"
_UNCHANGED = {304: ("No change.", None)}
_READING = (*WITH_SESSION, "tournament_not_found", "busy")
_CHANGING = (*_READING, *WITH_BODY, "version_mismatch", "not_the_organiser", "conflict")
_ORGANISING = (*_CHANGING, "session_required")

_NEW = examples(
    swiss=("A Swiss evening of gomoku", {"name": "Club night", "system": "swiss", "rounds": 5, "game": {"size": 15}}),
    round_robin=("Everybody meets everybody", {"name": "Class 7b", "system": "round_robin"}),
)

TournamentId = Annotated[str, Path(alias="id", description="The tournament's `id`.")]


async def _target(request: HttpRequest, asker: AskerDep, tournament_id: TournamentId) -> Target:
    return Target(asker, tournament_id, versions_in(request, b"if-match"))


TargetDep = Annotated[Target, Depends(_target)]


@router.post(
    "",
    **operation(
        "Create a tournament",
        {201: ("The new tournament.", TournamentWithToken)},
        (
            *_READING,
            *WITH_BODY,
            "idempotency_key_reused",
            "invalid_position",
            "not_a_member",
            "not_the_owner",
            "conflict",
        ),
    ),
)
async def create_tournament(
    request: HttpRequest,
    asker: AskerDep,
    body: Annotated[NewTournamentRequest, Body(openapi_examples=_NEW)],
) -> Response:
    """You are its organiser. Without a session, this starts one.

    Its games are challenges by you, with no hints or undo, so entrants play them like any other.
    """
    terms = body.terms()
    openings = await run_by_size(request, partial(body.checked_openings, terms.game), is_large=request.has_large_body)
    answer = await request.services.tournaments.create(asker, terms, openings, body.changes())
    response = _reply(answer, 201, token=answer.new_token)
    point_to(request, response, f"/v1/tournaments/{answer.tournament.id}")
    return with_cookie(request, response, answer.new_token)


@router.get("/{id}", **operation("Read a tournament", {200: ("The tournament.", Tournament), **_UNCHANGED}, _READING))
async def get_tournament(request: HttpRequest, target: TargetDep) -> Response:
    """Anyone who has its id may read it. To follow it, ask again every second or so with If-None-Match."""
    answer = await request.services.tournaments.read(target)
    reply = partial(document_reply, request, answer.tournament, answer.reader)
    return await read_reply(request, answer.tournament, reply, is_personal=True)


@router.get(
    "",
    **operation(
        "List your tournaments", {200: ("A page of them.", TournamentList)}, (*WITH_SESSION, "invalid_request", "busy")
    ),
)
async def list_tournaments(
    request: HttpRequest,
    worker: WorkerDep,
    credential: CredentialDep,
    limit: Annotated[int, Query(ge=1, le=100, description="Tournaments on a page.")] = 20,
    cursor: Annotated[str | None, Query(description="The `next_cursor` of the page before.")] = None,
) -> Response:
    """Those that this session made or entered, last made first, without their pairings and standings."""
    before = LAST_NUMBER if cursor is None else number_in(cursor)
    found, next_before, reader = await request.services.tournaments.page(credential, before, limit)
    views, next_cursor = (
        (overview_view(each, role_in(each, reader)) for each in found),
        cursor_of(next_before) if next_before else None,
    )
    return await worker.run(lambda: json_reply(TournamentList(tournaments=list(views), next_cursor=next_cursor)))


@router.post(
    "/{id}/entrants",
    **operation(
        "Enter a tournament",
        {200: ("The tournament.", TournamentWithToken)},
        (
            *_CHANGING,
            "idempotency_key_reused",
            "invalid_invite",
            "not_a_member",
            "blocked",
            "too_many_challenges",
            "engine_locked",
            "name_taken",
            "tournament_closed",
        ),
    ),
)
async def enter_tournament(
    request: HttpRequest, worker: WorkerDep, target: TargetDep, body: EntryRequest | None = None
) -> Response:
    """Without a session, an entry by invite starts one.

    A Swiss takes 256 entrants, and late ones from its next round. A round robin takes 64, until it starts.
    """
    tournaments, body = request.services.tournaments, body or EntryRequest()
    if body.session_id is not None:
        answer = await tournaments.enter_another(target, body.session_id, body.name)
    elif body.level is not None:
        answer = await tournaments.enter_bot(target, body.level, body.name)
    else:
        answer = await tournaments.enter(target, body.invite, body.name)
    return with_cookie(request, await worker.run(partial(_reply, answer, token=answer.new_token)), answer.new_token)


@router.delete(
    "/{id}/entrants/{session_id}",
    **operation("Withdraw an entrant", {204: ("It is withdrawn.", None)}, (*_ORGANISING, "not_found")),
)
async def withdraw_entrant(
    request: HttpRequest, target: TargetDep, session_id: Annotated[str, Path(description="The entrant's.")]
) -> Response:
    """For that entrant or the organiser. It forfeits its present pairing."""
    await request.services.tournaments.withdraw(target, session_id)
    return Response(status_code=204)


@router.post(
    "/{id}/rounds",
    **operation(
        "Start a round",
        {200: ("The tournament.", Tournament)},
        (*_ORGANISING, "idempotency_key_reused", "round_not_over", "too_few_entrants", "tournament_closed"),
    ),
)
async def start_round(request: HttpRequest, worker: WorkerDep, target: TargetDep) -> Response:
    """The first, or the next. If fewer than two entrants remain, the tournament finishes instead."""
    answer = await request.services.tournaments.start_round(target)
    return await worker.run(partial(_reply, answer))


@router.post(
    "/{id}/finish",
    **operation(
        "Finish a tournament",
        {200: ("The tournament.", Tournament)},
        (*_ORGANISING, "idempotency_key_reused", "tournament_closed"),
    ),
)
async def finish_tournament(request: HttpRequest, worker: WorkerDep, target: TargetDep) -> Response:
    """It ends now, and its unfinished games are void."""
    answer = await request.services.tournaments.finish(target)
    return await worker.run(partial(_reply, answer))


@router.patch(
    "/{id}",
    **operation("Change a tournament", {200: ("The tournament.", Tournament)}, (*_ORGANISING, "tournament_closed")),
)
async def change_tournament(
    request: HttpRequest, worker: WorkerDep, target: TargetDep, body: TournamentChangeRequest
) -> Response:
    """A pause lets the present round finish, and leaves it to you to start the next."""
    answer = await request.services.tournaments.change(target, body.changes())
    return await worker.run(partial(_reply, answer))


@router.delete(
    "/{id}", **operation("Delete a tournament", {204: ("It is gone.", None)}, (*_ORGANISING, "tournament_closed"))
)
async def delete_tournament(request: HttpRequest, target: TargetDep) -> Response:
    """Only while it is open."""
    await request.services.tournaments.delete(target)
    return Response(status_code=204)


@router.get(
    "/{id}/standings.csv", **operation("Download the standings", {200: ("A file.", str), **_UNCHANGED}, _READING, _CSV)
)
async def download_standings(request: HttpRequest, worker: WorkerDep, target: TargetDep) -> Response:
    """In UTF-8. A name that a spreadsheet would take for a formula gets an apostrophe before it."""
    tournament = (await request.services.tournaments.read(target)).tournament
    response = await read_reply(
        request,
        tournament,
        lambda: worker.run(lambda: versioned_reply(tournament, standings_csv(tournament), 200, _CSV)),
    )
    response.headers["Content-Disposition"] = 'attachment; filename="standings.csv"'
    return response


def _reply(answer: Answer, status: int = 200, **more: object) -> Response:
    body = tournament_json(answer.tournament, role_in(answer.tournament, answer.reader), **more)
    response = versioned_reply(answer.tournament, body, status)
    if answer.replayed:
        response.headers.update(REPLAYED)
    return response
