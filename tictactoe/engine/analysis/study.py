"""The study of one position: which search runs when.

The searches take turns by node counts, never by the clock. So once a study has begun, the clock decides only
where it is cut off.
"""

import time
from collections.abc import Callable, Sequence

import numpy as np

from tictactoe.engine.analysis.findings import LOST, WON, Findings
from tictactoe.engine.analysis.reports import Unfinished
from tictactoe.engine.analysis.root_moves import RootMoves
from tictactoe.engine.compiled.entry_points import (
    blockade_cells,
    deepen,
    grow,
    plant,
    play_out_cells,
    prove_cells,
    seek_fours,
    trace_line,
)
from tictactoe.engine.compiled.loading import load
from tictactoe.engine.compiled.state import EVERY_CELL, MOVER, RIVAL, UNTIL_A_WIN, UNTIL_NO_WIN, State
from tictactoe.engine.limits import UNLIMITED, Limit
from tictactoe.engine.solvable import SOLVABLE_EMPTIES
from tictactoe.rules.position import Position

_FIRST_SLICE = 2_500
_PROBE_NODES = 1_000
_FOURS_PART = 8
"""The fours get this part of each slice, until they are all seen."""
_FOURS_DEPTH = 41
_PROVING_PART_AMONG_MANY = 8
"""A win that holds against all the others together is rare."""
_SHORTEST_BLOCKABLE_LINE = 5
"""Against shorter lines, blocking alone seldom holds, and trying it only takes time from the prover."""
_SHORTENING_NODES = 60_000
_CONNECT_FOUR_GUESSING_PART = 32
"""Its solver nearly always finishes, so a guess is seldom needed."""
_DEEPEST = 100
_MOST_TREE_NODES, _MOST_TREE_NS = 100_000, 100_000_000
"""About where alpha-beta overtakes the tree, which is the stronger in shorter searches."""
_DECISIVE_SCORE = 500
"""Beyond it the tree shares its nodes with alpha-beta, which is the quicker to find a proof."""


