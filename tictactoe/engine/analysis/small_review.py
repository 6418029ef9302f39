"""The review of a game on the smallest boards, where every answer is exact and needs no engine thread."""

from collections.abc import Sequence
from typing import NamedTuple

from tictactoe.engine import small_boards
from tictactoe.engine.analysis.reports import Outcome, Review
from tictactoe.engine.analysis.review import Reviewer
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position


class _Explainer(NamedTuple):
    seed: int

    def line(self, position: Position, *, proven: bool) -> tuple[int, ...]:
        return small_boards.analyse(position, self.seed).line

    def short_win(self, position: Position, played: int) -> tuple[int, int] | None:
        found = small_boards.analyse(position, self.seed)
        own = next(each for each in found.cells if each.cell == played)
        if (
            found.outcome is not Outcome.WIN
            or not found.plies
            or (own.outcome, own.plies) == (found.outcome, found.plies)
        ):
            return None
        return found.best, (found.plies + 1) // 2


def review_small_board(
    grid: Grid, player_count: int, cells: Sequence[int], winner: int | None, seed: int, unjudged: int = 0
) -> Review:
    reviewer = Reviewer(grid, player_count, cells, winner, unjudged)
    for ply in reviewer.open_plies():
        reviewer.examine(ply, lambda position, among: small_boards.findings(position, seed, among))
    return reviewer.review(_Explainer(seed))
