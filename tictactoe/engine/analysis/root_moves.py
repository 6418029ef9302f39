"""What is known about each move of a position. The searches write it into the state, and this reads it off."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tictactoe.engine.analysis.findings import DRAWN, LOST, SUREST_GUESS, WON, Bounds, CellFinding, Findings
from tictactoe.engine.analysis.symmetry import lowest_twins
from tictactoe.engine.compiled.evaluation.weights import SCORE_UNIT
from tictactoe.engine.compiled.state import MOVER, RIVAL, UNSCORED, State
from tictactoe.engine.tactics import Survey
from tictactoe.rules.position import EMPTY, Position

EXACT_PLIES_CELLS = 16
"""On boards up to this size, a win or loss is reported only with its least number of plies."""
_NATURAL_CELLS = 12
"""Of those that extend or block the most lines."""


class RootMoves:
    """`roots` are the cells to search: one of each set of twins."""

    def __init__(self, state: State, position: Position, luck: int, among: Sequence[int] | None) -> None:
        self._state, self._position = state, position
        self.empties, self.is_two_player = position.cells.count(EMPTY), position.player_count == 2
        self.wins_in: NDArray[np.int64] = state.wins_in
        self.no_win_in: NDArray[np.int64] = state.no_win_in
        self.score: NDArray[np.int64] = state.score
        self.wins_in[:] = self.no_win_in[:] = state.playouts[:] = state.points[:] = 0
        self.score[:] = UNSCORED

        # Equal cells keep this shuffled order to the end, which is how the seed breaks ties.
        shuffled = state.zobrist[0] * np.int64(luck >> 1 | 1)
        scores = Survey(position).scores()
        cells = np.flatnonzero(scores >= 0) if among is None else np.array(among)
        self._cells = cells[np.lexsort((shuffled[cells], -scores[cells]))]
        _, firsts, classes = np.unique(lowest_twins(position)[self._cells], return_index=True, return_inverse=True)
        self._twins = self._cells[firsts[classes]]
        state.root_count = len(firsts)
        self.roots: NDArray[np.int64] = state.root_cells[: len(firsts)]
        self.roots[:] = self._cells[np.sort(firsts)]
        state.best = self.roots[0]

    @property
    def needs_exact_plies(self) -> bool:
        return self._position.grid.cell_count <= EXACT_PLIES_CELLS

    def best(self) -> int:
        return int(self._cells[self._ranking()[0][0]])

    def best_in_practice(self) -> int:
        """When all is lost, the cells not yet refuted are the far ones, and to play one looks like giving up."""
        order, guesses = self._ranking()
        if guesses[order[0]] <= -SUREST_GUESS:
            order = order[order < _NATURAL_CELLS]
        return int(self._cells[order[0]])

    def sort_roots(self) -> None:
        roots = self.roots
        roots[:] = roots[np.lexsort((-self.score[roots], roots != self._state.best))]

    def findings(self, depth: int, nodes: int, has_looked_to_the_end: bool) -> Findings:
        order, guesses = self._ranking()
        floors, ceilings, plies = self.proven(self._twins)
        if self.needs_exact_plies:
            sides = np.where(floors == WON, MOVER, RIVAL)
            may_be_quicker = (plies > 0) & (self.no_win_in[sides, self._twins] < plies - self._position.player_count)
            if (
                floors.max() == WON
                and (self.no_win_in[MOVER, self.roots] < plies[order[0]] - self._position.player_count).any()
            ):
                may_be_quicker |= floors == WON
            floors = np.where(may_be_quicker & (floors == WON), DRAWN if self.is_two_player else LOST, floors)
            ceilings = np.where(may_be_quicker & (ceilings == LOST), DRAWN, ceilings)
        columns = (column[order].tolist() for column in (self._cells, floors, ceilings, plies, guesses))
        cells = tuple(
            CellFinding(cell, _BOUNDS[floor, ceiling], plies or None, None if math.isnan(guess) else guess)
            for cell, floor, ceiling, plies, guess in zip(*columns, strict=True)
        )
        proven_depth = (cells[0].plies or self.empties) if self.is_settled(has_looked_to_the_end) else 0
        return Findings(cells, max(depth, proven_depth, 1), nodes)

    def proven(self, cells: NDArray[np.int64]) -> tuple[NDArray[np.int64], NDArray[np.int64], NDArray[np.int64]]:
        """The floor and ceiling of each cell's outcome, and the plies of a win or loss."""
        wins_in, never = self.wins_in[:, cells], self.no_win_in[:, cells] >= self.empties
        floors = np.where(wins_in[MOVER], WON, np.where(never[RIVAL], DRAWN, LOST))
        ceilings = np.where(wins_in[RIVAL], LOST, np.where(never[MOVER], DRAWN, WON))
        return floors, ceilings, wins_in[MOVER] + wins_in[RIVAL]

    def is_settled(self, has_looked_to_the_end: bool) -> bool:
        floors, ceilings, _ = self.proven(self.roots)
        if self.is_two_player or floors.max() == WON:
            return bool(floors.max() == ceilings.max())
        return bool(ceilings.max() < WON) and has_looked_to_the_end

    def every_cell_is_settled(self) -> bool:
        floors, ceilings, _ = self.proven(self.roots)
        return bool((floors == ceilings).all() if self.is_two_player else ((floors == WON) | (ceilings < WON)).all())

    def _ranking(self) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
        """The order of `_cells`, best first, and a score for each that keeps within what is proven (NaN if none)."""
        cells = self._twins
        floors, ceilings, plies = self.proven(cells)
        scores, best = self.score[cells], self._state.best
        is_scored = scores != UNSCORED
        if not self.wins_in[:, best].any():
            scores = np.minimum(scores, self.score[best])  # the others' may be left from a shallower round
        guesses = np.where(
            is_scored, np.tanh(scores / (2 * SCORE_UNIT)), np.nan
        )  # the chance of winning, less of losing
        if self.is_two_player:
            guesses = np.where(floors == ceilings, floors, np.clip(guesses, floors, ceilings))
        standing = np.where(floors == ceilings, 2.0 * floors, np.nan_to_num(guesses, nan=-1.0))
        if floors.max() == ceilings.max() == DRAWN:
            standing = np.where(floors == DRAWN, 1.0, standing)
        order = np.lexsort((cells != best, -floors, floors * plies, -standing))
        return order, np.clip(guesses, -SUREST_GUESS, SUREST_GUESS)


_BOUNDS = {(floor, ceiling): Bounds(floor, ceiling) for floor in (LOST, DRAWN, WON) for ceiling in (LOST, DRAWN, WON)}
