"""The refusals of games between sessions, a class for each cause. Those of the rules are in `tictactoe.errors`."""

import math

from tictactoe.errors import Refusal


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


class NotWelcome(InvalidToken):
    """The token is true, and its user is not one of this server's."""


class NotAPlayer(Refusal):
    code = "not_a_player"


class NotTheCreator(Refusal):
    code = "not_the_creator"


class NotTheOrganiser(Refusal):
    code = "not_the_organiser"


class NotAMember(Refusal):
    code = "not_a_member"


class NotTheOwner(Refusal):
    code = "not_the_owner"


class ClubNotFound(Refusal):
    code = "club_not_found"


class InvalidLink(Refusal):
    code = "invalid_link"


class InvalidInvite(Refusal):
    code = "invalid_invite"


class GameNotFound(Refusal):
    code = "game_not_found"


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


class RateLimited(Refusal):
    code = "rate_limited"

    def __init__(self, reason: str, seconds: float) -> None:
        self.seconds = math.ceil(seconds)
        super().__init__(f"{reason}: try again in {self.seconds} s.")
