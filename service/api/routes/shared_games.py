"""Joining and leaving a game, answering its proposals, and ending it by consent."""

from typing import Annotated

from fastapi import Body
from starlette.responses import Response

from service.api.http.replies import REPLAYED, entry_reply, game_reply
from service.api.http.request import HttpRequest
from service.api.http.routing import new_router
from service.api.openapi import CHANGING, READING, RETRYING, WITH_BODY, examples, operation
from service.api.routes.parameters import ProposalId, TargetDep
from service.api.schemas.answers import Game, GameWithToken
from service.api.schemas.game_requests import JoinRequest

router = new_router("together", "/v1/games")

_ANSWERING = (*CHANGING, "not_a_player", "no_proposal")
_ENDING = (*CHANGING, *RETRYING, "not_a_player", "game_not_started", "game_over")
_JOINING = ("invalid_invite", "version_mismatch", "seat_taken", "already_seated", "game_over", "busy")
_JOINS = examples(last=("In the playground: the invite you last saw", {"invite": "LAST-INVITE", "name": "Bo"}))


@router.post(
    "/{id}/join",
    **operation(
        "Join a game",
        {200: ("The game, with your seat in it.", GameWithToken)},
        (*READING, *WITH_BODY, *RETRYING, *_JOINING, "not_a_member"),
    ),
)
async def join_game(
    request: HttpRequest,
    target: TargetDep,
    body: Annotated[JoinRequest | None, Body(openapi_examples=_JOINS)] = None,
) -> Response:
    """Takes the guest's seat that the invite is for, or with no invite, the one that you are challenged to take.

    Without a session, this starts one. A session has one such seat at most. To try both sides in the playground,
    create a session and enter its token under *Authorize*; log out there to be the creator again.
    """
    body = body or JoinRequest()
    return entry_reply(request, await request.services.games.join(target, body.invite, body.name))


@router.post(
    "/{id}/leave",
    **operation(
        "Leave a game", {204: ("It is off your list.", None)}, (*CHANGING, *RETRYING, "not_a_player", "game_not_over")
    ),
)
async def leave_game(request: HttpRequest, target: TargetDep) -> Response:
    """While the game waits, this frees your guest's seat, or declines a challenge. The others keep a finished game."""
    replayed = await request.services.games.leave(target)
    return Response(status_code=204, headers=REPLAYED if replayed else None)


@router.post(
    "/{id}/proposals/{proposal_id}/accept",
    **operation(
        "Accept a proposal",
        {200: ("This game.", Game)},
        (*_ANSWERING, *RETRYING, "undo_disabled", "not_a_member", "busy"),
    ),
)
async def accept_proposal(request: HttpRequest, target: TargetDep, proposal_id: ProposalId) -> Response:
    """It is carried out once every other seated session has accepted. After a rematch, see `rematch_id`."""
    return game_reply(await request.services.games.accept(target, proposal_id))


@router.delete(
    "/{id}/proposals/{proposal_id}",
    **operation("Decline a proposal", {200: ("This game.", Game)}, (*_ANSWERING, "conflict")),
)
async def decline_proposal(request: HttpRequest, target: TargetDep, proposal_id: ProposalId) -> Response:
    """Declines another player's proposal, or withdraws your own."""
    return game_reply(await request.services.games.decline(target, proposal_id))


@router.post(
    "/{id}/draw",
    **operation(
        "Offer or accept a draw",
        {200: ("The game, drawn.", Game), 202: ("The game, whose `draw_offer` waits for the others.", Game)},
        (*_ENDING, "draw_unavailable"),
    ),
)
async def offer_draw(request: HttpRequest, target: TargetDep) -> Response:
    """The game ends for good once every session in it agrees. An offer stops no clock, and sets no `needs_you`.

    Bots take no offers. After yours was declined, or withdrawn twice, you must move before you offer again.
    """
    return game_reply(await request.services.games.offer_draw(target))


@router.delete("/{id}/draw", **operation("Decline a draw", {200: ("This game.", Game)}, (*_ANSWERING, "conflict")))
async def decline_draw(request: HttpRequest, target: TargetDep) -> Response:
    """Declines another player's offer, or withdraws your own."""
    return game_reply(await request.services.games.decline_draw(target))


@router.post("/{id}/abort", **operation("Abort", {200: ("The game, ended.", Game)}, (*_ENDING, "abort_unavailable")))
async def abort_game(request: HttpRequest, target: TargetDep) -> Response:
    """Before your first move, calls off a running game between sessions that has no organiser. It counts nowhere."""
    return game_reply(await request.services.games.abort(target))
