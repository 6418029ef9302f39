"""The answers of an import, and notes."""

from typing import Annotated

from pydantic import Field, StrictStr
from typing_extensions import TypedDict

from service.api.schemas import fields
from service.api.schemas.answers import GameWithToken
from tictactoe.records.notes import LONGEST_COMMENT, MOST_LINES
from tictactoe.rules.grid import MAX_CELLS

Dropped = Annotated[list[str], Field(description="What the file had and the server did not keep, such as `KM`.")]


class ImportedGame(GameWithToken):
    dropped: Dropped


class SkippedGame(TypedDict):
    number: Annotated[int, Field(description="In the file, from 1.")]
    detail: str
    duplicate_of: Annotated[str | None, Field(description="The game that an earlier import made of it.")]


class ImportedGames(TypedDict):
    imported: list[str]
    skipped: list[SkippedGame]
    dropped: Dropped
    token: Annotated[str | None, Field(description="Of the session that this request started, if it did.")]


class Line(fields.RequestBody):
    moves: Annotated[list[fields.Index], Field(max_length=MAX_CELLS)]
    """Cells, from the empty board."""
    comment: Annotated[StrictStr, Field(max_length=LONGEST_COMMENT)] | None = None
    """On the position after them."""


class Notes(fields.RequestBody):
    lines: Annotated[list[Line], Field(max_length=MOST_LINES)]
