"""Creating, playing, listing and deleting games."""

from functools import partial
from typing import Annotated

from fastapi import Body, Query
from starlette.responses import Response

from service.api.http.cursors import cursor_of, number_in
from service.api.http.dependencies import AskerDep, CredentialDep
from service.api.http.replies import entry_reply, game_reply, json_reply, read_reply, welcomed
from service.api.http.request import HttpRequest
from service.api.http.routing import new_router
from service.api.http.shares import WorkerDep, run_by_size
from service.api.openapi import CHANGING, READING, RETRYING, WITH_BODY, WITH_SESSION, examples, operation
from service.api.routes.filters import FilterDep
from service.api.routes.parameters import GameId, TargetDep, target_of
from service.api.schemas.answers import Game, GameList, GameWithToken
from service.api.schemas.board_requests import MoveRequest
from service.api.schemas.game_requests import ChoiceRequest, HistoryRequest, NewGameRequest, ResignRequest
from service.api.views.games import summary_view
from service.game.agreement import is_left_waiting
from service.game.game import Action
from service.play import clock
from service.play.attempts import Effect
from service.play.worker_pool import LONG_GAME_MOVES

router = new_router("games", "/v1/games")

LARGEST_PAGE = 100

_SETTING_UP = (
    *("invalid_player_count", "duplicate_mark", "invalid_strategy", "invalid_position"),
    *("blocked", "too_many_challenges", "engine_locked", "not_a_member", "not_the_owner", "busy", *RETRYING),
)
_ACTING = (*CHANGING, *RETRYING, "not_a_player")
_PLAYING = (*_ACTING, "game_not_started", "game_over")
_REWINDING = (*_PLAYING, "undo_disabled", "proposal_open", "blocked")
_CHANGED = {200: ("The game after the change.", Game)}
_PROPOSED = {202: ("This game, whose `proposal` waits for the other players.", Game)}

HistoryBody = Annotated[
    HistoryRequest | None, Body(openapi_examples=examples(step=("One step", {}), far=("Leave two moves", {"to": 2})))
]

_NEW_GAMES = examples(
    classic=("You against the expert", {"difficulty": "expert"}),
    second=("An easy bot opens", {"mark": "O", "difficulty": "easy"}),
    gomoku=("Five in a row on 15×15", {"size": 15, "difficulty": "hard"}),
    friend=(
        "A friend by invite, with a clock",
        {"players": [{"name": "Ada"}, {"kind": "guest"}], "clock": {"seconds": 600}},
    ),
    three=(
        "Three players with their own marks",
        {
            "size": 6,
            "win_length": 4,
            "players": [{"mark": "🐱"}, {"difficulty": "medium"}, {"strategy": ["win", "fork", "center", "random"]}],
        },
    ),
    bots=("Two bots, moved by step", {"players": [{"difficulty": "hard"}, {"difficulty": "expert"}]}),
    puzzle=("A game with moves already played", {"moves": [0, 1, {"row": 2, "column": 2}, 2]}),
)
_MOVES = examples(cell=("By cell", {"cell": 4}), place=("By row and column", {"row": 2, "column": 0}))
_CHOICES = examples(mark=("Play as X", {"choice": "X"}), add=("Add two stones", {"choice": "add_two"}))


@router.post(
    "",
    **operation("Create a game", {201: ("The new game.", GameWithToken)}, (*WITH_SESSION, *WITH_BODY, *_SETTING_UP)),
)
async def create_game(
    request: HttpRequest,
    asker: AskerDep,
    body: Annotated[NewGameRequest | None, Body(openapi_examples=_NEW_GAMES)] = None,
) -> Response:
    """Without a session, this starts one: the answer has its `token` and sets it as a cookie.

    A bot that moves first has opened by the time the game is returned.
    """
    body = body or NewGameRequest()
    setup, players = body.setup(), body.wanted_players()
    moves = await run_by_size(request, body.wanted_moves, is_large=request.has_large_body)
    answer = await request.services.games.create(asker, setup, players, moves)
    return entry_reply(request, answer)


@router.post(
    "/{id}/moves",
    **operation(
        "Play a move",
        _CHANGED,
        (*_PLAYING, "not_your_turn", "off_board", "cell_taken", "illegal_move", "choice_required", "busy"),
    ),
)
async def play_move(
    request: HttpRequest, game_id: GameId, body: Annotated[MoveRequest, Body(openapi_examples=_MOVES)]
) -> Response:
    """The answer holds your move and the bots' replies. Whatever could have been redone is dropped."""
    target = await target_of(request, game_id)  # as a dependency, it would cost the busiest route 3% more
    return game_reply(await request.services.games.move(target, body.wanted(), body.seen_version))


@router.post(
    "/{id}/opening", **operation("Choose in the opening", _CHANGED, (*_PLAYING, "no_choice", "not_your_turn", "busy"))
)
async def choose_side(
    request: HttpRequest, target: TargetDep, body: Annotated[ChoiceRequest, Body(openapi_examples=_CHOICES)]
) -> Response:
    """In swap2, takes a mark, or leaves that to the other player after two more stones.

    If you take the other's mark, you two exchange your places in `players`. The answer holds a bot's reply.
    """
    return game_reply(await request.services.games.choose(target, body.choice))