class Study:
    """Owns the state from its making until the next study's."""

    def __init__(
        self, state: State, position: Position, luck: int, limit: Limit, among: Sequence[int] | None = None
    ) -> None:
        """With `among`, it studies the position as if no other cell could be played."""
        self._state, self._position, self._limit = state, position, limit
        load(state, position)
        state.nodes = 0
        self._known = RootMoves(state, position, luck, among)
        self._empties, self._is_two_player = self._known.empties, self._known.is_two_player
        self._has_fours = self._is_two_player and not state.has_gravity
        self._may_blockade = self._has_fours and position.grid.win_length >= _SHORTEST_BLOCKABLE_LINE
        self._depth, self._has_tree = 0, False
        state.killer[:] = state.counter_move[:] = state.winning_reply[:] = -1

        # Wins and losses on the spot are found however short the time.
        for side in self._sides:
            self._run_within(Limit(), prove_cells, side, min(side + 1, self._empties), EVERY_CELL)

    @property
    def nodes(self) -> int:
        return int(self._state.nodes)

    def choose(self) -> int:
        """A bot's move. The state's table must be of a new generation."""
        if self._is_two_player:
            self._has_tree = bool(self._state.uses_network) and self._empties > SOLVABLE_EMPTIES and self._is_short()
            if self._has_tree:
                plant(self._state)
            self.settle(only_the_move=True)
            if self._has_tree:
                self._run_within(Limit(nodes=0), grow)  # so that the tree has the last word on what is not proven
            return self.best() if self._empties <= SOLVABLE_EMPTIES else self._known.best_in_practice()
        nodes, enough = _FIRST_SLICE, _FIRST_SLICE + self._empties**4  # few empty cells leave little to find out
        while nodes < enough and not (self.is_forced() or self._is_settled() or self._is_spent()):
            self._prove_position(min(nodes // _PROVING_PART_AMONG_MANY, self._limit.nodes // 10))
            if not self._is_settled():
                self._run(nodes, play_out_cells)
            nodes *= 2
        return self.best()

    def settle(self, *, only_the_move: bool = False, quickest: bool = True) -> None:
        """Searches until the outcome is proven or the limit is reached; or, if that is all, until the move is clear."""

        def is_done() -> bool:
            return (only_the_move and self.is_forced()) or self._is_settled() or self._is_spent()

        nodes, fours_to_seek, is_blockading = _FIRST_SLICE, [True, False] * self._has_fours, False
        while not is_done():
            while fours_to_seek and self._run(nodes // _FOURS_PART, seek_fours, _FOURS_DEPTH, fours_to_seek[0]):
                del fours_to_seek[0]
            if is_done():
                break
            is_first_probe = nodes == _FIRST_SLICE and not self._state.uses_network
            probe = min(_PROBE_NODES if is_first_probe else nodes // 256, self._limit.nodes // 50)
            self._prove_position(nodes if self._empties <= SOLVABLE_EMPTIES else probe)
            until = self.nodes + self._guessing_part(nodes // 2 if self._empties <= SOLVABLE_EMPTIES else nodes)
            if self._has_tree and not is_done():
                self._run(nodes // 2 if abs(self._state.tree_score) > _DECISIVE_SCORE else nodes, grow)
            while self.nodes < until and self._depth < self._deepest and not is_done():
                # A deep round can take many slices, which must not hold up a tree or a blockade.
                is_shared = self._has_tree or is_blockading
                self._deepen(until - self.nodes if is_shared else UNLIMITED, score_all=self._depth == 0)
            is_blockading = not is_done() and self._blockade(nodes)
            nodes = min(2 * nodes, UNLIMITED)
            if only_the_move and self._depth >= self._deepest and self._empties > SOLVABLE_EMPTIES:
                break
        if quickest or self._known.needs_exact_plies:
            self._shorten_best()

    def settle_other_cells(self) -> None:
        """Spends what is left on the cells that the position's own proof did not need."""
        nodes, depth = _FIRST_SLICE, 0
        while not self._is_spent() and not self._known.every_cell_is_settled():
            for side in self._sides:
                if self._may_blockade:
                    self._run(nodes, blockade_cells, side, EVERY_CELL)
                self._run(
                    nodes if self._empties <= SOLVABLE_EMPTIES else _PROBE_NODES,
                    prove_cells,
                    side,
                    self._empties,
                    EVERY_CELL,
                )
            until = self.nodes + self._guessing_part(nodes)
            while self.nodes < until and depth < self._deepest and not self._is_spent():
                if self._known.every_cell_is_settled():
                    break
                depth += 1
                self._run(UNLIMITED, deepen, depth, True)
            nodes = min(2 * nodes, UNLIMITED)
        for side in self._sides:
            self._shorten(side, EVERY_CELL, UNLIMITED if self._known.needs_exact_plies else self._shortening_nodes)
        if depth == 0 and not self._is_two_player:
            self._run(UNLIMITED, deepen, self._position.player_count, True)

    def cell_that_wins(self, plies: int) -> int | None:
        """A cell that wins within so many plies, or None if it is proven that none does."""
        if self._has_fours:
            self._run(UNLIMITED, seek_fours, plies, False)
        return self._first_cell(MOVER, plies, UNTIL_A_WIN)

    def cell_that_survives(self, plies: int) -> int | None:
        """A cell after which the rival cannot win within so many plies, or None if it is proven that there is none."""
        return self._first_cell(RIVAL, plies, UNTIL_NO_WIN)

    def _first_cell(self, side: int, plies: int, until: int) -> int | None:
        def sought() -> list[int]:
            wins_in = self._known.wins_in[side, self._known.roots]
            cells: list[int] = self._known.roots[
                ((wins_in > 0) & (wins_in <= plies)) == (until == UNTIL_A_WIN)
            ].tolist()
            return cells

        is_known = until == UNTIL_A_WIN and sought()
        if not is_known and not self._run(UNLIMITED, prove_cells, side, plies, until):
            raise Unfinished
        return next(iter(sought()), None)

    def best(self) -> int:
        return self._known.best()

    def is_forced(self) -> bool:
        """Whether every move but one is proven to lose."""
        return bool(np.count_nonzero(self._known.wins_in[RIVAL, self._known.roots] == 0) == 1)

    def _is_settled(self) -> bool:
        return self._known.is_settled(self._depth >= self._deepest)

    def findings(self) -> Findings:
        return self._known.findings(self._depth, self.nodes, self._depth >= self._deepest)

    def expected_line(self, first: int | None = None) -> list[int]:
        length = trace_line(self._state, self.best() if first is None else first, self._empties)
        line: list[int] = self._state.path[:length].tolist()
        return line

    @property
    def _sides(self) -> tuple[int, ...]:
        return (MOVER, RIVAL) if self._is_two_player else (MOVER,)

    @property
    def _deepest(self) -> int:
        return min(self._empties + 2, _DEEPEST)

    @property
    def _shortening_nodes(self) -> int:
        """A proof node costs in step with the size of the board."""
        if self._state.is_connect_four:
            return UNLIMITED
        return _SHORTENING_NODES * 25 // max(self._position.grid.cell_count, 25)

    def _guessing_part(self, nodes: int) -> int:
        return nodes // _CONNECT_FOUR_GUESSING_PART if self._state.is_connect_four else nodes

    def _run_within(self, limit: Limit, search: Callable[..., int], *arguments: int) -> bool:
        state = self._state
        state.deadline_ns, state.node_limit, state.stopped = limit.deadline_ns, limit.nodes, 0
        search(state, *arguments)
        return not state.stopped

    def _run(self, nodes: int, search: Callable[..., int], *arguments: int) -> bool:
        """Runs a search for so many nodes at most, and says whether it finished."""
        limit = Limit(self._limit.deadline_ns, min(self.nodes + nodes, self._limit.nodes))
        return not self._is_spent() and self._run_within(limit, search, *arguments)

    def _is_short(self) -> bool:
        return self._limit.nodes <= _MOST_TREE_NODES or self._limit.deadline_ns - time.monotonic_ns() <= _MOST_TREE_NS

    def _is_spent(self) -> bool:
        return (
            self.nodes >= self._limit.nodes
            or time.monotonic_ns() >= self._limit.deadline_ns
            or bool(self._state.interrupted)
        )

    def _prove_position(self, nodes: int) -> None:
        if not self._is_two_player:
            self._shorten(MOVER, UNTIL_A_WIN, nodes)
            return
        self._run(nodes, prove_cells, MOVER, self._empties, UNTIL_A_WIN)
        if not self._is_settled():
            self._run(nodes, prove_cells, RIVAL, self._empties, UNTIL_NO_WIN)

    def _blockade(self, nodes: int) -> bool:
        """Seeks a draw, and says whether the nodes ran out. It asks about the rival once the mover has no win."""
        if not self._may_blockade:
            return False
        is_finished = self._run(nodes, blockade_cells, MOVER, UNTIL_A_WIN)
        if (self._known.no_win_in[MOVER, self._known.roots] >= self._empties).all():
            is_finished = self._run(nodes, blockade_cells, RIVAL, UNTIL_NO_WIN)
        return not is_finished

    def _deepen(self, nodes: int, *, score_all: bool) -> None:
        self._depth += self._run(nodes, deepen, self._depth + 1, score_all)
        self._known.sort_roots()

    def _shorten_best(self) -> None:
        """Looks for the quickest win, or for the slowest loss."""
        floors, ceilings, _ = self._known.proven(self._known.roots)
        nodes = UNLIMITED if self._known.needs_exact_plies else self._shortening_nodes
        if floors.max() == WON:
            self._shorten(MOVER, UNTIL_A_WIN, nodes)
        elif ceilings.max() == LOST:
            self._shorten(RIVAL, EVERY_CELL, nodes)

    def _shorten(self, side: int, until: int, nodes: int) -> None:
        """Asks for a win within ever more plies, so that the first found is the quickest."""
        last_node = self.nodes + nodes
        players = self._position.player_count
        for depth in range(1 + side + players, self._empties + players, players):
            known = self._known.wins_in[side, self._known.roots]
            if until == UNTIL_A_WIN and known.any() and known[known > 0].min() <= depth:
                return
            if until == EVERY_CELL and known.max() <= depth:
                return
            if not self._run(last_node - self.nodes, prove_cells, side, min(depth, self._empties), until):
                return
