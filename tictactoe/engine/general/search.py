"""What the general bot asks of a search. `PlainSearch` serves every variant, and a tuned one may take its place."""

from collections.abc import Sequence
from typing import Protocol

from tictactoe.engine.analysis.findings import Findings
from tictactoe.engine.limits import Limit
from tictactoe.rules.position import Position
from tictactoe.rules.strategy import Level


class Search(Protocol):
    """One thread's. No position is over, `luck` breaks ties, and there is an answer even if the limit has passed."""

    nodes_a_second: int
    """About half of what one core searches, so that a review's nodes run out before its time does."""

    def choose(self, position: Position, luck: int, limit: Limit, level: Level) -> int:
        """The move of a bot of this level."""

    def examine(self, position: Position, luck: int, limit: Limit, among: Sequence[int] | None = None) -> Findings:
        """What is proven and what is guessed of these cells, by default of every legal one."""

    def line(self, position: Position, found: Findings, luck: int, limit: Limit) -> tuple[int, ...]:
        """The play from the best cell of what was just examined. That of a win or a loss is whole, or else empty."""
