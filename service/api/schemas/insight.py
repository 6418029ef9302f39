"""The shapes of the engine's answers."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from service.api.schemas.answers import Standing
from service.engine import Outcome, Verdict
from service.game.strategy import Difficulty, Rule, Strategy

ProvenOutcome = Annotated[Outcome | None, Field(description="For the player to move, and only if it is proven.")]
Plies = Annotated[int | None, Field(description="Within how many moves, this one included, a win or loss is forced.")]


class CellAnalysis(TypedDict):
    cell: int
    row: int
    column: int
    outcome: ProvenOutcome
    plies: Plies
    score: Annotated[float | None, Field(description="From -1 to 1; null if the cell was not examined.")]


class Analysis(Standing):
    outcome: ProvenOutcome
    plies: Plies
    best: Annotated[int | None, Field(description="The cell to play.")]
    line: Annotated[tuple[int, ...], Field(description="The expected continuation, starting with `best`.")]
    cells: Annotated[list[CellAnalysis], Field(description="Every empty cell, best first.")]
    depth: int | None
    nodes: int | None


class ReviewedMove(TypedDict):
    ply: Annotated[int, Field(description="From 1.")]
    mark: str
    cell: int
    verdict: Annotated[Verdict | None, Field(description="Whether it made the outcome worse; null if not proven.")]
    best: Annotated[int, Field(description="The engine's cell.")]


class Review(TypedDict):
    moves: list[ReviewedMove]


class DifficultyInfo(TypedDict):
    name: Difficulty
    strategy: Strategy
    description: str


class RuleInfo(TypedDict):
    name: Rule
    description: str


class Difficulties(TypedDict):
    difficulties: list[DifficultyInfo]
    rules: list[RuleInfo]
