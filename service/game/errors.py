"""One error class per cause. The message says what is wrong and how to mend it; `code` is what clients match on."""

from collections.abc import Mapping
from typing import Any, ClassVar

_LONGEST_ECHO = 40


def printable(text: str) -> str:
    """With escapes in place of whatever could break a line or steer a terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def excerpt(value: str | int) -> str:
    """A caller's text or number, made short and printable enough to stand in a message."""
    text = str(value)
    return printable(text[:_LONGEST_ECHO]) + ("…" if len(text) > _LONGEST_ECHO else "")


def quoted(text: str) -> str:
    return f"'{excerpt(text)}'"


class Refusal(Exception):
    """A request that is turned down, leaving everything as it was."""

    code: ClassVar[str]
    extra: Mapping[str, Any] = {}
    """More members for its problem document."""


class InvalidRequest(Refusal):
    code = "invalid_request"

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field


class InvalidPlayerCount(InvalidRequest):
    code = "invalid_player_count"


class DuplicateMark(InvalidRequest):
    code = "duplicate_mark"


class InvalidStrategy(InvalidRequest):
    code = "invalid_strategy"


class InvalidPosition(InvalidRequest):
    code = "invalid_position"


class InvalidRecord(InvalidRequest):
    code = "invalid_record"


class OffBoard(InvalidRequest):
    code = "off_board"


class CellTaken(Refusal):
    code = "cell_taken"


class IllegalMove(Refusal):
    code = "illegal_move"


class HintsDisabled(Refusal):
    code = "hints_disabled"


class EngineLocked(Refusal):
    code = "engine_locked"


class NotYourTurn(Refusal):
    code = "not_your_turn"


class ChoiceRequired(Refusal):
    code = "choice_required"


class NoChoice(Refusal):
    code = "no_choice"


class GameOver(Refusal):
    code = "game_over"


class GameNotOver(Refusal):
    code = "game_not_over"


class GameNotStarted(Refusal):
    code = "game_not_started"


class NothingToUndo(Refusal):
    code = "nothing_to_undo"


class NothingToRedo(Refusal):
    code = "nothing_to_redo"


class UndoDisabled(Refusal):
    code = "undo_disabled"


class NotABotGame(Refusal):
    code = "not_a_bot_game"


class SeatTaken(Refusal):
    code = "seat_taken"


class AlreadySeated(Refusal):
    code = "already_seated"


class GameShared(Refusal):
    code = "game_shared"


class ProposalOpen(Refusal):
    code = "proposal_open"


class NoProposal(Refusal):
    code = "no_proposal"


class TooManyChallenges(Refusal):
    code = "too_many_challenges"


class Blocked(Refusal):
    code = "blocked"


class DrawUnavailable(Refusal):
    code = "draw_unavailable"


class AbortUnavailable(Refusal):
    code = "abort_unavailable"


class TournamentNotFound(Refusal):
    code = "tournament_not_found"


class TournamentClosed(Refusal):
    code = "tournament_closed"


class NameTaken(Refusal):
    code = "name_taken"


class RoundNotOver(Refusal):
    code = "round_not_over"


class TooFewEntrants(Refusal):
    code = "too_few_entrants"


class IdempotencyKeyReused(Refusal):
    code = "idempotency_key_reused"


class SessionRequired(Refusal):
    code = "session_required"


class InvalidToken(Refusal):
    code = "invalid_token"


class NotAPlayer(Refusal):
    code = "not_a_player"


class NotTheCreator(Refusal):
    code = "not_the_creator"


class NotTheOrganiser(Refusal):
    code = "not_the_organiser"


class InvalidLink(Refusal):
    code = "invalid_link"


class InvalidInvite(Refusal):
    code = "invalid_invite"


class GameNotFound(Refusal):
    code = "game_not_found"


class NotFound(Refusal):
    code = "not_found"


class VersionMismatch(Refusal):
    code = "version_mismatch"

    def __init__(self, message: str, version: int) -> None:
        super().__init__(message)
        self.version = version


class Conflict(Refusal):
    code = "conflict"


class Busy(Refusal):
    code = "busy"


class StorageUnavailable(Refusal):
    code = "storage_unavailable"
