"""The answers of an import, and notes."""

from typing import Annotated

from pydantic import Field, StrictStr, model_validator
from typing_extensions import TypedDict

from service.api.schemas import fields
from service.api.schemas.answers import GameWithToken
from tictactoe.records.notes import LONGEST_COMMENT, MOST_LINES
from tictactoe.rules.grid import MAX_CELLS

_MOST_FIELDS = 100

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


class _LargeBody(fields.RequestBody):
    """Each fault is worded on the event loop, and a mebibyte can hold 300,000. So only the first few are looked for."""

    @model_validator(mode="before")
    @classmethod
    def _has_few_fields(cls, given: object) -> object:
        if isinstance(given, dict) and len(given) > _MOST_FIELDS:
            raise ValueError(f"cannot have {len(given):,} fields")
        return given


class Line(_LargeBody):
    moves: Annotated[list[fields.Index], Field(max_length=MAX_CELLS)]
    """Cells, from the empty board."""
    comment: Annotated[StrictStr, Field(max_length=LONGEST_COMMENT)] | None = None
    """On the position after them."""


class Notes(_LargeBody):
    lines: Annotated[list[Line], Field(max_length=MOST_LINES, fail_fast=True)]
