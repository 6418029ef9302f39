"""The kinds of field that several requests share."""

from datetime import date
from enum import StrEnum
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StrictInt, StrictStr

from service.game.setup import Kind
from tictactoe.rules.grid import MAX_SIDE, MIN_SIDE
from tictactoe.rules.marks import LONGEST_MARK, LONGEST_NAME
from tictactoe.rules.standing import Status
from tictactoe.rules.strategy import MAX_LEVEL, MAX_SEED, MAX_THINK_MS, MIN_LEVEL, MIN_THINK_MS, Difficulty, Rule
from tictactoe.rules.swap2 import Opening
from tictactoe.rules.variants import VARIANTS


class RequestBody(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)


class Side(StrEnum):
    X = "X"
    O = "O"  # noqa: E741


def _lower_case(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _upper_case(value: Any) -> Any:
    return value.strip().upper() if isinstance(value, str) else value


ANY_CASE = BeforeValidator(_lower_case)

AnyCaseDifficulty = Annotated[Difficulty, ANY_CASE]
AnyCaseKind = Annotated[Kind, ANY_CASE]
AnyCaseOpening = Annotated[Opening, ANY_CASE]
AnyCaseRule = Annotated[Rule, ANY_CASE]
AnyCaseStatus = Annotated[Status, ANY_CASE]
AnyCaseSide = Annotated[Side, BeforeValidator(_upper_case)]

Day = Annotated[date, BeforeValidator(date.fromisoformat)]  # pydantic would take a number for a time stamp
Length = Annotated[StrictInt, Field(ge=MIN_SIDE, le=MAX_SIDE)]
ThinkMs = Annotated[StrictInt, Field(ge=MIN_THINK_MS, le=MAX_THINK_MS)]
Seed = Annotated[StrictInt, Field(ge=0, le=MAX_SEED)]
Level = Annotated[StrictInt, Field(ge=MIN_LEVEL, le=MAX_LEVEL)]
Rules = Annotated[list[AnyCaseRule], Field(min_length=1, max_length=len(Rule))]

# The rules of the game check these limits, and say more about a breach than a schema could.
Index = Annotated[StrictInt, Field(json_schema_extra={"minimum": 0})]
VariantName = Annotated[StrictStr, Field(json_schema_extra={"enum": list(VARIANTS)})]
Mark = Annotated[StrictStr, Field(json_schema_extra={"minLength": 1, "maxLength": LONGEST_MARK})]
Name = Annotated[StrictStr, Field(json_schema_extra={"maxLength": LONGEST_NAME})]
