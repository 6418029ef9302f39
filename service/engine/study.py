"""The study of one position: which search runs when, and what their results add up to.

The searches take turns by node counts, never by the clock. So the clock decides only where a study is cut off.
"""

import math
import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from service.engine.compiled.blockade import blockade_cells
from service.engine.compiled.fours import seek_fours
from service.engine.compiled.loading import load
from service.engine.compiled.prover import EVERY_CELL, UNTIL_A_WIN, UNTIL_NO_WIN, prove_cells
from service.engine.compiled.root import UNSCORED, deepen, seek_threats, trace_line
from service.engine.compiled.state import MOVER, RIVAL, State
from service.engine.compiled.table import MAX_DEPTH
from service.engine.compiled.weights import SCORE_UNIT
from service.engine.findings import DRAWN, LOST, WON, Bounds, CellFinding, Findings
from service.engine.symmetry import lowest_twins
from service.engine.tactics import Survey
from service.game.position import EMPTY, Position

UNLIMITED = 1 << 62

EXACT_PLIES_CELLS = 16
"""On boards up to this size, a win or loss is reported only with its least number of plies."""

_SOLVABLE_EMPTIES = 42
"""With more empty cells, the prover gets only a glance unless the position is all but dead."""
_FIRST_SLICE = 20_000
_GLANCE = 1_000
_FOURS_PART = 8
"""The fours get this part of each slice, until they are all seen."""
_FOURS_DEPTH = 41
_PROMISING = 60
_THREATS_SHARE, _THREATS_SHARE_OTHERWISE = 1.5, 0.1
_BUDGET_STEP = 20
_SHORTENING_NODES = 60_000
_DEEPEST = 100


class Limit(NamedTuple):
    deadline_ns: int = UNLIMITED
    nodes: int = UNLIMITED


