"""The shapes of answers about tournaments."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from service.api.schemas.answers import Clock, Moment, OpeningName, Variant, one_of
from service.api.schemas.sessions import Results
from service.competition.tournament import Stage, System

TournamentStatus = Annotated[str, one_of("TournamentStatus", Stage)]
EntrantId = Annotated[str, Field(description="A session's id, or a made-up one for a bot or an erased session.")]


class TournamentGame(TypedDict):
    variant: Variant
    rows: int
    columns: int
    win_length: int
    opening: OpeningName
    clock: Clock | None
    move_seconds: int | None
    join_seconds: int | None
    rated: bool
    pool: Annotated[str | None, Field(description="Only the organiser and the entrants see it.")]


class TournamentOverview(TypedDict):
    id: str
    version: Annotated[int, Field(description="Grows with every change and every result. It is the ETag.")]
    name: str
    system: System
    status: TournamentStatus
    round: Annotated[int, Field(description="The latest that has started; 0 while it is open.")]
    rounds: Annotated[int, Field(description="It ends sooner if fewer than two remain.")]
    games_per_pairing: int
    auto_advance: bool
    starts_at: Moment | None
    game: TournamentGame
    invite: Annotated[str | None, Field(description="Lets anybody enter. Only the organiser sees it.")]
    entrant_count: int
    created_by_you: bool
    created_at: Moment


class PairingGame(TypedDict):
    id: str
    scores: Annotated[list[float] | None, Field(description="Once it is over: `first`'s, then `second`'s.")]
    void: Annotated[bool, Field(description="Whether it was struck out, and so is neither played nor lost.")]


class Pairing(TypedDict):
    round: int
    first: EntrantId
    second: Annotated[str | None, Field(description="Null for a bye. The other opens the first game.")]
    games: list[PairingGame]


class TournamentStanding(Results):
    rank: Annotated[int, Field(description="Equals share one.")]
    session_id: EntrantId
    name: str | None
    played: int
    points: float
    buchholz: Annotated[float, Field(description="The sum of the opponents' points, once for each pairing.")]
    sonneborn_berger: Annotated[float, Field(description="The sum of each score times that opponent's points.")]
    withdrawn: bool
    paused: Annotated[bool, Field(description="It missed a whole pairing, and sits out until it enters again.")]
    struck: Annotated[bool, Field(description="It left a round robin early, so its games count for nobody.")]
    level: Annotated[int | None, Field(description="A built-in bot's.")]


class Tournament(TournamentOverview):
    openings: list[list[int]]
    pairings: list[Pairing]
    standings: Annotated[list[TournamentStanding], Field(description="Best first.")]


class TournamentWithToken(Tournament):
    token: Annotated[str | None, Field(description="The token of the session that this request started, if it did.")]


class TournamentList(TypedDict):
    tournaments: list[TournamentOverview]
    next_cursor: Annotated[str | None, Field(description="Send it as `cursor` for the next page; null on the last.")]
