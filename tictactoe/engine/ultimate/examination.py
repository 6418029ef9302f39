"""Searches each move of a position on its own, so that every one gets a score or a proof."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from tictactoe.engine.analysis.findings import DRAWN, LOST, SUREST_GUESS, WON, Bounds, CellFinding, Findings
from tictactoe.engine.compiled.state import MAX_GUESS, WIN
from tictactoe.engine.compiled.ultimate.layout import VALUE_UNIT
from tictactoe.engine.limits import Limit
from tictactoe.engine.ultimate.root import DEEPEST, Root

_GAP_FOR_A_PLY, _MOST_PLIES_LESS = VALUE_UNIT // 6, 4
"""A move that looks worse than the best is searched less deeply."""
_MOST_EMPTIES_FOR_A_DRAW, _FEWEST_NODES_FOR_A_DRAW = 36, 50
_NODES_FOR_A_LINE, _LONGEST_GUESSED_LINE = 20_000, 12


@dataclass
class _Move:
    cell: int
    value: int = 0
    depth: int = 0
    bounds: Bounds = field(default_factory=Bounds)
    line: tuple[int, ...] = ()
    """To the end of the game, if it is proven to win or lose."""

    def finding(self) -> CellFinding:
        low, high = (bound * SUREST_GUESS for bound in self.bounds)
        guess = min(max(math.tanh(self.value / (2 * VALUE_UNIT)), low), high)
        plies = max(len(self.line), WIN - abs(self.value) + 1) if self.line else None
        return CellFinding(self.cell, self.bounds, plies, guess)


def _order(found: CellFinding) -> tuple[float, int, int]:
    score = found.bounds.floor if found.bounds.outcome else found.guess or 0
    return -score, -found.bounds.floor, (found.plies or 0) * found.bounds.floor


class Examination:
    def __init__(self, root: Root, seat: int, cells: Sequence[int]) -> None:
        self._root, self._state, self._seat = root, root.state, seat
        self._moves = {cell: _Move(cell) for cell in cells}

    def run(self) -> Findings:
        state, depth = self._state, 0
        for move in self._moves.values():
            self._root.after(move.cell)
            self._note(move, -self._root.standing())
        while depth < DEEPEST and not state.stopped and (in_doubt := self._in_doubt()):
            depth, top = depth + 1, in_doubt[0].value
            for move in in_doubt:
                self._deepen(move, depth - min((top - move.value) // _GAP_FOR_A_PLY, _MOST_PLIES_LESS))
        cells = sorted((move.finding() for move in self._moves.values()), key=_order)
        return Findings(tuple(cells), min(self._moves[cells[0].cell].depth + 1, 81), int(state.nodes))

    def line(self, cell: int, limit: Limit) -> tuple[int, ...]:
        move, root, line = self._moves[cell], self._root, [cell]
        if move.line:
            return move.line
        root.allow(limit._replace(nodes=min(limit.nodes, _NODES_FOR_A_LINE)))
        root.after(cell)
        for depth in range(move.depth, max(move.depth - _LONGEST_GUESSED_LINE, 0), -1):
            if root.is_full or root.search(1, depth) == -WIN or self._state.stopped:
                break
            line.append(root.best)
            root.play(line[-1])
        return tuple(line)

    def _in_doubt(self) -> list[_Move]:
        return sorted((move for move in self._moves.values() if not move.bounds.outcome), key=lambda move: -move.value)

    def _deepen(self, move: _Move, depth: int) -> None:
        root, state, before = self._root, self._state, self._state.nodes
        if depth <= move.depth or state.stopped:
            return
        root.after(move.cell)
        value = -root.search(max(depth - 1, 1), depth)
        if state.stopped:
            return
        move.depth = depth
        self._note(move, value)
        if abs(value) <= MAX_GUESS and root.empties <= _MOST_EMPTIES_FOR_A_DRAW:
            self._bound(move, max(state.nodes - before, _FEWEST_NODES_FOR_A_DRAW << min(depth // 2, 20)))

    def _note(self, move: _Move, value: int) -> None:
        move.value = value
        if abs(value) <= MAX_GUESS:
            move.bounds = Bounds(DRAWN, DRAWN) if self._root.is_full else move.bounds
        elif line := self._proven_line(move.cell):
            move.bounds, move.line = Bounds(WON, WON) if value > 0 else Bounds(LOST, LOST), line

    def _proven_line(self, cell: int) -> tuple[int, ...]:
        """Read at once, while the table holds the proof. What it has lost is proven again."""
        root, line = self._root, [cell]
        while root.standing() != -WIN and not root.is_full:
            if abs(root.search(1, DEEPEST)) <= MAX_GUESS or self._state.stopped:
                return ()
            line.append(root.best)
            root.play(line[-1])
        return tuple(line)

    def _bound(self, move: _Move, nodes: int) -> None:
        """Solves the game with a draw counted as a win, and as a loss. That shows who cannot lose."""
        state, limit = self._state, self._state.node_limit
        for worth in (WON, LOST):
            if state.stopped or (move.bounds.floor if worth == WON else move.bounds.ceiling) == DRAWN:
                continue
            state.worth_of_a_draw, state.node_limit = worth * (1 - 2 * self._seat), min(limit, state.nodes + nodes)
            value = -self._root.search(DEEPEST, DEEPEST)
            if not state.stopped and value * worth > MAX_GUESS:
                move.bounds = move.bounds._replace(**{"floor" if worth == WON else "ceiling": DRAWN})
            state.stopped = state.stopped and (state.nodes < state.node_limit or state.nodes >= limit)
        state.worth_of_a_draw, state.node_limit = 0, limit
