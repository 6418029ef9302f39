"""What the engine answers. An outcome or a verdict is always proven; a guess is only ever a `score` or a `best`."""

from dataclasses import dataclass
from enum import StrEnum


class Outcome(StrEnum):
    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"


class Verdict(StrEnum):
    GOOD = "good"
    BLUNDER = "blunder"


@dataclass(frozen=True)
class CellAnalysis:
    cell: int
    outcome: Outcome | None
    plies: int | None
    score: float | None


@dataclass(frozen=True)
class Analysis:
    outcome: Outcome | None
    plies: int | None
    best: int
    line: tuple[int, ...]
    cells: tuple[CellAnalysis, ...]
    depth: int
    nodes: int


@dataclass(frozen=True)
class MoveReview:
    verdict: Verdict | None
    best: int
