"""Exact answers, by trying every move under the real rules."""

from collections.abc import Hashable, Iterator, Sequence

from tictactoe.engine.analysis.findings import DRAWN, LOST, SUREST_GUESS, WON, Bounds, CellFinding
from tictactoe.engine.general.effort import Effort
from tictactoe.engine.general.solution import is_small, shape_of, solution
from tictactoe.engine.limits import UNLIMITED
from tictactoe.rules.position import Position


class Prover:
    """For one position and those that follow it, since what it remembers depends on the history before them."""

    def __init__(self, root: Position, effort: Effort) -> None:
        self._variant, self._effort = root.variant, effort
        self._solution = solution(root.grid) if is_small(root.grid) else None
        self._known: dict[Hashable, tuple[int, bool]] = {}
        """The fewest plies in which a win is not ruled out, and whether it is proven in those."""

    def rounds(self, position: Position, cells: Sequence[int]) -> Iterator[tuple[int, list[CellFinding]]]:
        """What is proven of the cells within ever more plies. The first round is free, and the last settles all."""
        children = {cell: self._variant.play(position, cell) for cell in cells}
        most = self._variant.most_plies_left(position)
        for plies in range(1, most + 1) if self._solution is None else [most]:
            yield plies, [self._finding(position.turn, cell, after, plies, most) for cell, after in children.items()]

    def _finding(self, mover: int, cell: int, after: Position, plies: int, most: int) -> CellFinding:
        for seat, outcome in ((mover, WON), (1 - mover, LOST)):
            if (rest := self._wins_in(after, seat, plies - 1)) is not None:
                return CellFinding(cell, Bounds(outcome, outcome), rest + 1, SUREST_GUESS * outcome)
        return CellFinding(cell, Bounds(DRAWN, DRAWN) if plies == most or after.is_over else Bounds())

    def _wins_in(self, position: Position, seat: int, most: int) -> int | None:
        """The fewest plies in which the seat forces a win, if they are at most so many.

        Each position is deepened one ply at a time. So one that comes round again has too few plies left to be
        searched, and what is remembered does not depend on the way by which it was reached.
        """
        if position.winner is not None:
            return 0 if position.winner == seat else None
        if not most or not self._variant.has_move(position):
            return None
        keys, is_to_move = self._variant.keys(position), position.turn == seat
        key = keys[0], position.turn, seat
        plies, is_proven = self._known.get(key) or (self._fewest_plies(keys, is_to_move), False)
        while not is_proven and plies <= most:
            is_proven = not is_to_move
            for cell in self._variant.legal_cells(position):
                if (self._wins_in(self._effort.play(position, cell), seat, plies - 1) is not None) == is_to_move:
                    is_proven = is_to_move
                    break
            plies += not is_proven
            self._known[key] = plies, is_proven
        return plies if plies <= most else None

    def _fewest_plies(self, keys: Sequence[Hashable], is_to_move: bool) -> int:
        if self._solution is None:
            return 1
        value = self._solution.get(shape_of(keys), 0) * (1 if is_to_move else -1)
        return value if value > 0 else UNLIMITED
