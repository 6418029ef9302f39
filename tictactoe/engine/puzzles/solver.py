"""Exact answers about a puzzle. Each is proven, or else `Unfinished` is raised."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from tictactoe.engine.analysis.threats import Threats
from tictactoe.engine.puzzles.puzzle import MAX_WINS_IN, Puzzle
from tictactoe.rules.position import Position

if TYPE_CHECKING:  # a server listens before it has loaded the search
    from tictactoe.engine.analysis.study import Study


class State(StrEnum):
    SOLVED = "solved"
    ON_TRACK = "on_track"
    FAILED = "failed"


class Attempt(NamedTuple):
    state: State
    reply: int | None = None
    solution: tuple[int, ...] | None = None


class Solver:
    """Moves are counted as a puzzle counts them: only the winner's."""

    def __init__(self, study: Callable[[Position], "Study"]) -> None:
        self._study = study

    def quickest_win(self, position: Position, most: int = MAX_WINS_IN) -> tuple[int, int] | None:
        """The cell that wins soonest for the player to move, and in how many moves; None if it takes over `most`."""
        study = self._study(position)
        for moves in range(1, most + 1):
            if (cell := study.cell_that_wins(2 * moves - 1)) is not None:
                return cell, moves
        return None

    def longest_defence(self, position: Position, moves: int) -> int | None:
        """The reply that puts off the rival's win for longest; None if the rival has no win within so many moves."""
        if position.is_over or not moves:
            return None
        study = self._study(position)
        if study.cell_that_survives(2 * moves) is not None:
            return None
        for fewer in reversed(range(1, moves)):
            if (cell := study.cell_that_survives(2 * fewer)) is not None:
                return cell
        return next(iter(Threats(position).blocks), study.best())

    def is_puzzle(self, puzzle: Puzzle) -> bool:
        found = self.quickest_win(puzzle.position, puzzle.wins_in)
        return found is not None and found[1] == puzzle.wins_in

    def judge(self, puzzle: Puzzle, cells: Sequence[int]) -> Attempt:
        """The cells must be legal, and end with a move of the solver's."""
        right, reply = self._right_part(puzzle, cells)
        if right < len(cells):
            return Attempt(State.FAILED, solution=self.solution(puzzle))
        return Attempt(State.SOLVED) if reply is None else Attempt(State.ON_TRACK, reply)

    def solution(self, puzzle: Puzzle, cells: Sequence[int] = ()) -> tuple[int, ...]:
        """A whole winning line that starts with as many of the cells as are right, and goes on with the best play."""
        line = list(cells[: self._right_part(puzzle, cells)[0]])
        while not (position := Position.after(puzzle.grid, 2, [*puzzle.moves, *line])).is_over:
            moves_left = puzzle.wins_in - (len(line) + 1) // 2
            if len(line) % 2:
                cell = self.longest_defence(position, moves_left)
            else:
                cell, _ = self.quickest_win(position, moves_left) or (None, None)
            assert cell is not None, "the win was proven"
            line.append(cell)
        return tuple(line)

    def _right_part(self, puzzle: Puzzle, cells: Sequence[int]) -> tuple[int, int | None]:
        """How many cells come before the first wrong move, and the longest defence to the solver's last right one."""
        position, reply = puzzle.position, None
        for index, cell in enumerate(cells):
            position = position.play(cell)
            if index % 2 == 0:
                reply = self.longest_defence(position, puzzle.wins_in - index // 2 - 1)
                if reply is None and not position.winning_cells:
                    return index, None
        return len(cells), reply
