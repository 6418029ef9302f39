"""The shape of the list of those who wait for a match."""

from typing_extensions import TypedDict

from service.api.schemas.answers import Clock


class MatchTerms(TypedDict):
    """A body for `POST /v1/matches`."""

    rows: int
    columns: int
    win_length: int
    variant: str
    opening: str | None
    clock: Clock | None
    move_seconds: int | None
    rated: bool
    pool: str | None


class WaitingMatch(TypedDict):
    terms: MatchTerms
    count: int


class WaitingMatches(TypedDict):
    waiting: list[WaitingMatch]
