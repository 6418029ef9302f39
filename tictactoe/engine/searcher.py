"""One thread's searcher: a move, an analysis or a review, each within its time."""

import threading
import time
from collections.abc import Sequence

from tictactoe.engine.analysis.findings import LOST, Findings
from tictactoe.engine.analysis.proven_line import proven_line
from tictactoe.engine.analysis.reports import Analysis, Outcome, Review, Unfinished
from tictactoe.engine.analysis.review_search import NODES_A_SECOND, ReviewSearch
from tictactoe.engine.analysis.study import Study
from tictactoe.engine.bots.randomness import luck_of
from tictactoe.engine.compiled.evaluation.network_weights import released_network
from tictactoe.engine.compiled.loading import prepared_state
from tictactoe.engine.compiled.state import MAX_GENERATION
from tictactoe.engine.general.advisor import Advisor
from tictactoe.engine.general.plain_search import PlainSearch
from tictactoe.engine.general.search import Search
from tictactoe.engine.limits import GRACE_NS, SHARE_FOR_THE_LINE, UNLIMITED, Limit, deadline_in, part_way_to
from tictactoe.engine.puzzles.solver import Solver
from tictactoe.engine.ultimate.search import UltimateSearch
from tictactoe.engine.variants import TUNED, is_taught
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position
from tictactoe.rules.variants import VARIANTS

_NODES_PER_LINE_MOVE = 50_000
_LONGEST_DRAWN_LINE = 16
_MOST_NODES_FOR_A_LINE = 2_000_000


class Searcher:
    """Each method stops at `seconds` (None for no clock) or at `nodes` a position, whichever comes first."""

    def __init__(self, abandoned: threading.Event | None = None, *, has_book: bool = True) -> None:
        """Compiles the search if the cache lacks it. Setting the event ends that with an error."""
        self._state = prepared_state(released_network(), abandoned)
        self._state.has_book = has_book
        self._ultimate: UltimateSearch | None = None
        self._state.table[:] = 0  # the first touch of each page is slow, and should not count against a search

    @property
    def interrupted(self) -> bool:
        return bool(self._state.interrupted)

    @interrupted.setter
    def interrupted(self, value: bool) -> None:
        self._state.interrupted = value

    def advisor(self, grid: Grid) -> Advisor:
        """For a variant that the searches of k in a row were not taught."""
        return Advisor(self.search_for(grid), lambda: self.interrupted)

    def search_for(self, grid: Grid) -> Search:
        if type(VARIANTS[grid.variant]) not in TUNED:
            return PlainSearch(lambda: self.interrupted)
        self._ultimate = self._ultimate or UltimateSearch(self._state, self._forget)
        return self._ultimate

    def choose(self, position: Position, luck: int, seconds: float | None, nodes: int | None = None) -> int:
        self._forget()
        return Study(self._state, position, luck, Limit(deadline_in(seconds), nodes or UNLIMITED)).choose()

    def solve(self, position: Position, seconds: float | None, nodes: int = UNLIMITED) -> Findings:
        """Proves the position's own outcome, and spends nothing on its other cells."""
        self._forget()
        study = Study(self._state, position, 0, Limit(deadline_in(seconds), nodes))
        study.settle()
        return study.findings()

    def analyse(self, position: Position, seed: int, seconds: float | None, nodes: int = UNLIMITED) -> Analysis:
        """A win or a loss is reported only with its whole line, which may take a little time beyond `seconds`."""
        if not is_taught(position.grid):
            return self.advisor(position.grid).analyse(position, seed, seconds, nodes)
        self._forget()
        deadline = deadline_in(seconds)
        limit = Limit(part_way_to(deadline, 1 - SHARE_FOR_THE_LINE), nodes)
        for_the_line = Limit(deadline + GRACE_NS, _MOST_NODES_FOR_A_LINE)
        study = Study(self._state, position, luck_of(seed, 0, position.ply), limit)
        study.settle()
        # The line comes before the other cells, whose searches would overwrite the proof and use up the time.
        first = study.findings()
        line = proven_line(self._state, position, first, for_the_line) if first.plies else ()
        study.settle_other_cells()
        found = study.findings()
        if found.plies and (not line or (found.best, found.plies) != (first.best, first.plies)):
            if better := proven_line(self._state, position, found, for_the_line):
                return found.analysis(better)
            found = first if line else found.without_its_outcome()
        if found.bounds.outcome is Outcome.DRAW:
            line = self._play_out(position, found, seed, Limit(deadline, _NODES_PER_LINE_MOVE))
        return found.analysis(line or tuple(study.expected_line(found.best)))

    def review(
        self,
        grid: Grid,
        player_count: int,
        cells: Sequence[int],
        winner: int | None,
        seed: int,
        seconds: float | None,
        nodes: int | None = None,
        unjudged: int = 0,
    ) -> Review:
        """Here `nodes` are for the whole game, and by default as many as suit the time."""
        if not is_taught(grid):
            return self.advisor(grid).review(grid, cells, winner, seed, seconds, nodes, unjudged)

        def new_study(position: Position, limit: Limit, among: Sequence[int] | None) -> Study:
            if player_count > 2:
                self._forget()  # a paranoid search's scores hold for one player only
            return Study(self._state, position, luck_of(seed, 0, position.ply), limit, among)

        def examine(position: Position, limit: Limit, among: Sequence[int]) -> Findings:
            study = new_study(position, limit, among)
            study.settle(quickest=False)
            return study.findings()

        def line(position: Position, limit: Limit, proven: bool) -> tuple[int, ...]:
            study = new_study(position, limit, None)
            study.settle(quickest=proven)
            found = study.findings()
            if found.bounds.outcome is not None:
                return self._play_out(position, found, seed, limit)
            return () if proven else tuple(study.expected_line())

        def short_win(position: Position, played: int, limit: Limit) -> tuple[int, int] | None:
            try:
                solver = Solver(lambda position: new_study(position, limit, None))
                found = solver.quickest_win(position)
                if found and found[0] != played and solver.longest_defence(position.play(played), found[1] - 1) is None:
                    return found
                return None
            except Unfinished:
                return None

        self._forget()
        search = ReviewSearch(examine, line, short_win, lambda: self.interrupted, deadline_in(seconds))
        nodes = int((seconds or 0) * NODES_A_SECOND) if nodes is None else nodes
        return search.run(grid, player_count, cells, winner, nodes, unjudged)

    def solver(self, seconds: float | None, nodes: int = UNLIMITED) -> Solver:
        """It may be used until this searcher is asked for anything else."""
        self._forget()
        limit = Limit(deadline_in(seconds), nodes)
        return Solver(lambda position: Study(self._state, position, 0, limit))

    def _play_out(self, position: Position, found: Findings, seed: int, limit: Limit) -> tuple[int, ...]:
        """The whole line of a win or loss, or none. That of a draw goes as far as the limit allows."""
        if found.plies:
            return proven_line(self._state, position, found, limit._replace(nodes=_MOST_NODES_FOR_A_LINE))
        line = [found.best]
        while len(line) < _LONGEST_DRAWN_LINE and not (position := position.play(line[-1])).is_over:
            if time.monotonic_ns() >= limit.deadline_ns or self.interrupted:
                break
            study = Study(self._state, position, luck_of(seed, 0, position.ply), limit)
            study.settle(only_the_move=True)
            if study.findings().bounds.floor == LOST and not study.is_forced():
                break
            line.append(study.best())
        return tuple(line)

    def _forget(self) -> None:
        if self._state.generation == MAX_GENERATION:
            self._state.table[:] = self._state.generation = 0
        self._state.generation += 1
