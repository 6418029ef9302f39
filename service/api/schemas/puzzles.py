"""The requests and answers of puzzles."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from service.api.schemas import fields
from service.api.schemas.answers import Variant
from service.api.schemas.board_requests import Moves
from tictactoe.engine.puzzles.solver import State


class PuzzleMovesRequest(fields.RequestBody):
    moves: Moves
    """The play so far from the puzzle's position, with the replies: cells, names such as `h8`, or one string."""


class PuzzleSolutionRequest(fields.RequestBody):
    moves: Moves | None = None
    """The play so far, as in an attempt."""


class Puzzle(TypedDict):
    id: Annotated[str, Field(description="It holds the position, and stays valid in later releases.")]
    variant: Variant
    rows: int
    columns: int
    win_length: int
    moves: Annotated[tuple[int, ...], Field(description="The cells that lead to the position. X played the first.")]
    turn: Annotated[str, Field(description="The solver's mark, X or O.")]
    wins_in: Annotated[int, Field(description="The solver wins in this many moves of their own, and in no fewer.")]


class PuzzleAttempt(TypedDict):
    state: Annotated[State, Field(description="It is proven.")]
    reply: Annotated[int | None, Field(description="If on track, the cell that holds out longest.")]
    solution: Annotated[
        tuple[int, ...] | None,
        Field(description="If failed, a whole winning line from the puzzle's position, against the longest defence."),
    ]


class PuzzleSolution(TypedDict):
    solution: Annotated[
        tuple[int, ...],
        Field(
            description="A whole winning line from the puzzle's position. It keeps `moves` as far as they are right."
        ),
    ]
