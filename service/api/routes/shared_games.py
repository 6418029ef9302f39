"""Joining and leaving a game, and answering its proposals."""

from typing import Annotated

from fastapi import Body
from starlette.responses import Response

from service.api.http.call import Call
from service.api.http.replies import REPLAYED, entry_reply, game_reply
from service.api.http.routing import new_router
from service.api.openapi import CHANGING, READING, RETRYING, WITH_BODY, examples, operation
from service.api.routes.parameters import GameId, ProposalId
from service.api.schemas.answers import Game, GameWithToken
from service.api.schemas.game_requests import JoinRequest

router = new_router("together", "/v1/games")

_ANSWERING = (*CHANGING, "not_a_player", "no_proposal")
_JOINING = ("invalid_invite", "version_mismatch", "seat_taken", "already_seated", "game_over", "busy")
_JOINS = examples(last=("In the playground: the invite you last saw", {"invite": "LAST-INVITE", "name": "Bo"}))


@router.post(
    "/{id}/join",
    **operation(
        "Join a game",
        {200: ("The game, with your seat in it.", GameWithToken)},
        (*READING, *WITH_BODY, *RETRYING, *_JOINING),
    ),
)
async def join_game(
    call: Call, game_id: GameId, body: Annotated[JoinRequest | None, Body(openapi_examples=_JOINS)] = None
) -> Response:
    """Takes the guest's seat that the invite is for, or with no invite, the one that you are challenged to take.

    Without a session, this starts one. A session has one such seat at most. To try both sides in the playground,
    create a session and enter its token under *Authorize*; log out there to be the creator again.
    """
    body = body or JoinRequest()
    return entry_reply(call, await call.services.games.join(call.target(game_id), body.invite, body.name))


@router.post(
    "/{id}/leave",
    **operation(
        "Leave a game", {204: ("It is off your list.", None)}, (*CHANGING, *RETRYING, "not_a_player", "game_not_over")
    ),
)
async def leave_game(call: Call, game_id: GameId) -> Response:
    """While the game waits, this frees your guest's seat, or declines a challenge. The others keep a finished game."""
    replayed = await call.services.games.leave(call.target(game_id))
    return Response(status_code=204, headers=REPLAYED if replayed else None)


@router.post(
    "/{id}/proposals/{proposal_id}/accept",
    **operation("Accept a proposal", {200: ("This game.", Game)}, (*_ANSWERING, *RETRYING, "busy")),
)
async def accept_proposal(call: Call, game_id: GameId, proposal_id: ProposalId) -> Response:
    """It is carried out once every other seated session has accepted. After a rematch, see `rematch_id`."""
    return game_reply(await call.services.games.accept(call.target(game_id), proposal_id))


@router.delete(
    "/{id}/proposals/{proposal_id}",
    **operation("Decline a proposal", {200: ("This game.", Game)}, (*_ANSWERING, "conflict")),
)
async def decline_proposal(call: Call, game_id: GameId, proposal_id: ProposalId) -> Response:
    """Declines another player's proposal, or withdraws your own."""
    return game_reply(await call.services.games.decline(call.target(game_id), proposal_id))
