"""Finding a stranger to play, and running a competition."""

from typing import Annotated

from fastapi import Body, Query
from starlette.responses import Response

from service.api.http.call import Call
from service.api.http.replies import entry_reply, game_reply, json_reply
from service.api.http.routing import new_router
from service.api.openapi import CHANGING, RETRYING, SIGNED_IN, WITH_BODY, WITH_SESSION, examples, operation
from service.api.routes.parameters import GameId
from service.api.schemas.answers import Game, GameWithToken
from service.api.schemas.game_requests import MatchRequest, RulingRequest
from service.api.schemas.sessions import Entrant, Standings
from service.game.results import Result

router = new_router("together", "/v1")

_MATCHES = examples(classic=("Anyone, on 3×3", {}), club=("Gomoku within a club", {"size": 15, "pool": "our-club"}))
_RULINGS = examples(
    forfeit=("O forfeits", {"forfeit": "O"}),
    draw=("A draw", {"draw": True}),
    void=("Struck out, even if it is over", {"void": True, "overrule": True}),
)


@router.post(
    "/matches",
    **operation(
        "Play a stranger",
        {
            201: ("A new game, which waits for the next who asks for the same.", GameWithToken),
            200: ("A game that you have joined, or the one in which you wait.", GameWithToken),
        },
        (*WITH_SESSION, *WITH_BODY, *RETRYING, "conflict", "busy"),
    ),
)
async def find_match(
    call: Call, body: Annotated[MatchRequest | None, Body(openapi_examples=_MATCHES)] = None
) -> Response:
    """Pairs you with another session that asks for the same. Without a session, this starts one.

    A waiting game is deleted 60 s after you last asked, so ask again meanwhile, with its `game_id`. Seats are drawn by
    lot, and there is no undo and no hint.
    """
    body = body or MatchRequest()
    clock = body.clock.wanted() if body.clock else None
    return entry_reply(call, await call.services.matches.find(call.asker, body.grid(), clock, body.pool, body.game_id))


@router.post(
    "/games/{id}/ruling",
    **operation(
        "Rule on a game", {200: ("The game, ended.", Game)}, (*CHANGING, *RETRYING, "not_the_organiser", "game_over")
    ),
)
async def rule_game(
    call: Call, game_id: GameId, body: Annotated[RulingRequest, Body(openapi_examples=_RULINGS)]
) -> Response:
    """Ends a waiting or running game, or overrules a finished one. It is for the organiser: a creator with no seat."""
    return game_reply(await call.services.games.rule(call.target(game_id), body.wanted()))


@router.get(
    "/standings",
    **operation("Read the standings", {200: ("Best first.", Standings)}, (*SIGNED_IN, "invalid_request", "busy")),
)
async def get_standings(call: Call, tag: Annotated[str, Query(description="The games' `tag`.")]) -> Response:
    """Adds up the games that you created with this tag, as they stand, for each session in them."""
    call.take_share()
    entrants, unfinished = await call.services.lists.standings(call.credential, tag)
    standings = (
        Entrant(
            session_id=entrant.session,
            name=name,
            played=entrant.results.total(),
            won=entrant.results[Result.WON],
            drawn=entrant.results[Result.DRAWN],
            lost=entrant.results[Result.LOST],
            points=entrant.points,
        )
        for entrant, name in entrants
    )
    return await call.compute(lambda: json_reply(Standings(standings=list(standings), unfinished=unfinished)))
