"""Shares a review's nodes among the positions of its game.

Every choice here depends on counts of nodes alone, so a review repeats unless the clock cuts it short.
"""

import time
from collections.abc import Callable, Sequence

from tictactoe.engine.analysis.findings import Findings
from tictactoe.engine.analysis.reports import Review
from tictactoe.engine.analysis.review import Reviewer
from tictactoe.engine.limits import Limit
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position

Examine = Callable[[Position, Limit, Sequence[int]], Findings]
Line = Callable[[Position, Limit, bool], tuple[int, ...]]
ShortWin = Callable[[Position, int, Limit], tuple[int, int] | None]
"""The searches behind `Reviewer.examine` and an `Explainer`, each within a limit."""

NODES_A_SECOND = 400_000
"""About half of what one core searches, so that the nodes run out before the time does."""

_FIRST_PASS, _SECOND_PASS = 0.25, 0.35
"""Shares of the nodes. The rest goes to the position before the turning point, in case that was lost already."""
_LONGEST_FIRST_PASS_SECONDS = 0.4
"""A busy pool may cut a review short, and by then every move should have had a look."""
_TIME_FOR_LINES = 0.1
_FEWEST_NODES = 1_000
_SET_UP_NODES, _SET_UP_NODES_A_MOVE = 600, 10
"""What the Python around one study costs, in the time of so many nodes."""
_LINE_NODES, _PROVEN_LINE_NODES, _SHORT_WIN_NODES = 2_000, 50_000, 20_000
_READING_NODES = 100
"""The same for reading the threats before one move, to which each cell of the board adds a node."""
_READING, _FEWEST_NODES_FOR_READING = 0.6, 75_000
"""The share of the nodes that reading may take, and what it may always take, which covers a full 15×15 board."""


class ReviewSearch:
    def __init__(
        self, examine: Examine, line: Line, short_win: ShortWin, is_interrupted: Callable[[], bool], deadline_ns: int
    ) -> None:
        self._examine, self._line, self._short_win, self._is_interrupted = examine, line, short_win, is_interrupted
        self._deadline = self._studies_end = deadline_ns
        self._nodes_left = 0
        self._last_look: dict[int, int] = {}

    def run(
        self, grid: Grid, player_count: int, cells: Sequence[int], winner: int | None, nodes: int, unjudged: int
    ) -> Review:
        start, reading = time.monotonic_ns(), _READING_NODES + grid.cell_count
        readable = int(max(nodes * _READING, _FEWEST_NODES_FOR_READING)) // reading
        unjudged = max(unjudged, len(cells) - readable)
        self._reviewer = reviewer = Reviewer(grid, player_count, cells, winner, unjudged)
        now = time.monotonic_ns()
        self._deadline -= (now - start) // 2  # judging the moves takes no longer than this
        self._studies_end = self._deadline - int((self._deadline - now) * _TIME_FOR_LINES)
        self._set_up_nodes = _SET_UP_NODES + _SET_UP_NODES_A_MOVE * len(cells)
        self._nodes_left = nodes = nodes - reading * (len(cells) - unjudged)

        first_pass = min(nodes * _FIRST_PASS, NODES_A_SECOND * _LONGEST_FIRST_PASS_SECONDS)
        self._look_at_every_move(nodes - int(first_pass))
        self._look_at_costly_moves(int(nodes * (1 - _FIRST_PASS - _SECOND_PASS)))
        self._question_the_turning_point()
        self._look_at_costly_moves(0)
        return reviewer.review(self)

    def _look_at_every_move(self, keep: int) -> None:
        """If the nodes run out, a long game's opening, where the least can be proven, goes without."""
        for ply in self._reviewer.open_plies():
            if not self._has_more_than(0):
                break
            self._look(ply, max((self._nodes_left - keep) // (ply + 1) - self._set_up_nodes, _FEWEST_NODES))

    def _look_at_costly_moves(self, keep: int) -> None:
        while self._has_more_than(keep):
            # A look that is shorter than the last one would only spoil its guess.
            worth = {
                ply: interest / self._last_look[ply]
                for ply, interest in self._reviewer.interest().items()
                if 2 * self._last_look.setdefault(ply, _FEWEST_NODES) <= self._nodes_left - keep
            }
            if not worth:
                break
            ply = max(worth, key=worth.__getitem__)
            self._look(ply, 2 * self._last_look[ply])

    def _question_the_turning_point(self) -> None:
        while (ply := self._reviewer.suspect()) in set(self._reviewer.open_plies()) and ply is not None:
            if not self._has_more_than(self._last_look.get(ply, 0)):
                break
            self._look(ply, self._nodes_left)

    def _has_more_than(self, nodes: int) -> bool:
        return self._nodes_left > nodes and not self._is_past(self._studies_end)

    def _is_past(self, deadline_ns: int) -> bool:
        return time.monotonic_ns() >= deadline_ns or self._is_interrupted()

    def _look(self, ply: int, nodes: int) -> None:
        def examine(position: Position, among: Sequence[int]) -> Findings:
            # Among three or more players, every look is two studies: of the move played, and of the others.
            limit = min(nodes if position.player_count == 2 else nodes // 2, self._nodes_left)
            found = self._examine(position, Limit(self._studies_end, max(limit, 1)), among)
            self._nodes_left -= found.nodes + self._set_up_nodes
            return found

        self._last_look[ply] = nodes
        self._reviewer.examine(ply, examine)

    def line(self, position: Position, *, proven: bool) -> tuple[int, ...]:
        if self._is_past(self._deadline):
            return ()
        return self._line(position, Limit(self._deadline, _PROVEN_LINE_NODES if proven else _LINE_NODES), proven)

    def short_win(self, position: Position, played: int) -> tuple[int, int] | None:
        if self._is_past(self._deadline):
            return None
        return self._short_win(position, played, Limit(self._deadline, _SHORT_WIN_NODES))
