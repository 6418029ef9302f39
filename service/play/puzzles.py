"""Finding a puzzle by its id, and judging attempts at it. Nothing here is stored."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from service.engine import Engine
from tictactoe.engine.puzzles.puzzle import Puzzle, no_puzzle
from tictactoe.engine.puzzles.shipped import shipped
from tictactoe.engine.puzzles.solver import Attempt, Solver
from tictactoe.errors import InvalidPosition, InvalidRequest
from tictactoe.rules.marks import DEFAULT_MARKS
from tictactoe.rules.moves import WantedMove, imported

Result = TypeVar("Result")

MARKS = DEFAULT_MARKS[:2]

_LONGEST_SECONDS = 2.0
_USUAL_SECONDS = 0.05
"""What the pool may expect of a shipped puzzle, all of which were chosen for their short proofs."""


class Puzzles:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    async def get(self, puzzle_id: str, require_engine_key: Callable[[], None]) -> Puzzle:
        """An id that is not shipped can hold any position, such as that of a game in play. So it counts as advice."""
        if puzzle := shipped().get(puzzle_id):
            return puzzle
        claimed = Puzzle.claimed_by(puzzle_id)
        require_engine_key()
        if not await self._solve(claimed, lambda solver: solver.is_puzzle(claimed)):
            raise no_puzzle(puzzle_id)
        return claimed

    async def attempt(self, puzzle: Puzzle, moves: Sequence[WantedMove]) -> Attempt:
        cells = _checked(puzzle, moves)
        if len(cells) % 2 == 0:
            raise InvalidRequest(
                f"'moves' must end with a move of yours, so their number is odd, not {len(cells)}: send your moves and "
                "the replies between them, without the moves that lead to the puzzle.",
                "moves",
            )
        return await self._solve(puzzle, lambda solver: solver.judge(puzzle, cells))

    async def solution(self, puzzle: Puzzle, moves: Sequence[WantedMove]) -> tuple[int, ...]:
        cells = _checked(puzzle, moves)
        return await self._solve(puzzle, lambda solver: solver.solution(puzzle, cells))

    async def _solve(self, puzzle: Puzzle, question: Callable[[Solver], Result]) -> Result:
        expected = _USUAL_SECONDS if puzzle.id in shipped() else _LONGEST_SECONDS
        return await self._engine.solve(question, seconds=_LONGEST_SECONDS, expected_seconds=expected)


def _checked(puzzle: Puzzle, moves: Sequence[WantedMove]) -> list[int]:
    most = 2 * puzzle.wins_in - 1
    cells = [move.cell for move in imported(puzzle.grid, MARKS, moves[:most], puzzle.position).moves]
    if len(moves) > most:
        raise InvalidPosition(
            f"Move {most + 1} (moves[{most}]) comes after the end: a win in {puzzle.wins_in} has at most {most} moves, "
            "with the replies.",
            f"moves[{most}]",
        )
    return cells