class Study:
    """Owns the state from its making until the next study's."""

    def __init__(
        self, state: State, position: Position, luck: int, limit: Limit, among: Sequence[int] | None = None
    ) -> None:
        """With `among`, it studies the position as if no other cell could be played."""
        self._state, self._position, self.limit = state, position, limit
        load(state, position)
        state.nodes = 0
        self._empties = position.cells.count(EMPTY)
        self._is_duel = position.player_count == 2
        self._has_fours = self._is_duel and not state.has_gravity
        self._may_blockade = self._has_fours and self._empties > EXACT_PLIES_CELLS
        self._depth, self._threat_budget, self._threat_nodes = 0, _BUDGET_STEP, 0
        self._wins_in: NDArray[np.int64] = state.wins_in
        self._no_win_in: NDArray[np.int64] = state.no_win_in
        self._score: NDArray[np.int64] = state.score
        self._wins_in[:] = self._no_win_in[:] = 0
        self._score[:] = UNSCORED
        state.killer[:] = state.counter_move[:] = state.winning_sequel[: position.grid.cell_count] = -1

        # Equal cells keep this shuffled order to the end, which is how the seed breaks ties.
        shuffled = state.zobrist[0] * np.int64(luck >> 1 | 1)
        scores = Survey(position).scores()
        cells = np.flatnonzero(scores >= 0) if among is None else np.array(among)
        self._cells = cells[np.lexsort((shuffled[cells], -scores[cells]))]
        _, firsts, classes = np.unique(lowest_twins(position)[self._cells], return_index=True, return_inverse=True)
        self._twins = self._cells[firsts[classes]]
        state.root_count = len(firsts)
        self._roots: NDArray[np.int64] = state.root_cells[: len(firsts)]
        self._roots[:] = self._cells[np.sort(firsts)]
        state.best = self._roots[0]

        # Wins and losses on the spot are found however short the time.
        for side in self._sides:
            self._run_within(Limit(), prove_cells, side, min(side + 1, self._empties), EVERY_CELL)

    @property
    def nodes(self) -> int:
        return int(self._state.nodes)

    @property
    def gains_by_help(self) -> bool:
        return self._is_duel and self._empties > _SOLVABLE_EMPTIES

    def settle(self, *, only_the_move: bool = False, quickest: bool = True) -> None:
        """Searches until the outcome is proven or the limit is reached; or, if that is all, until the move is clear."""

        def is_done() -> bool:
            is_forced = only_the_move and np.count_nonzero(self._wins_in[RIVAL, self._roots] == 0) == 1
            return is_forced or self.is_settled() or self.is_spent()

        nodes, fours_to_seek = _FIRST_SLICE, [True, False] * self._has_fours
        while not is_done():
            while fours_to_seek and self._run(nodes // _FOURS_PART, seek_fours, _FOURS_DEPTH, fours_to_seek[0]):
                del fours_to_seek[0]
            if is_done():
                break
            is_first_glance = nodes == _FIRST_SLICE and not self._state.uses_network
            glance = min(_GLANCE if is_first_glance else nodes // 256, self.limit.nodes // 50)
            self._blockade(nodes)
            self._prove_position(nodes if self._empties <= _SOLVABLE_EMPTIES else glance)
            until = self.nodes + (nodes // 2 if self._empties <= _SOLVABLE_EMPTIES else nodes)
            while self.nodes < until and self._depth < self._deepest and not is_done():
                self._seek_threats()
                if not is_done():
                    self._deepen(score_all=self._depth == 0)
            nodes = min(2 * nodes, UNLIMITED)
            if only_the_move and self._depth >= self._deepest and self._empties > _SOLVABLE_EMPTIES:
                break
        if quickest or self._needs_exact_plies:
            self.shorten_best()

    def run_ahead_of(self, leader: "Study") -> None:
        """Fills a table that it shares with a study of the same position, and so speeds that one's next rounds."""
        while not self.is_spent() and not self.is_settled() and self._depth < self._deepest:
            self._roots[:], self._state.best = leader._roots, leader._state.best
            np.maximum(self._wins_in, leader._wins_in, out=self._wins_in)
            self._depth = max(self._depth, leader._depth + 1)
            self._deepen(score_all=False)

    def settle_other_cells(self) -> None:
        """Spends what is left on the cells that the position's own proof did not need."""
        nodes, depth = _FIRST_SLICE, 0
        while not self.is_spent() and not self._every_cell_is_settled():
            for side in self._sides:
                if self._may_blockade:
                    self._run(nodes, blockade_cells, side, EVERY_CELL)
                self._run(nodes if self._empties <= _SOLVABLE_EMPTIES else _GLANCE, *self._proof(side, EVERY_CELL))
            until = self.nodes + nodes
            while self.nodes < until and depth < self._deepest and not self.is_spent():
                if self._every_cell_is_settled():
                    break
                depth += 1
                self._run(UNLIMITED, deepen, depth, True)
            nodes = min(2 * nodes, UNLIMITED)
        for side in self._sides:
            self._shorten(side, EVERY_CELL, UNLIMITED if self._needs_exact_plies else self._shortening_nodes)
        if depth == 0 and not self._is_duel:
            self._run(UNLIMITED, deepen, self._position.player_count, True)

    def wins_within(self, plies: int) -> bool:
        """Looks again for a win that an earlier study, whose table is still warm, has shown to be so quick."""

        def is_known() -> bool:
            known = self._wins_in[MOVER, self._roots]
            return bool(((known > 0) & (known <= plies)).any())

        if self._has_fours and not is_known():
            self._run(UNLIMITED, seek_fours, plies, False)
        if self._is_duel and not is_known():
            self._run(UNLIMITED, deepen, 1, True)
        if not is_known():
            self._run(UNLIMITED, prove_cells, MOVER, plies, UNTIL_A_WIN)
        return is_known()

    def best(self) -> int:
        return int(self._cells[self._ranking()[0][0]])

    def expected_line(self) -> list[int]:
        length = trace_line(self._state, self.best(), self._empties)
        line: list[int] = self._state.path[:length].tolist()
        return line

    def findings(self) -> Findings:
        order, guesses = self._ranking()
        floors, ceilings, plies = self._proven(self._twins)
        if self._needs_exact_plies:
            sides = np.where(floors == WON, MOVER, RIVAL)
            may_be_quicker = (plies > 0) & (self._no_win_in[sides, self._twins] < plies - self._position.player_count)
            if (
                floors.max() == WON
                and (self._no_win_in[MOVER, self._roots] < plies[order[0]] - self._position.player_count).any()
            ):
                may_be_quicker |= floors == WON
            floors = np.where(may_be_quicker & (floors == WON), DRAWN if self._is_duel else LOST, floors)
            ceilings = np.where(may_be_quicker & (ceilings == LOST), DRAWN, ceilings)
        columns = (column[order].tolist() for column in (self._cells, floors, ceilings, plies, guesses))
        cells = tuple(
            CellFinding(cell, _BOUNDS[floor, ceiling], plies or None, None if math.isnan(guess) else guess)
            for cell, floor, ceiling, plies, guess in zip(*columns, strict=True)
        )
        proven_depth = (cells[0].plies or self._empties) if self.is_settled() else 0
        return Findings(cells, max(self._depth, proven_depth, 1), self.nodes)

    @property
    def _sides(self) -> tuple[int, ...]:
        return (MOVER, RIVAL) if self._is_duel else (MOVER,)

    @property
    def _deepest(self) -> int:
        return min(self._empties + 2, _DEEPEST)

    @property
    def _needs_exact_plies(self) -> bool:
        return self._position.grid.cell_count <= EXACT_PLIES_CELLS

    @property
    def _shortening_nodes(self) -> int:
        """A proof node costs in step with the size of the board."""
        return _SHORTENING_NODES * 25 // max(self._position.grid.cell_count, 25)

    def _run_within(self, limit: Limit, search: Callable[..., None], *arguments: Any) -> bool:
        state = self._state
        state.deadline_ns, state.node_limit, state.stopped = limit.deadline_ns, limit.nodes, 0
        search(state, *arguments)
        return not state.stopped

    def _run(self, nodes: int, search: Callable[..., None], *arguments: Any) -> bool:
        """Runs a search for so many nodes at most, and says whether it finished."""
        limit = Limit(self.limit.deadline_ns, min(self.nodes + nodes, self.limit.nodes))
        return not self.is_spent() and self._run_within(limit, search, *arguments)

    def is_spent(self) -> bool:
        return (
            self.nodes >= self.limit.nodes
            or time.monotonic_ns() >= self.limit.deadline_ns
            or bool(self._state.interrupted)
        )

    def _proof(self, side: int, until: int) -> tuple[Callable[..., None], int, int, int]:
        return prove_cells, side, self._empties, until

    def _prove_position(self, nodes: int) -> None:
        if not self._is_duel:
            self._shorten(MOVER, UNTIL_A_WIN, nodes)
            return
        self._run(nodes, *self._proof(MOVER, UNTIL_A_WIN))
        if not self.is_settled():
            self._run(nodes, *self._proof(RIVAL, UNTIL_NO_WIN))

    def _blockade(self, nodes: int) -> None:
        """Seeks a draw, and so asks about the rival only once the mover is known to have no win."""
        if self._may_blockade:
            self._run(nodes, blockade_cells, MOVER, UNTIL_A_WIN)
            if (self._no_win_in[MOVER, self._roots] >= self._empties).all():
                self._run(nodes, blockade_cells, RIVAL, UNTIL_NO_WIN)

    def _seek_threats(self) -> None:
        """Takes a share of all nodes so far, which is large only where the position looks promising."""
        if not self._state.uses_network or not self._depth:
            return
        share = _THREATS_SHARE if self._score[self._state.best] >= _PROMISING else _THREATS_SHARE_OTHERWISE
        start = self.nodes
        end = start + int(share * (start - self._threat_nodes)) - self._threat_nodes
        while self._threat_budget <= MAX_DEPTH and self.nodes < end and not self._wins_in[MOVER].any():
            self._threat_budget += _BUDGET_STEP * self._run(end - self.nodes, seek_threats, self._threat_budget)
            if self.is_spent():
                break
        self._threat_nodes += self.nodes - start

    def _deepen(self, *, score_all: bool) -> None:
        self._depth += self._run(UNLIMITED, deepen, self._depth + 1, score_all)
        roots = self._roots
        roots[:] = roots[np.lexsort((-self._score[roots], roots != self._state.best))]

    def shorten_best(self) -> None:
        """Looks for the quickest win, or for the slowest loss."""
        floors, ceilings, _ = self._proven(self._roots)
        nodes = UNLIMITED if self._needs_exact_plies else self._shortening_nodes
        if floors.max() == WON:
            self._shorten(MOVER, UNTIL_A_WIN, nodes)
        elif ceilings.max() == LOST:
            self._shorten(RIVAL, EVERY_CELL, nodes)

    def _shorten(self, side: int, until: int, nodes: int) -> None:
        """Asks for a win within ever more plies, so that the first found is the quickest."""
        last_node = self.nodes + nodes
        players = self._position.player_count
        for depth in range(1 + side + players, self._empties + players, players):
            known = self._wins_in[side, self._roots]
            if until == UNTIL_A_WIN and known.any() and known[known > 0].min() <= depth:
                return
            if until == EVERY_CELL and known.max() <= depth:
                return
            if not self._run(last_node - self.nodes, prove_cells, side, min(depth, self._empties), until):
                return

    def _proven(self, cells: NDArray[np.int64]) -> tuple[NDArray[np.int64], NDArray[np.int64], NDArray[np.int64]]:
        """The floor and ceiling of each cell's outcome, and the plies of a win or loss."""
        wins_in, never = self._wins_in[:, cells], self._no_win_in[:, cells] >= self._empties
        floors = np.where(wins_in[MOVER], WON, np.where(never[RIVAL], DRAWN, LOST))
        ceilings = np.where(wins_in[RIVAL], LOST, np.where(never[MOVER], DRAWN, WON))
        return floors, ceilings, wins_in[MOVER] + wins_in[RIVAL]

    def is_settled(self) -> bool:
        floors, ceilings, _ = self._proven(self._roots)
        if self._is_duel or floors.max() == WON:
            return bool(floors.max() == ceilings.max())
        return bool(ceilings.max() < WON) and self._depth >= self._deepest

    def _every_cell_is_settled(self) -> bool:
        floors, ceilings, _ = self._proven(self._roots)
        return bool((floors == ceilings).all() if self._is_duel else ((floors == WON) | (ceilings < WON)).all())

    def _ranking(self) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
        """The order of `_cells`, best first, and a score for each that keeps within what is proven (NaN if none)."""
        cells = self._twins
        floors, ceilings, plies = self._proven(cells)
        scores, best = self._score[cells], self._state.best
        is_scored = scores != UNSCORED
        if not self._wins_in[:, best].any():
            scores = np.minimum(scores, self._score[best])  # the others' may be left from a shallower round
        guesses = np.where(
            is_scored, np.tanh(scores / (2 * SCORE_UNIT)), np.nan
        )  # the chance of winning, less of losing
        if self._is_duel:
            guesses = np.where(floors == ceilings, floors, np.clip(guesses, floors, ceilings))
        standing = np.where(floors == ceilings, 2.0 * floors, np.nan_to_num(guesses, nan=-1.0))
        if floors.max() == ceilings.max() == DRAWN:
            standing = np.where(floors == DRAWN, 1.0, standing)
        order = np.lexsort((cells != best, -floors, floors * plies, -standing))
        return order, np.clip(guesses, -0.999, 0.999)


_BOUNDS = {(floor, ceiling): Bounds(floor, ceiling) for floor in (LOST, DRAWN, WON) for ceiling in (LOST, DRAWN, WON)}
