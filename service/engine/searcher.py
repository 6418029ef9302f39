"""One thread's searcher: a move, an analysis or a review, each within its time."""

import threading
import time
from collections.abc import Sequence

from service.engine.analysis.findings import Findings
from service.engine.analysis.reports import Analysis, Outcome, Review
from service.engine.analysis.review import Reviewer
from service.engine.analysis.study import UNLIMITED, Limit, Study
from service.engine.bots.randomness import luck_of
from service.engine.compiled.evaluation.network_weights import released_network
from service.engine.compiled.loading import prepared_state
from service.engine.compiled.state import MAX_GENERATION
from service.game.grid import Grid
from service.game.position import Position

_SHARE_FOR_THE_LINE = 0.05
_NODES_PER_LINE_MOVE = 50_000
_LONGEST_DRAWN_LINE = 16
_SHARE_FOR_THE_FIRST_PASS = 0.3
_LONGEST_FIRST_PASS_SECONDS = 0.28
"""A busy pool cuts a review short soon after this, and by then every move should have had a look."""
_SHORTEST_STUDY_NS = 3_000_000
"""Any less would go on setting up. A long game's opening, where the least can be proven, then goes without."""


def _after(seconds: float | None) -> int:
    return UNLIMITED if seconds is None else time.monotonic_ns() + int(seconds * 1e9)


def _part_way_to(deadline_ns: int, share: float) -> int:
    now = time.monotonic_ns()
    return now + int((deadline_ns - now) * share)


class Searcher:
    """Each method stops at `seconds` (None for no clock) or at `nodes` a position, whichever comes first."""

    def __init__(self, abandoned: threading.Event | None = None) -> None:
        """Compiles the search if the cache lacks it. Setting the event ends that with an error."""
        self._state = prepared_state(released_network(), abandoned)
        self._state.table[:] = 0  # the first touch of each page is slow, and should not count against a search

    @property
    def interrupted(self) -> bool:
        return bool(self._state.interrupted)

    @interrupted.setter
    def interrupted(self, value: bool) -> None:
        self._state.interrupted = value

    def choose(self, position: Position, luck: int, seconds: float | None, nodes: int | None = None) -> int:
        self._forget()
        study = Study(self._state, position, luck, Limit(_after(seconds), nodes or UNLIMITED))
        study.settle(only_the_move=True)
        return study.best()

    def solve(self, position: Position, seconds: float | None, nodes: int = UNLIMITED) -> Findings:
        """Proves the position's own outcome, and spends nothing on its other cells."""
        self._forget()
        study = Study(self._state, position, 0, Limit(_after(seconds), nodes))
        study.settle()
        return study.findings()

    def analyse(self, position: Position, seed: int, seconds: float | None, nodes: int = UNLIMITED) -> Analysis:
        self._forget()
        deadline = _after(seconds)
        limit = Limit(_part_way_to(deadline, 1 - _SHARE_FOR_THE_LINE), nodes)
        study = Study(self._state, position, luck_of(seed, 0, position.ply), limit)
        study.settle()
        study.settle_other_cells()
        found = study.findings()
        if found.bounds.outcome is None:
            return found.analysis(tuple(study.expected_line()))
        return found.analysis(self._play_out(position, found, seed, Limit(deadline, _NODES_PER_LINE_MOVE)))

    def review(
        self,
        grid: Grid,
        player_count: int,
        cells: Sequence[int],
        winner: int | None,
        seed: int,
        seconds: float | None,
        nodes: int = UNLIMITED,
    ) -> Review:
        """One quick pass from the last move to the first; then, with a clock, longer looks where they matter most."""
        self._forget()
        deadline = _after(seconds)
        reviewer = Reviewer(grid, player_count, cells, winner)
        spent: dict[int, int] = {}

        def look(ply: int, nanoseconds: int) -> None:
            def examine(position: Position, among: Sequence[int]) -> Findings:
                is_two_player = position.player_count == 2
                if not is_two_player:
                    self._forget()  # a paranoid search's scores hold for one player only
                limit = Limit(min(time.monotonic_ns() + nanoseconds // (1 if is_two_player else 2), deadline), nodes)
                study = Study(self._state, position, luck_of(seed, 0, ply), limit, among)
                study.settle(quickest=False)
                return study.findings()

            spent[ply] = nanoseconds
            reviewer.examine(ply, examine)

        def time_left() -> int:
            return 0 if self.interrupted else deadline - time.monotonic_ns()

        first_pass_ends = _part_way_to(deadline, _SHARE_FOR_THE_FIRST_PASS)
        if seconds is not None:
            first_pass_ends = min(first_pass_ends, _after(_LONGEST_FIRST_PASS_SECONDS))
        for ply in reviewer.open_plies():
            if time_left() <= 0:
                break
            look(ply, max((first_pass_ends - time.monotonic_ns()) // (ply + 1), _SHORTEST_STUDY_NS))
        while seconds is not None and time_left() > _SHORTEST_STUDY_NS:
            # A look that is shorter than the last one would only spoil its guess.
            worth = {
                ply: interest / spent[ply]
                for ply, interest in reviewer.interest().items()
                if 2 * spent.setdefault(ply, _SHORTEST_STUDY_NS) <= time_left()
            }
            if not worth:
                break
            ply = max(worth, key=worth.__getitem__)
            look(ply, 2 * spent[ply])
        return reviewer.review()

    def _play_out(self, position: Position, found: Findings, seed: int, limit: Limit) -> tuple[int, ...]:
        """The line of a proven outcome, for as long as quick studies (the table is still warm) prove it again."""
        line = [found.best]
        longest = found.cells[0].plies or _LONGEST_DRAWN_LINE
        winner = {Outcome.WIN: position.turn, Outcome.LOSS: 1 - position.turn}.get(found.bounds.outcome or Outcome.DRAW)
        while len(line) < longest and not (position := position.play(line[-1])).is_over:
            if time.monotonic_ns() >= limit.deadline_ns or self.interrupted:
                break
            study = Study(self._state, position, luck_of(seed, 0, position.ply), limit)
            study.settle(only_the_move=True)
            if position.turn == winner and not study.wins_within(longest - len(line)):
                break
            line.append(study.best())
        return tuple(line)

    def _forget(self) -> None:
        if self._state.generation == MAX_GENERATION:
            self._state.table[:] = self._state.generation = 0
        self._state.generation += 1
