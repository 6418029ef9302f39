"""Requests and answers about clubs."""

from typing import Annotated

from pydantic import AfterValidator, Field, StrictStr
from typing_extensions import TypedDict

from service.api.schemas import fields
from tictactoe.rules.marks import LONGEST_LABEL


class NewClubRequest(fields.RequestBody):
    name: Annotated[StrictStr, Field(json_schema_extra={"minLength": 1, "maxLength": LONGEST_LABEL})]


class MemberRequest(fields.RequestBody):
    invite: Annotated[StrictStr, AfterValidator(str.strip)] | None = None
    """A member needs none, and so changes their name."""
    name: fields.Name | None = None
    """Unique in the club. Default: the session's."""


class Member(TypedDict):
    session_id: str
    name: str | None


class Club(TypedDict):
    id: str
    name: str
    owner_id: str
    pool: Annotated[str, Field(description="For its games, matches, tournaments and leaderboard.")]
    invite: Annotated[str | None, Field(description="Only the owner sees it.")]
    members: Annotated[list[Member], Field(description="Oldest first; at most 1,000.")]


class ClubWithToken(Club):
    token: Annotated[str | None, Field(description="If this request started a session.")]


class ClubList(TypedDict):
    clubs: list[Club]