@router.get(
    "/{id}", **operation("Read a game", {200: ("The game.", Game), 304: ("No change.", None)}, (*READING, "busy"))
)
async def get_game(request: HttpRequest, target: TargetDep) -> Response:
    """Anyone who has a game's id may read it."""
    answer = await request.services.games.read(target)
    reply = partial(run_by_size, request, partial(game_reply, answer), is_large=answer.game.played > LONG_GAME_MOVES)
    has_aged = is_left_waiting(answer.game, answer.reader, clock.now())  # which changes `can_abort`
    return await read_reply(request, answer.game, reply, is_personal=True, has_aged=has_aged)


@router.post("/{id}/undo", **operation("Undo", _CHANGED | _PROPOSED, (*_REWINDING, "nothing_to_undo")))
async def undo_move(request: HttpRequest, target: TargetDep, body: HistoryBody = None) -> Response:
    """Takes back your last move and all after it, also after a win or a draw. In a shared game, it proposes that."""
    return game_reply(await request.services.games.undo_or_redo(target, Action.UNDO, body.to if body else None))


@router.post("/{id}/redo", **operation("Redo", _CHANGED | _PROPOSED, (*_REWINDING, "nothing_to_redo")))
async def redo_move(request: HttpRequest, target: TargetDep, body: HistoryBody = None) -> Response:
    """Puts back the next undone move and the bots' replies as they were. In a shared game, it proposes that."""
    return game_reply(await request.services.games.undo_or_redo(target, Action.REDO, body.to if body else None))


@router.post(
    "/{id}/reset",
    **operation("Start over", _CHANGED, (*_ACTING, "undo_disabled", "game_shared", "game_over", "busy")),
)
async def reset_game(request: HttpRequest, target: TargetDep) -> Response:
    """The same game and players on an empty board, with no history."""
    return game_reply(await request.services.games.reset(target))


@router.post(
    "/{id}/step",
    **operation("Let a bot move", _CHANGED, (*_ACTING, "not_a_bot_game", "game_over", "busy")),
)
async def step_game(request: HttpRequest, target: TargetDep) -> Response:
    """Plays one move, or one stage of the opening, in a game of bots alone."""
    return game_reply(await request.services.games.step(target))


@router.post("/{id}/resign", **operation("Resign", _CHANGED, _PLAYING))
async def resign_game(
    request: HttpRequest,
    target: TargetDep,
    body: Annotated[ResignRequest | None, Body(openapi_examples=examples(next=("Your next seat", {})))] = None,
) -> Response:
    """Of two players the other wins; of more, nobody does. It cannot be undone."""
    return game_reply(await request.services.games.resign(target, body.mark if body else None))


@router.post(
    "/{id}/rematch",
    **operation(
        "Ask for a rematch",
        {201: ("The new game.", Game), 200: ("The rematch that already exists.", Game)} | _PROPOSED,
        (
            *_ACTING,
            "not_a_member",
            "game_not_started",
            "game_not_over",
            "game_over",
            "proposal_open",
            "blocked",
            "engine_locked",
            "busy",
        ),
    ),
)
async def rematch_game(request: HttpRequest, target: TargetDep) -> Response:
    """A new game of the same players, the first of them now last. In swap2, the other one places the first stones.

    In a shared game this proposes it, or accepts the rematch that another has proposed. The rematch of an
    organiser's game is the players' own: it has no organiser, tag or tournament.
    """
    answer = await request.services.games.rematch(target)
    return welcomed(request, answer, game_reply(answer)) if answer.effect is Effect.CREATED else game_reply(answer)


@router.get(
    "",
    **operation("List your games", {200: ("A page of games.", GameList)}, (*WITH_SESSION, "invalid_request", "busy")),
)
async def list_games(
    request: HttpRequest,
    worker: WorkerDep,
    credential: CredentialDep,
    wanted: FilterDep,
    limit: Annotated[int, Query(ge=1, le=LARGEST_PAGE, description="Games on a page.")] = 20,
    cursor: Annotated[str | None, Query(description="The `next_cursor` of the page before.")] = None,
) -> Response:
    """The games that this session created, joined or is challenged to, last created first. Without one, none."""
    before = None if cursor is None else number_in(cursor)
    page = await request.services.lists.page(credential, wanted, before, limit)
    next_cursor = None if page.next_before is None else cursor_of(page.next_before)
    views = (summary_view(game, page.reader) for game in page.games)
    return await worker.run(lambda: json_reply(GameList(games=list(views), next_cursor=next_cursor)))


@router.delete(
    "/{id}", **operation("Delete a game", {204: ("It is gone.", None)}, (*CHANGING, "not_the_creator", "game_shared"))
)
async def delete_game(request: HttpRequest, target: TargetDep) -> Response:
    """For the creator, while the game waits, or if no guest has joined it."""
    await request.services.games.delete(target)
    return Response(status_code=204)
