"""Finding a stranger to play, leaderboards, and the games that an organiser pairs by hand."""

from typing import Annotated

from fastapi import Body, Query
from starlette.responses import Response

from service.api.http.dependencies import AskerDep, CredentialDep
from service.api.http.replies import entry_reply, game_reply, json_reply
from service.api.http.request import HttpRequest
from service.api.http.routing import new_router
from service.api.http.shares import WorkerDep
from service.api.openapi import CHANGING, RETRYING, SIGNED_IN, WITH_BODY, WITH_SESSION, examples, operation
from service.api.routes.parameters import TargetDep
from service.api.schemas.answers import Game, GameWithToken
from service.api.schemas.fields import VariantName
from service.api.schemas.game_requests import MatchRequest, RulingRequest
from service.api.schemas.matches import WaitingMatches
from service.api.schemas.sessions import Entrant, Leaderboard, RankedPlayer, Standings
from service.api.views.matches import waiting_view
from service.api.views.sessions import rating_view
from service.competition.ratings import Category
from service.game.results import Result
from service.storage.ratings import Ranked
from tictactoe.rules import variants
from tictactoe.rules.grid import MAX_SIDE, MIN_SIDE, sides_of
from tictactoe.rules.marks import checked_label

router = new_router("together", "/v1")

_MATCHES = examples(classic=("Anyone, on 3×3", {}), club=("Gomoku within a club", {"size": 15, "pool": "our-club"}))
_RULINGS = examples(
    forfeit=("O forfeits", {"forfeit": "O"}),
    draw=("A draw", {"draw": True}),
    void=("Struck out, even if it is over", {"void": True, "overrule": True}),
)

Pool = Annotated[str | None, Query(description="Without one, those who play in no pool.")]
Length = Annotated[int | None, Query(ge=MIN_SIDE, le=MAX_SIDE, description="As in a match.")]


@router.post(
    "/matches",
    **operation(
        "Play a stranger",
        {
            201: ("A new game, which waits for the next who asks for the same.", GameWithToken),
            200: ("A game that you have joined, or the one in which you wait.", GameWithToken),
        },
        (*WITH_SESSION, *WITH_BODY, *RETRYING, "not_a_member", "conflict", "busy"),
    ),
)
async def find_match(
    request: HttpRequest,
    asker: AskerDep,
    body: Annotated[MatchRequest | None, Body(openapi_examples=_MATCHES)] = None,
) -> Response:
    """Pairs you with another session that asks for the same. Without a session, this starts one.

    A waiting game is deleted 60 s after you last asked, or `move_seconds` if that is longer, so ask again meanwhile,
    with its `game_id`. When two who both wait meet, the one who asked last gets the other's game. Seats are drawn by
    lot, and there is no undo and no hint.
    """
    body = body or MatchRequest()
    return entry_reply(request, await request.services.matches.find(asker, body.setup(), body.game_id, body.rating_gap))


@router.get(
    "/matches",
    **operation(
        "See who waits",
        {200: ("The 100 most wanted sets of terms.", WaitingMatches)},
        (*WITH_SESSION, "not_a_member", "busy"),
    ),
)
async def list_matches(
    request: HttpRequest, worker: WorkerDep, credential: CredentialDep, pool: Pool = None
) -> Response:
    """How many wait for which game. It names nobody. Post the `terms` to play one of them."""
    waiting = await request.services.matches.waiting(credential, checked_label(pool, "pool"))
    return await worker.run(lambda: json_reply(waiting_view(waiting)))


@router.post(
    "/games/{id}/ruling",
    **operation(
        "Rule on a game", {200: ("The game, ended.", Game)}, (*CHANGING, *RETRYING, "not_the_organiser", "game_over")
    ),
)
async def rule_game(
    request: HttpRequest, target: TargetDep, body: Annotated[RulingRequest, Body(openapi_examples=_RULINGS)]
) -> Response:
    """Ends a waiting or running game, or overrules a finished one. It is for the organiser: a creator with no seat."""
    return game_reply(await request.services.games.rule(target, body.wanted()))


@router.get(
    "/standings",
    **operation("Read the standings", {200: ("Best first.", Standings)}, (*SIGNED_IN, "invalid_request", "busy")),
)
async def get_standings(
    request: HttpRequest,
    worker: WorkerDep,
    credential: CredentialDep,
    tag: Annotated[str, Query(description="The games' `tag`.")],
) -> Response:
    """Adds up the games that you created with this tag, as they stand, for each session in them."""
    entrants, unfinished = await request.services.lists.standings(credential, tag)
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
    return await worker.run(lambda: json_reply(Standings(standings=list(standings), unfinished=unfinished)))


@router.get(
    "/leaderboard",
    **operation(
        "Read a leaderboard",
        {200: ("Best first.", Leaderboard)},
        (*WITH_SESSION, "not_a_member", "busy"),
    ),
)
async def get_leaderboard(
    request: HttpRequest,
    credential: CredentialDep,
    worker: WorkerDep,
    size: Length = None,
    rows: Length = None,
    columns: Length = None,
    win_length: Length = None,
    variant: Annotated[VariantName | None, Query(description="As in a match.")] = None,
    pool: Pool = None,
    limit: Annotated[int, Query(ge=1, le=200, description="How many players.")] = 50,
) -> Response:
    """The best ratings in one kind of game. Sessions are free to make, so it shows results, and not who is who."""
    grid = variants.named(variant).grid(*sides_of(size, rows, columns), win_length)
    best, own = await request.services.lists.leaderboard(credential, Category(grid, checked_label(pool, "pool")), limit)
    return await worker.run(lambda: json_reply(Leaderboard(players=list(map(_row, best)), you=own and _row(own))))


def _row(ranked: Ranked) -> RankedPlayer:
    return RankedPlayer(
        rank=ranked.rank, session_id=ranked.rated.session, name=ranked.name, **rating_view(ranked.rated)
    )
