"""The bodies of requests about a tournament."""

from dataclasses import replace
from datetime import datetime
from typing import Annotated, Self

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BeforeValidator,
    Field,
    StrictBool,
    StrictInt,
    StrictStr,
    model_validator,
)

from service.api.schemas import fields
from service.api.schemas.board_requests import Moves, wanted_moves
from service.api.schemas.game_requests import PairedGameRequest, Wait
from service.competition.rounds import Changes
from service.competition.tournament import DEFAULT_JOIN_SECONDS, MOST_ROUNDS, Openings, System, Terms
from service.game.game import Millis
from service.game.setup import Setup
from tictactoe.errors import InvalidPosition, InvalidRequest
from tictactoe.rules.marks import DEFAULT_MARKS, LONGEST_LABEL, checked_label
from tictactoe.rules.moves import imported
from tictactoe.rules.position import Position

_MOST_OPENINGS = 64
_LONGEST_OPENING = 32
_YEARS = range(2000, 3000)


def _text(value: object) -> object:
    """Pydantic would take a number for seconds since 1970."""
    if not isinstance(value, str) or "-" not in value[1:]:
        raise ValueError("must be a date and a time with its zone, such as 2030-01-31T14:00:00+01:00")
    return value


def _within_reach(moment: datetime) -> datetime:
    if moment.year not in _YEARS:
        raise ValueError(f"cannot be in the year {moment.year}")
    return moment


def _millis(moment: datetime | None) -> Millis | None:
    return None if moment is None else round(moment.timestamp() * 1000)


Start = Annotated[AwareDatetime, BeforeValidator(_text), AfterValidator(_within_reach)]
Rounds = Annotated[StrictInt, Field(ge=1, le=MOST_ROUNDS)]


class TournamentGameRequest(PairedGameRequest):
    """What is played. Every field is optional."""

    join_seconds: Wait | None = None
    """How long a game waits for each player to join, and for each first move. Default 120."""


class NewTournamentRequest(fields.RequestBody):
    name: Annotated[StrictStr, Field(json_schema_extra={"minLength": 1, "maxLength": LONGEST_LABEL})]
    system: Annotated[System, fields.ANY_CASE]
    rounds: Rounds | None = None
    """Required for a Swiss. A round robin has as many as it takes for all to meet."""
    games_per_pairing: Annotated[StrictInt, Field(ge=1, le=2)] | None = None
    """Default 2: one with each mark, one after the other."""
    auto_advance: StrictBool | None = None
    """Whether each round after the first starts by itself. Default true."""
    starts_at: Start | None = None
    """When the first round starts by itself, or as soon afterwards as two have entered."""
    game: TournamentGameRequest | None = None
    openings: Annotated[list[Moves], Field(max_length=_MOST_OPENINGS, fail_fast=True)] | None = None
    """The `moves` with which games begin, for each round in turn. Not if it is rated or swap2."""

    def changes(self) -> Changes:
        return {"auto_advance": self.auto_advance is not False, "starts_at": _millis(self.starts_at)}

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

    def checked_openings(self, setup: Setup) -> Openings:
        if self.openings and (setup.rated or setup.opening):
            kind = "A rated game" if setup.rated else "Swap2"
            raise InvalidRequest(f"{kind} starts from an empty board: leave openings out.", "openings")
        openings = []
        for index, given in enumerate(self.openings or ()):
            field = f"openings[{index}]"
            try:
                moves = wanted_moves(given, setup.grid)
                if len(moves) > _LONGEST_OPENING:
                    raise InvalidRequest(f"An opening has at most {_LONGEST_OPENING} moves.")
                cells = tuple(move.cell for move in imported(setup.grid, DEFAULT_MARKS[:2], moves).moves)
                if Position.after(setup.grid, 2, cells).is_over:
                    raise InvalidPosition("Its moves end the game: leave out the last.")
            except (InvalidPosition, InvalidRequest) as refusal:
                raise type(refusal)(f"Opening {index + 1} cannot be used. {refusal}", field) from None
            openings.append(cells)
        return tuple(openings)


class EntryRequest(fields.RequestBody):
    """One of `invite`, `session_id` and `level`. An entrant needs none to end a pause or to mend its name."""

    invite: Annotated[StrictStr, AfterValidator(str.strip)] | None = None
    """The tournament's `invite`, which enters you."""
    session_id: Annotated[StrictStr, AfterValidator(str.strip)] | None = None
    """For the organiser: the session to enter. If its name is taken, it gets a number."""
    level: fields.Level | None = None
    """For the organiser: enters a built-in bot of this level. Its games are never rated."""
    name: fields.Name | None = None
    """Unique in the tournament, whatever its letter case. Default: the session's."""

    @model_validator(mode="after")
    def _names_one_way_in(self) -> Self:
        if [self.invite, self.session_id, self.level].count(None) < 2:
            raise ValueError("takes only one of invite, session_id and level")
        return self


class TournamentChangeRequest(fields.RequestBody):
    auto_advance: StrictBool | None = None
    """False pauses the tournament after its present round, and true resumes it."""
    starts_at: Start | None = None
    """Until it has started. Null leaves the start to you."""
    rounds: Rounds | None = None
    """For a Swiss: no fewer than have begun."""

    def changes(self) -> Changes:
        changes: Changes = {}
        if self.auto_advance is not None:
            changes["auto_advance"] = self.auto_advance
        if "starts_at" in self.model_fields_set:
            changes["starts_at"] = _millis(self.starts_at)
        if self.rounds is not None:
            changes["rounds"] = self.rounds
        return changes
