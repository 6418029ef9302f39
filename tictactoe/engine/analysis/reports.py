"""What the engine answers. An outcome or a verdict is always proven, and so is a score of 1 or -1."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto


class Unfinished(Exception):
    """The limit came before the answer to an exact question."""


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


class Judgement(StrEnum):
    MISSED_WIN = "missed_win"
    MISTAKE = "mistake"
    INACCURACY = "inaccuracy"


class Fault(Enum):
    """What can be seen on the board to be wrong with a move."""

    PASSED_OVER_A_WIN = auto()
    LOST_AT_ONCE = auto()
    LEFT_A_LINE = auto()
    OPENED_A_CELL = auto()
    LEFT_A_FORK = auto()
    ALLOWED_A_FORK = auto()


@dataclass(frozen=True)
class MoveReview:
    verdict: Verdict | None
    best: int
    score_before: float
    score_after: float
    judgement: Judgement | None = None
    fault: Fault | None = None
    is_exact: bool = False
    """Whether both scores are proven outcomes, so that a score of 0 is a draw."""
    refutation: tuple[int, ...] = ()
    """The best play after a judged move. After a score of 1 or -1, it is part of the proof."""
    missed_win_in: int | None = None
    """The fewest moves of its own in which the player could have won, if it passed over a win that is short."""

    @property
    def is_certain(self) -> bool:
        """Whether its judgement rests on a proof or on a threat that the board shows, and not on a guess."""
        if self.judgement is Judgement.INACCURACY:
            return self.score_after == 1
        return self.judgement is not None and bool(self.fault or self.missed_win_in or self.verdict is Verdict.BLUNDER)


@dataclass(frozen=True)
class Review:
    moves: tuple[MoveReview, ...]
    turning_point: int | None
    """A ply, from 1, as the others are."""
    losing_move: int | None = None
    """The move from which that player never recovered, if they lost on the board. Often it is the turning point."""
    plain_mistake: int | None = None
    unjudged: int = 0
    """How many moves at the start were not looked at: an opening's or set-up stones, or those of too long a game."""

    @property
    def is_certain(self) -> bool:
        return self.turning_point is not None and self.moves[self.turning_point - 1].is_exact
