"""Bots' moves, analyses and reviews, from the three things that a `Search` can do."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from tictactoe.engine.analysis.findings import Findings
from tictactoe.engine.analysis.reports import Analysis, Review
from tictactoe.engine.analysis.review_search import NODES_A_SECOND, ReviewSearch
from tictactoe.engine.bots.randomness import luck_of
from tictactoe.engine.general.search import Search
from tictactoe.engine.general.solution import is_small
from tictactoe.engine.general.strategies import by_strategy
from tictactoe.engine.limits import GRACE_NS, SHARE_FOR_THE_LINE, UNLIMITED, Limit, deadline_in, part_way_to
from tictactoe.rules.grid import Grid
from tictactoe.rules.history import Move
from tictactoe.rules.position import Position
from tictactoe.rules.strategy import MAX_LEVEL, STRATEGIES, Bot, Difficulty, Rule


class Advisor:
    """Each method stops at `seconds` (None for no clock) or at `nodes`, whichever comes first."""

    def __init__(self, search: Search, is_interrupted: Callable[[], bool] = bool) -> None:
        self._search, self._is_interrupted = search, is_interrupted

    def play(
        self,
        position: Position,
        bots: Sequence[Bot | None],
        seed: int,
        resets: int,
        at_most: int | None,
        seconds: float | None,
        nodes: int = UNLIMITED,
    ) -> list[Move]:
        """Until it is a person's turn, the game is over, or `at_most` moves are made. They share the time equally."""
        deadline, moves = deadline_in(seconds), list[Move]()
        most = 1 if None in bots else min(at_most or UNLIMITED, position.variant.most_plies_left(position))
        while len(moves) < most and not position.is_over and (bot := bots[position.turn]) is not None:
            limit = Limit(part_way_to(deadline, 1 / (most - len(moves))), nodes)
            moves.append(self._move(position, bot, luck_of(seed, resets, position.ply), limit))
            position = position.play(moves[-1].cell)
        return moves

    def _move(self, position: Position, bot: Bot, luck: int, limit: Limit) -> Move:
        if bot == MAX_LEVEL:
            bot = STRATEGIES[Difficulty.EXPERT]
        if isinstance(bot, int):
            return Move(self._search.choose(position, luck, limit, bot), Rule.HEURISTIC)
        search = partial(self._search.choose, position, luck, limit, MAX_LEVEL)
        return by_strategy(position, bot, luck, limit.deadline_ns, search)

    def analyse(self, position: Position, seed: int, seconds: float | None, nodes: int = UNLIMITED) -> Analysis:
        """A win or a loss is reported only with its whole line, which may take a little time beyond `seconds`."""
        deadline, luck = deadline_in(seconds), luck_of(seed, 0, position.ply)
        found = self._search.examine(position, luck, Limit(part_way_to(deadline, 1 - SHARE_FOR_THE_LINE), nodes))
        line = self._search.line(position, found, luck, Limit(max(deadline, time.monotonic_ns()) + GRACE_NS))
        return found.analysis(line) if line else found.without_its_outcome().analysis((found.best,))

    def review(
        self,
        grid: Grid,
        cells: Sequence[int],
        winner: int | None,
        seed: int,
        seconds: float | None,
        nodes: int | None,
        unjudged: int = 0,
    ) -> Review:
        """Here `nodes` are for the whole game, and count as `NODES_A_SECOND` does. A small game has no limit."""
        scale = self._search.nodes_a_second / NODES_A_SECOND

        def scaled(limit: Limit) -> Limit:
            return limit._replace(nodes=min(int(limit.nodes * scale) + 1, UNLIMITED))

        def examine(position: Position, limit: Limit, among: Sequence[int] | None) -> Findings:
            found = self._search.examine(position, luck_of(seed, 0, position.ply), scaled(limit), among)
            return replace(found, nodes=int(found.nodes / scale))

        def line(position: Position, limit: Limit, proven: bool) -> tuple[int, ...]:
            found = examine(position, limit, None)
            if proven and found.bounds.outcome is None:
                return ()
            return self._search.line(position, found, luck_of(seed, 0, position.ply), scaled(limit))

        if is_small(grid):
            seconds, nodes = None, UNLIMITED
        search = ReviewSearch(examine, line, lambda *_: None, self._is_interrupted, deadline_in(seconds))
        return search.run(
            grid, 2, cells, winner, int((seconds or 0) * NODES_A_SECOND) if nodes is None else nodes, unjudged
        )
