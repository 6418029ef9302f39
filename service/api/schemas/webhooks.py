"""The events that are posted to the operator's webhook."""

from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from service.api.schemas.answers import Moment
from tictactoe.rules.standing import EndReason


class EventSession(TypedDict):
    session_id: Annotated[str | None, Field(description="Null for a bot, an empty seat or an erased session.")]
    user: str | None


class GameNeed(EventSession):
    game_id: str
    version: int


class EventPlayer(EventSession):
    mark: str


class GameEnding(TypedDict):
    game_id: str
    version: int
    end_reason: EndReason
    winner: str | None
    players: list[EventPlayer]


class TournamentRound(TypedDict):
    tournament_id: str
    round: int


class GameNeedsYou(TypedDict):
    """A game has begun to need a session's move, consent or answer to a challenge."""

    type: Literal["game.needs_you"]
    timestamp: Moment
    data: GameNeed


class GameFinished(TypedDict):
    """A game with several sessions has ended, or its ending has been overruled."""

    type: Literal["game.finished"]
    timestamp: Moment
    data: GameEnding


class TournamentEvent(TypedDict):
    """A tournament has started a round, or has finished."""

    type: Literal["tournament.round_started", "tournament.finished"]
    timestamp: Moment
    data: TournamentRound


EVENTS: dict[str, type] = {
    "game.needs_you": GameNeedsYou,
    "game.finished": GameFinished,
    "tournament.round_started": TournamentEvent,
    "tournament.finished": TournamentEvent,
}
