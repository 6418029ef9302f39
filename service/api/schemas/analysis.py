"""The shapes of the engine's answers."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from service.api.schemas.answers import Board, Standing
from tictactoe.engine import Judgement, Outcome, Verdict
from tictactoe.rules.strategy import Difficulty, Rule, Strategy

ProvenOutcome = Annotated[Outcome | None, Field(description="For the player to move, and only if it is proven.")]
Plies = Annotated[int | None, Field(description="Within how many moves, this one included, a win or loss is forced.")]
At = Annotated[str, Field(description="The cell's name, such as `h8`.")]


class CellAnalysis(TypedDict):
    cell: int
    row: int
    column: int
    at: At
    outcome: ProvenOutcome
    plies: Plies
    score: Annotated[float | None, Field(description="From -1 to 1; null if the cell was not examined.")]


class Analysis(Standing):
    board: Board
    outcome: ProvenOutcome
    plies: Plies
    best: Annotated[int | None, Field(description="The cell to play.")]
    best_at: Annotated[str | None, Field(description="Its name, such as `h8`.")]
    line: Annotated[tuple[int, ...], Field(description="The expected continuation, starting with `best`.")]
    line_at: Annotated[list[str], Field(description="The names of its cells.")]
    cells: Annotated[list[CellAnalysis], Field(description="Every legal cell, best first.")]
    depth: int | None
    nodes: int | None


class ReviewedMove(TypedDict):
    ply: Annotated[int, Field(description="From 1.")]
    mark: str
    cell: int
    at: At
    verdict: Annotated[Verdict | None, Field(description="Whether it made the outcome worse; null if not proven.")]
    best: Annotated[int, Field(description="The engine's cell. For a move with a `judgement`, another than `cell`.")]
    best_at: At
    score_before: Annotated[
        float, Field(description="For the mover, with the best move: -1 to 1, those only if proven.")
    ]
    score_after: Annotated[float, Field(description="The same with the move played.")]
    judgement: Annotated[
        Judgement | None,
        Field(
            description="`missed_win`: a win was proven before, and is not after. `mistake`: it threw away a lot. "
            "`inaccuracy`: it cost a little, or passed over a quicker win."
        ),
    ]
    certain: Annotated[bool, Field(description="Whether there is a `judgement`, and it is no guess.")]
    explanation: Annotated[str | None, Field(description="The judgement in words.")]
    refutation: Annotated[
        tuple[int, ...],
        Field(
            description="The cells of the best play after a move with a `judgement`, up to the winning move where that "
            "is proven. Empty for other moves."
        ),
    ]
    puzzle_id: Annotated[
        str | None,
        Field(description="Between two players: a win in 2 to 4 moves that was passed over."),
    ]


class Review(TypedDict):
    moves: list[ReviewedMove]
    turning_point: Annotated[
        int | None, Field(description="The `ply` of the costliest mistake or missed win of a player who did not win.")
    ]
    certain: Annotated[
        bool, Field(description="Whether the outcomes before and after the turning point are both proven, and differ.")
    ]
    plain_mistake: Annotated[
        int | None,
        Field(
            description="The first `ply` after the turning point at which that player left a threat to win within two "
            "moves, such as a four or an open three, that one move could have stopped."
        ),
    ]
    summary: Annotated[str, Field(description="Where the game was decided, in words.")]


class DifficultyInfo(TypedDict):
    name: Difficulty
    strategy: Strategy
    description: str


class RuleInfo(TypedDict):
    name: Rule
    description: str


class LevelInfo(TypedDict):
    level: int
    name: str
    description: str


class Difficulties(TypedDict):
    difficulties: list[DifficultyInfo]
    levels: list[LevelInfo]
    rules: list[RuleInfo]
