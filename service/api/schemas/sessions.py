"""The shapes of answers about sessions."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from service.api.schemas.answers import Moment, Variant, one_of

SessionId = Annotated[str, Field(description="Public, and for good: others challenge the session by it.")]


class Session(TypedDict):
    token: Annotated[str, Field(description="Send it as `Authorization: Bearer <token>`. It is shown only once.")]
    id: SessionId
    name: str | None


class Results(TypedDict):
    won: int
    drawn: int
    lost: int


class Record(TypedDict):
    """Each game's first ending, or the ruling that replaced it."""

    people: Annotated[Results, Field(description="Games in which another session had a seat.")]
    bots: Results


class RatingFigures(TypedDict):
    rating: int
    deviation: Annotated[int, Field(description="The true strength is likely within twice this of `rating`.")]
    games: int
    provisional: Annotated[bool, Field(description="Whether the deviation is over 110.")]


class OwnRating(RatingFigures):
    variant: Variant
    rows: int
    columns: int
    win_length: int
    pool: str | None


class RankedPlayer(RatingFigures):
    rank: int
    session_id: SessionId
    name: str | None


class Leaderboard(TypedDict):
    players: Annotated[
        list[RankedPlayer], Field(description="Provisional ones last; by rating less twice the deviation.")
    ]
    you: Annotated[RankedPlayer | None, Field(description="The caller's own row, however far down.")]


class OwnClub(TypedDict):
    id: str
    name: str
    pool: str
    your_name: str | None


class Me(TypedDict):
    id: SessionId
    name: str | None
    user: Annotated[str | None, Field(description="Its `X-User`, or `oidc:` and a `sub`. Nobody else sees it.")]
    record: Record
    ratings: Annotated[list[OwnRating], Field(description="The 100 that you have played most.")]
    clubs: list[OwnClub]
    needs_you: Annotated[int, Field(description="How many games have `needs_you`.")]
    challenges: Annotated[str, one_of("Challengers", ["anyone", "nobody"]), Field(description="Who may challenge you.")]


class Block(TypedDict):
    session_id: SessionId
    name: str | None


class BlockList(TypedDict):
    blocks: Annotated[list[Block], Field(description="Oldest first; at most 1,000.")]


class Link(TypedDict):
    link: Annotated[str, Field(description="A secret: send it to `POST /v1/sessions` from the other device, once.")]
    expires_at: Moment


class Recovery(TypedDict):
    recovery: Annotated[str, Field(description="A secret for `POST /v1/sessions`. It is shown only once.")]


class Token(TypedDict):
    id: Annotated[str, Field(description="Names the token, and cannot stand in for it.")]
    created_at: Moment
    label: str | None
    current: Annotated[bool, Field(description="Whether this request came with it.")]


class TokenList(TypedDict):
    tokens: list[Token]


class Entrant(Results):
    session_id: SessionId
    name: str | None
    played: int
    points: Annotated[float, Field(description="1 for a win, and 0.5 for a draw.")]


class Standings(TypedDict):
    standings: Annotated[list[Entrant], Field(description="By points, then wins, then fewest losses.")]
    unfinished: Annotated[int, Field(description="How many of the games are waiting or in play.")]
