"""A run of puzzles in the terminal."""

import sys
from typing import Any

import httpx

from service.cli.api_client import Refused
from service.cli.failure import CommandFailed
from service.cli.remote import Remote
from service.cli.terminal.cells import Cells
from service.cli.terminal.connection import Connection, connect
from service.cli.terminal.keyboard import prepare_terminal, typed_lines
from service.cli.terminal.screen import Screen, Sight
from tictactoe.engine.puzzles.puzzle import MAX_WINS_IN, MIN_WINS_IN, Puzzle
from tictactoe.engine.puzzles.shipped import GRIDS
from tictactoe.errors import NotFound, OffBoard, Refusal, quoted
from tictactoe.rules.grid import Grid
from tictactoe.rules.marks import DEFAULT_MARKS
from tictactoe.rules.moves import WantedMove
from tictactoe.rules.position import Position

_SOLVED_FOR_A_LONGER_WIN = 3


def solve_in_terminal(puzzle_id: str | None, variant: str | None, wins_in: int | None, remote: Remote | None) -> None:
    prepare_terminal()
    screen = Screen()
    delay = "Waiting for the server." if remote else "Compiling the search: only the first puzzle has to wait for it."
    with connect(remote, lambda: screen.say(delay, "dim") if sys.stdin.isatty() else None) as connection:
        run = _Run(connection, screen, variant, wins_in)
        try:
            run.begin(Puzzle.claimed_by(puzzle_id.strip()).id if puzzle_id else "random" if wins_in else "daily")
        except (Refused, NotFound) as refusal:
            raise CommandFailed(str(refusal)) from None
        for line in typed_lines():
            try:
                run.obey(line)
            except (Refused, CommandFailed) as failure:
                if not sys.stdin.isatty():
                    raise CommandFailed(str(failure)) from None
                screen.say(str(failure), "yellow")


class _Run:
    """The streak counts the puzzles solved since the last failure, without those that needed a hint."""

    def __init__(self, connection: Connection, screen: Screen, variant: str | None, wins_in: int | None) -> None:
        self._connection, self._screen = connection, screen
        self._variant, self._wins_in = variant, wins_in
        self._streak = 0

    def begin(self, which: str) -> None:
        wins_in = self._wins_in or min(MIN_WINS_IN + self._streak // _SOLVED_FOR_A_LONGER_WIN, MAX_WINS_IN)
        query = httpx.QueryParams({"wins_in": wins_in} if which == "random" else {})
        if self._variant and which in ("random", "daily"):
            query = query.set("variant", self._variant)
        self._puzzle = puzzle = self._connection.call("GET", f"/v1/puzzles/{which}?{query}")
        if self._variant is None and puzzle["variant"] in GRIDS:
            self._variant = puzzle["variant"]
        self._grid = Grid(puzzle["rows"], puzzle["columns"], puzzle["win_length"], puzzle["variant"])
        self._cells = Cells(puzzle)
        self._played: list[int] = []
        self._is_over = self._had_a_hint = False
        self._screen.say(f"{'Puzzle of the day' if which == 'daily' else 'Puzzle'}: {puzzle['id']}", "dim")
        self._screen.say(self._help)
        self._draw()
        goal = f"{puzzle['win_length']} in a row"
        self._screen.say(f"You are {puzzle['turn']}. Get {goal} in {puzzle['wins_in']} moves.", "bold")

    def obey(self, line: str) -> None:
        if line == "next" or (self._is_over and not line):
            self._streak *= self._is_over
            self.begin("random")
        elif self._is_over:
            self._screen.say("This puzzle is over: type next or quit.", "yellow")
        elif line == "hint":
            cell = self._ask("solution", self._played)["solution"][len(self._played)]
            self._had_a_hint = True
            self._draw(advised=cell)
            self._screen.say(f"Hint: {self._cells.in_words(cell)}.", "green")
        elif line == "solution":
            self._fail("The solution", self._ask("solution", self._played)["solution"])
        elif line in ("", "help", "?"):
            self._screen.say(self._help)
        elif (cell := self._cell_in(line)) is not None:
            self._attempt(cell)

    @property
    def _help(self) -> str:
        return f"Type {self._cells.how_to_move}, or hint, solution, next or quit."

    @property
    def _position(self) -> Position:
        return Position.after(self._grid, 2, [*self._puzzle["moves"], *self._played])

    def _ask(self, action: str, moves: list[int]) -> Any:
        return self._connection.call("POST", f"/v1/puzzles/{self._puzzle['id']}/{action}", {"moves": moves})

    def _cell_in(self, line: str) -> int | None:
        """Says why, if it is no legal move."""
        try:
            if move := self._cells.move_in(line):
                cell = WantedMove(row=move.get("row"), column=move["column"], first_column=1).cell_on(self._position)
                self._position.require_legal(cell, lambda _, cell: self._cells.in_words(cell))
                return cell
            words = f"{quoted(line)} is neither a move nor a command: type help for those."
        except Refusal as refusal:
            words = self._cells.off_board if isinstance(refusal, OffBoard) else str(refusal)
        self._screen.say(words, "yellow")
        return None

    def _attempt(self, cell: int) -> None:
        verdict = self._ask("attempt", [*self._played, cell])
        if verdict["state"] == "failed":
            self._fail("That move does not win in time. The solution", verdict["solution"])
            return
        self._played.append(cell)
        if verdict["state"] == "solved":
            self._streak += not self._had_a_hint
            self._draw()
            self._end("Solved")
            return
        self._played.append(verdict["reply"])
        self._draw()
        left = self._puzzle["wins_in"] - len(self._played) // 2
        reply = f"{DEFAULT_MARKS[1 - self._position.turn]} plays {self._cells.in_words(verdict['reply'])}"
        self._screen.say(f"Right. {reply}. You have {left} move{'s' * (left > 1)} left.", "bold")

    def _fail(self, words: str, solution: list[int]) -> None:
        self._played, self._streak = solution, 0
        self._draw()
        moves = (
            f"{DEFAULT_MARKS[ply % 2]} {self._cells.in_words(cell)}"
            for ply, cell in enumerate(solution, start=len(self._puzzle["moves"]))
        )
        self._screen.say(f"{words}: {', '.join(moves)}.", "yellow")
        self._end("Not solved")

    def _end(self, words: str) -> None:
        self._is_over = True
        self._screen.say(f"{words}. Your streak is {self._streak}. Type next or quit.", "bold")

    def _draw(self, advised: int | None = None) -> None:
        position, columns = self._position, self._grid.columns
        marks = [DEFAULT_MARKS[owner - 1] if owner else None for owner in position.cells]
        board = [marks[start : start + columns] for start in range(0, len(marks), columns)]
        last = next(reversed([*self._puzzle["moves"], *self._played]), None)
        forbidden = () if position.is_over else position.forbidden_cells()
        sight = Sight(board, last, position.winning_cells, forbidden, advised)
        self._screen.draw(sight, with_names=self._cells.shows_names)
