"""The engine as the service sees it: what is quick is answered in place, and the rest on the pool."""

import math
import threading
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeVar

from service.engine.scheduling.pool import Pool
from service.game.errors import Busy
from tictactoe.engine import small_boards
from tictactoe.engine.analysis.reports import Analysis, Review, Unfinished
from tictactoe.engine.analysis.small_review import review_small_board
from tictactoe.engine.bots import swap2
from tictactoe.engine.bots.randomness import luck_of
from tictactoe.engine.bots.turns import BotTurns
from tictactoe.rules.grid import Grid
from tictactoe.rules.history import Move
from tictactoe.rules.position import EMPTY, Position
from tictactoe.rules.strategy import Bot, Rule

if TYPE_CHECKING:
    from tictactoe.engine.puzzles.solver import Solver
    from tictactoe.engine.searcher import Searcher

Result = TypeVar("Result")

_SOLVED_AT_ONCE_EMPTIES = 16
_SOLVED_AT_ONCE_SECONDS = 0.03
_FEWEST_NODES_A_SECOND = 200_000


def _make_searcher(abandoned: threading.Event) -> "Searcher":
    from tictactoe.engine.searcher import Searcher  # here, so that a server listens before it has loaded LLVM

    return Searcher(abandoned)


def warm_up() -> None:
    """Compiles the search into the cache, so that later processes only load it."""
    _make_searcher(threading.Event())


def _expected_seconds(position: Position, think_ms: int) -> float:
    """A burst of small searches is not turned away for time that they will never use."""
    if position.player_count == 2 and position.cells.count(EMPTY) <= _SOLVED_AT_ONCE_EMPTIES:
        return min(think_ms / 1000, _SOLVED_AT_ONCE_SECONDS)
    return think_ms / 1000


class Engine:
    """Every search may raise `Busy`. Outside swap2, a bot without `minimax` needs none, nor does a 3×3 board."""

    def __init__(self, threads: int) -> None:
        if threads < 1:
            raise ValueError(f"The engine needs at least one thread, not {threads}.")
        self._pool = Pool(threads, _make_searcher)

    def start(self) -> None:
        """Returns at once. Searches that are asked for before the engine is ready wait for it."""
        self._pool.start()

    def close(self) -> None:
        """Stops the searches, whose callers get `Busy`, and joins the threads."""
        self._pool.close()

    @property
    def ready(self) -> bool:
        return self._pool.ready

    @property
    def failed(self) -> bool:
        return self._pool.failed

    @property
    def queued(self) -> int:
        return self._pool.queued

    @property
    def running(self) -> int:
        return self._pool.running

    async def play(
        self,
        position: Position,
        bots: Sequence[Bot | None],
        *,
        seed: int,
        resets: int,
        think_ms: int,
        at_most: int | None = None,
    ) -> list[Move]:
        """The bots' moves up to a person's turn (a seat with no bot), the end, or `at_most`, all in `think_ms`."""
        turns = BotTurns(position, bots, seed, resets, at_most)
        if not turns.play_without_search():
            counted = sum(nodes / _FEWEST_NODES_A_SECOND if nodes else math.inf for nodes in turns.searches_left())
            await self._pool.run(
                lambda searcher: turns.play_with(searcher.choose, think_ms / 1000),
                min(_expected_seconds(position, think_ms), counted),
            )
        return turns.moves

    async def place_stones(
        self, position: Position, count: int, *, seed: int, resets: int, think_ms: int
    ) -> list[Move]:
        """A bot's stones in swap2."""
        luck, seconds = luck_of(seed, resets, position.ply), think_ms / 1000
        cells = await self._pool.run(lambda s: swap2.level_stones(position, count, s.solve, luck, seconds), seconds)
        return [Move(cell, Rule.MINIMAX) for cell in cells]

    async def choose_seat(
        self, position: Position, may_add: bool, *, seed: int, resets: int, think_ms: int
    ) -> int | None:
        """A bot's choice in swap2. None is to add two stones."""
        luck, seconds = luck_of(seed, resets, position.ply), think_ms / 1000
        return await self._pool.run(lambda s: swap2.chosen_seat(position, may_add, s.solve, luck, seconds), seconds)

    async def analyse(self, position: Position, *, seed: int, think_ms: int) -> Analysis:
        """The position must not be over."""
        if small_boards.covers(position.grid):
            return small_boards.analyse(position, seed)
        return await self._pool.run(
            lambda searcher: searcher.analyse(position, seed, think_ms / 1000), _expected_seconds(position, think_ms)
        )

    async def review(
        self,
        grid: Grid,
        player_count: int,
        cells: Sequence[int],
        *,
        winner: int | None,
        seed: int,
        think_ms: int,
        unjudged: int = 0,
    ) -> Review:
        """All in `think_ms`. The winner is given, since a game may have ended off the board."""
        if not cells:
            return Review((), None)
        if small_boards.covers(grid):
            return review_small_board(grid, player_count, cells, winner, seed)
        return await self._pool.run(
            lambda searcher: searcher.review(
                grid, player_count, cells, winner, seed, think_ms / 1000, unjudged=unjudged
            ),
            think_ms / 1000,
        )

    async def solve(self, question: Callable[["Solver"], Result], *, seconds: float, expected_seconds: float) -> Result:
        """Asks for a proof. If there is none in time, that is `Busy` too, since a guess would not do."""
        try:
            return await self._pool.run(lambda searcher: question(searcher.solver(seconds)), expected_seconds)
        except Unfinished:
            raise Busy(
                "The engine could not prove its answer in the time that it had: try again in a moment."
            ) from None
