"""Clubs: pools that have an owner and members."""

from functools import partial
from typing import Annotated

from fastapi import Body, Path, Query
from starlette.responses import Response

from service.api.http.cursors import cursor_of, number_in
from service.api.http.dependencies import AskerDep, CredentialDep
from service.api.http.replies import REPLAYED, json_reply, point_to, with_cookie
from service.api.http.request import HttpRequest
from service.api.http.routing import new_router
from service.api.http.shares import WorkerDep
from service.api.openapi import WITH_BODY, WITH_SESSION, examples, operation
from service.api.schemas.clubs import Club, ClubList, ClubWithToken, Member, MemberRequest, NewClubRequest
from service.api.schemas.tournaments import TournamentList
from service.api.views.tournaments import overview_view, role_in
from service.competition.club import pool_of
from service.play.clubs import Answer
from service.storage.memberships import LAST_NUMBER

router = new_router("clubs", "/v1/clubs")

_READING = (*WITH_SESSION, "club_not_found", "not_a_member", "busy")
_POSTING = (*_READING, *WITH_BODY, "idempotency_key_reused", "conflict")
_OWNING = (*WITH_SESSION, *WITH_BODY, "session_required", "club_not_found", "not_the_owner")

ClubId = Annotated[str, Path(alias="id", description="The club's `id`.")]


@router.post("", **operation("Create a club", {201: ("The new club.", ClubWithToken)}, _POSTING))
async def create_club(
    request: HttpRequest,
    asker: AskerDep,
    body: Annotated[NewClubRequest, Body(openapi_examples=examples(school=("A class", {"name": "Class 7b"})))],
) -> Response:
    """You own it, and are its first member. Without a session, this starts one."""
    answer = await request.services.clubs.create(asker, body.name)
    response = _reply(answer, 201, token=answer.new_token)
    point_to(request, response, f"/v1/clubs/{answer.club.id}")
    return with_cookie(request, response, answer.new_token)


@router.get("", **operation("List your clubs", {200: ("At most 50, by name.", ClubList)}, (*WITH_SESSION, "busy")))
async def list_clubs(request: HttpRequest, worker: WorkerDep, credential: CredentialDep) -> Response:
    """Those that you are a member of."""
    found = await request.services.clubs.of_caller(credential)
    return await worker.run(lambda: json_reply(ClubList(clubs=list(map(_view, found)))))


@router.get("/{id}", **operation("Read a club", {200: ("The club.", Club)}, _READING))
async def get_club(request: HttpRequest, worker: WorkerDep, credential: CredentialDep, club_id: ClubId) -> Response:
    """For its members."""
    return await worker.run(partial(_reply, await request.services.clubs.read(credential, club_id)))


@router.get("/{id}/tournaments", **operation("List a club's tournaments", {200: ("A page.", TournamentList)}, _READING))
async def list_club_tournaments(
    request: HttpRequest,
    worker: WorkerDep,
    credential: CredentialDep,
    club_id: ClubId,
    limit: Annotated[int, Query(ge=1, le=100, description="Tournaments on a page.")] = 20,
    cursor: Annotated[str | None, Query(description="The `next_cursor` of the page before.")] = None,
) -> Response:
    """Those in its pool, last made first. Each has its `invite`, since every member may enter."""
    before = LAST_NUMBER if cursor is None else number_in(cursor)
    found, next_before, reader = await request.services.clubs.tournament_page(credential, club_id, before, limit)
    views = ({**overview_view(each, role_in(each, reader)), "invite": each.invite} for each in found)
    next_cursor = cursor_of(next_before) if next_before else None
    return await worker.run(lambda: json_reply({"tournaments": list(views), "next_cursor": next_cursor}))


@router.post(
    "/{id}/members",
    **operation("Join a club", {200: ("The club.", ClubWithToken)}, (*_POSTING, "invalid_invite", "name_taken")),
)
async def join_club(
    request: HttpRequest,
    worker: WorkerDep,
    asker: AskerDep,
    club_id: ClubId,
    body: MemberRequest,
) -> Response:
    """Without a session, this starts one."""
    answer = await request.services.clubs.join(asker, club_id, body.invite, body.name)
    return with_cookie(request, await worker.run(partial(_reply, answer, token=answer.new_token)), answer.new_token)


@router.delete(
    "/{id}/members/{session_id}",
    **operation("Remove a member", {204: ("They are none now.", None)}, (*_OWNING, "not_a_member", "not_found")),
)
async def remove_member(
    request: HttpRequest,
    _: WorkerDep,
    credential: CredentialDep,
    club_id: ClubId,
    session_id: Annotated[str, Path(description="The member's.")],
    refund: Annotated[bool, Query(description="The owner gives back the rating points lost to them, once.")] = False,
) -> Response:
    """For that member or the owner, whose removal also replaces the invite."""
    await request.services.clubs.remove_member(credential, club_id, session_id, refund=refund)
    return Response(status_code=204)


@router.post("/{id}/invite", **operation("Replace a club's invite", {200: ("The club.", Club)}, (*_OWNING, *_POSTING)))
async def replace_club_invite(request: HttpRequest, worker: WorkerDep, asker: AskerDep, club_id: ClubId) -> Response:
    """The old one admits nobody any more."""
    return await worker.run(partial(_reply, await request.services.clubs.replace_invite(asker, club_id)))


@router.delete("/{id}", **operation("End a club", {204: ("It has ended.", None)}, _OWNING))
async def end_club(request: HttpRequest, credential: CredentialDep, club_id: ClubId) -> Response:
    """Its pool is then closed to everybody."""
    await request.services.clubs.end(credential, club_id)
    return Response(status_code=204)


def _view(answer: Answer) -> Club:
    club = answer.club
    return Club(
        id=club.id,
        name=club.name,
        owner_id=club.owner,
        pool=pool_of(club.id),
        invite=club.invite if answer.reader == club.owner else None,
        members=[Member(session_id=each.session, name=each.name) for each in club.members],
    )


def _reply(answer: Answer, status: int = 200, **more: object) -> Response:
    response = json_reply({**_view(answer), **more}, status)
    if answer.replayed:
        response.headers.update(REPLAYED)
    return response
