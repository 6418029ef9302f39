"""The one table from an error to its problem document (RFC 9457)."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import orjson
from starlette.responses import Response

from service.api.schemas.answers import FieldError, Problem
from service.game.errors import RateLimited, VersionMismatch
from tictactoe.errors import InvalidRequest, Refusal

MEDIA_TYPE = "application/problem+json"


class InvalidJson(Refusal):
    code = "invalid_json"


class BodyTooLarge(Refusal):
    code = "body_too_large"


class UnsupportedMediaType(Refusal):
    code = "unsupported_media_type"


class ProblemKind(NamedTuple):
    status: int
    title: str


KINDS = {
    "invalid_json": ProblemKind(400, "The body is not JSON"),
    "session_required": ProblemKind(401, "A session is required"),
    "invalid_token": ProblemKind(401, "The token is unknown"),
    "not_a_player": ProblemKind(403, "You do not play in this game"),
    "not_the_creator": ProblemKind(403, "You did not create this game"),
    "not_the_organiser": ProblemKind(403, "You are not its organiser"),
    "not_a_member": ProblemKind(403, "You are no member of the club"),
    "not_the_owner": ProblemKind(403, "You do not own the club"),
    "invalid_link": ProblemKind(403, "The link is unknown, used or expired"),
    "engine_locked": ProblemKind(403, "The engine needs its key"),
    "invalid_invite": ProblemKind(403, "The invite is not for this game, tournament or club"),
    "blocked": ProblemKind(403, "That session does not take this from you"),
    "game_not_found": ProblemKind(404, "There is no such game"),
    "tournament_not_found": ProblemKind(404, "There is no such tournament"),
    "club_not_found": ProblemKind(404, "There is no such club"),
    "not_found": ProblemKind(404, "There is nothing at this address"),
    "method_not_allowed": ProblemKind(405, "The route does not take this method"),
    "cell_taken": ProblemKind(409, "The cell is taken"),
    "illegal_move": ProblemKind(409, "The variant does not allow the move"),
    "hints_disabled": ProblemKind(409, "This game allows no hints"),
    "not_your_turn": ProblemKind(409, "It is not your turn"),
    "choice_required": ProblemKind(409, "A choice is due, not a move"),
    "no_choice": ProblemKind(409, "That choice is not due"),
    "game_over": ProblemKind(409, "The game is over"),
    "game_not_over": ProblemKind(409, "The game is not over"),
    "game_not_started": ProblemKind(409, "The game waits for guests"),
    "nothing_to_undo": ProblemKind(409, "There is nothing to undo"),
    "nothing_to_redo": ProblemKind(409, "There is nothing to redo"),
    "undo_disabled": ProblemKind(409, "Moves are final in this game"),
    "not_a_bot_game": ProblemKind(409, "People play in this game"),
    "seat_taken": ProblemKind(409, "Another session has used the invite"),
    "already_seated": ProblemKind(409, "You have another seat in this game"),
    "game_shared": ProblemKind(409, "Others play in this game"),
    "proposal_open": ProblemKind(409, "Another proposal is open"),
    "no_proposal": ProblemKind(409, "That proposal is not open"),
    "draw_unavailable": ProblemKind(409, "A draw cannot be offered"),
    "abort_unavailable": ProblemKind(409, "The game cannot be aborted"),
    "too_many_challenges": ProblemKind(409, "Too many challenges are unanswered"),
    "name_taken": ProblemKind(409, "Another entrant or member has that name"),
    "tournament_closed": ProblemKind(409, "The tournament is past that"),
    "round_not_over": ProblemKind(409, "The round still has games to play"),
    "too_few_entrants": ProblemKind(409, "The tournament has too few entrants"),
    "conflict": ProblemKind(409, "Another change came first"),
    "version_mismatch": ProblemKind(412, "The game has moved on"),
    "body_too_large": ProblemKind(413, "The body is too large"),
    "unsupported_media_type": ProblemKind(415, "The body is not marked as JSON"),
    "off_board": ProblemKind(422, "The cell is off the board"),
    "invalid_player_count": ProblemKind(422, "There are too few or too many players"),
    "duplicate_mark": ProblemKind(422, "Two players have the same mark"),
    "invalid_strategy": ProblemKind(422, "The strategy is not valid"),
    "invalid_position": ProblemKind(422, "No game can lead to this position"),
    "invalid_record": ProblemKind(422, "The record cannot be read"),
    "idempotency_key_reused": ProblemKind(422, "The Idempotency-Key was used for another request"),
    "invalid_request": ProblemKind(422, "The request is not valid"),
    "rate_limited": ProblemKind(429, "There are too many requests"),
    "internal_error": ProblemKind(500, "The server failed"),
    "busy": ProblemKind(503, "The server is busy"),
    "storage_unavailable": ProblemKind(503, "The database cannot be used"),
}

_HEADERS_BY_STATUS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}


def problem(
    code: str, detail: str, *, headers: Mapping[str, str] | None = None, kind: ProblemKind | None = None, **extra: Any
) -> Response:
    status, title = kind or KINDS[code]
    document = Problem(type=f"urn:tictactoe:problem:{code}", title=title, status=status, detail=detail, code=code)
    all_headers = {"Cache-Control": "no-store", **_HEADERS_BY_STATUS.get(status, {}), **(headers or {})}
    return Response(orjson.dumps({**document, **extra}), status, all_headers, MEDIA_TYPE)


def problem_of(refusal: Refusal) -> Response:
    detail = str(refusal)
    if isinstance(refusal, InvalidRequest) and refusal.field:
        return problem(refusal.code, detail, errors=[FieldError(field=refusal.field, message=detail)], **refusal.extra)
    if isinstance(refusal, VersionMismatch):
        return problem(refusal.code, detail, headers={"ETag": f'"{refusal.version}"'})
    if isinstance(refusal, RateLimited):
        return problem(refusal.code, detail, headers={"Retry-After": str(refusal.seconds)})
    return problem(refusal.code, detail, **refusal.extra)
