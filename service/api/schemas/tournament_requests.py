"""The bodies of requests about a tournament."""

from dataclasses import replace
from typing import Annotated, Self

from pydantic import AfterValidator, Field, StrictBool, StrictInt, StrictStr, model_validator

from service.api.schemas import fields
from service.api.schemas.game_requests import PairedGameRequest, Wait
from service.competition.tournament import DEFAULT_JOIN_SECONDS, MOST_ROUNDS, System, Terms
from tictactoe.errors import InvalidRequest
from tictactoe.rules.marks import LONGEST_LABEL, checked_label


class TournamentGameRequest(PairedGameRequest):
    """What is played. Every field is optional."""

    join_seconds: Wait | None = None
    """How long a game waits for each player to join, and for each first move. Default 120."""


class NewTournamentRequest(fields.RequestBody):
    name: Annotated[StrictStr, Field(json_schema_extra={"minLength": 1, "maxLength": LONGEST_LABEL})]
    system: Annotated[System, fields.ANY_CASE]
    rounds: Annotated[StrictInt, Field(ge=1, le=MOST_ROUNDS)] | None = None
    """Required for a Swiss. A round robin has as many as it takes for all to meet."""
    games_per_pairing: Annotated[StrictInt, Field(ge=1, le=2)] | None = None
    """Default 2: one with each mark, one after the other."""
    auto_advance: StrictBool | None = None
    """Whether each round after the first starts by itself. Default true."""
    game: TournamentGameRequest | None = None

    def terms(self) -> Terms:
        if not (name := checked_label(self.name, "name")):
            raise InvalidRequest("A tournament's name cannot be blank.", "name")
        if self.system is System.SWISS and self.rounds is None:
            raise InvalidRequest(f"A Swiss needs its number of rounds, from 1 to {MOST_ROUNDS}.", "rounds")
        if self.system is System.ROUND_ROBIN and self.rounds is not None:
            raise InvalidRequest("A round robin has as many rounds as its entrants need: leave rounds out.", "rounds")
        game = self.game or TournamentGameRequest()
        setup = replace(game.setup(), join_seconds=game.join_seconds or DEFAULT_JOIN_SECONDS)
        return Terms(name, self.system, self.rounds, self.games_per_pairing or 2, setup)


class EntryRequest(fields.RequestBody):
    """Either `invite` or `session_id`."""

    invite: Annotated[StrictStr, AfterValidator(str.strip)] | None = None
    """The tournament's `invite`, which enters you."""
    session_id: Annotated[StrictStr, AfterValidator(str.strip)] | None = None
    """For the organiser: the session to enter. If its name is taken, it gets a number."""
    name: fields.Name | None = None
    """Unique in the tournament, whatever its letter case. Default: the session's."""

    @model_validator(mode="after")
    def _names_one_way_in(self) -> Self:
        if (self.invite is None) == (self.session_id is None):
            raise ValueError("needs either invite or, from the organiser, session_id")
        return self


class TournamentChangeRequest(fields.RequestBody):
    auto_advance: StrictBool | None = None
    """False pauses the tournament after its present round, and true resumes it."""
