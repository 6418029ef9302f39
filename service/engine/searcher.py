"""One thread's searcher: a move, an analysis or a review, each within its time. Importing this compiles the search."""

import time
from collections.abc import Sequence

import numpy as np

from service.engine.chance import luck_of
from service.engine.compiled.jit import CLOCK_ADDRESS
from service.engine.compiled.state import STATE
from service.engine.compiled.table import MAX_GENERATION
from service.engine.compiled.weights import fill_tables
from service.engine.findings import Findings
from service.engine.results import Analysis, MoveReview, Outcome
from service.engine.review import review
from service.engine.study import UNLIMITED, Limit, Study
from service.game.grid import Grid
from service.game.position import Position

_SHARE_FOR_THE_LINE = 0.05
_NODES_PER_LINE_MOVE = 50_000
_LONGEST_DRAWN_LINE = 16
_SHARE_FOR_THE_MOVE_PLAYED = 0.25
_SHORTEST_STUDY_NS = 3_000_000
"""Any less would go on setting up. A long game's opening, where the least can be proven, then goes without."""


def _after(seconds: float | None) -> int:
    return UNLIMITED if seconds is None else time.monotonic_ns() + int(seconds * 1e9)


def _part_way_to(deadline_ns: int, share: float) -> int:
    now = time.monotonic_ns()
    return now + int((deadline_ns - now) * share)


class Searcher:
    """Each method stops at `seconds` (None for no clock) or at `nodes` a position, whichever comes first."""

    def __init__(self) -> None:
        self._state = state = np.zeros(1, STATE)[0]
        fill_tables(state)
        keys = np.random.default_rng(0)
        for name in ("zobrist", "turn_keys"):
            state[name] = keys.integers(-(1 << 63), 1 << 63, state[name].shape)
        state["clock_address"] = CLOCK_ADDRESS
        # The first call of each compiled function is slow, and so is the first touch of each page of the table.
        state["table"][:] = 0
        self.analyse(Position.empty(Grid(7, 7, 5)), 0, None, nodes=5_000)

    @property
    def interrupted(self) -> bool:
        return bool(self._state["interrupted"])

    @interrupted.setter
    def interrupted(self, value: bool) -> None:
        self._state["interrupted"] = value

    def choose(self, position: Position, luck: int, seconds: float | None, nodes: int = UNLIMITED) -> int:
        self._forget()
        study = Study(self._state, position, luck, Limit(_after(seconds), nodes))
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
        seed: int,
        seconds: float | None,
        nodes: int = UNLIMITED,
    ) -> list[MoveReview]:
        self._forget()
        deadline = _after(seconds)

        def examine(position: Position, played: int) -> Findings | None:
            now = time.monotonic_ns()
            if now >= deadline or self.interrupted:
                return None
            if player_count > 2:
                self._forget()  # a crowd's guesses hold for one hero only
            own_deadline = min(now + max((deadline - now) // (position.ply + 1), _SHORTEST_STUDY_NS), deadline)
            share = 1 if player_count == 2 else 1 - _SHARE_FOR_THE_MOVE_PLAYED
            study = Study(
                self._state, position, luck_of(seed, 0, position.ply), Limit(_part_way_to(own_deadline, share), nodes)
            )
            study.settle()
            if player_count > 2 or position.ply == len(cells) - 1:  # otherwise the next position has answered this
                study.limit = Limit(own_deadline, min(study.nodes + nodes, UNLIMITED))
                study.settle_cell(played)
            return study.findings()

        return review(grid, player_count, cells, examine)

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
        if self._state["generation"] == MAX_GENERATION:
            self._state["table"][:] = self._state["generation"] = 0
        self._state["generation"] += 1
