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
from tictactoe.engine.general.solution import is_small
from tictactoe.engine.solvable import is_solvable
from tictactoe.engine.variants import is_taught
from tictactoe.rules.grid import Grid
from tictactoe.rules.history import Move
from tictactoe.rules.position import EMPTY, Position
from tictactoe.rules.strategy import MAX_LEVEL, Bot, Rule

if TYPE_CHECKING:
    from tictactoe.engine.puzzles.solver import Solver
    from tictactoe.engine.searcher import Searcher

Result = TypeVar("Result")

_SOLVED_AT_ONCE_EMPTIES = 16
_SOLVED_AT_ONCE_SECONDS = 0.03
_HURRIED_SECONDS = 0.02
_FEWEST_NODES_A_SECOND = 200_000


def _make_searcher(abandoned: threading.Event) -> "Searcher":
    from tictactoe.engine.searcher import Searcher  # here, so that a server listens before it has loaded LLVM

    return Searcher(abandoned)


def warm_up() -> None:
    """Compiles the search into the cache, so that later processes only load it."""
    _make_searcher(threading.Event())


def _expected_seconds(position: Position, think_ms: int) -> float:
    """A burst of small searches is not turned away for time that they will never use."""
    is_an_ending = position.player_count == 2 and position.cells.count(EMPTY) <= _SOLVED_AT_ONCE_EMPTIES
    if is_an_ending if is_taught(position.grid) else is_small(position.grid):
        return min(think_ms / 1000, _SOLVED_AT_ONCE_SECONDS)
    return think_ms / 1000


class Engine:
    """Every search may raise `Busy`. In k in a row, a 3×3 board needs none, nor a bot without `minimax` after swap2."""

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
        may_hurry: bool = False,
    ) -> list[Move]:
        """The bots' moves up to a person's turn (a seat with no bot), the end, or `at_most`, all in `think_ms`.

        With `may_hurry` they think for less while others wait, unless a solver or a count of nodes ends their search.
        """
        if not is_taught(position.grid):
            return await self._play_by_the_rules(position, bots, seed, resets, think_ms, at_most, may_hurry)
        turns, seconds = BotTurns(position, bots, seed, resets, at_most), think_ms / 1000
        if turns.play_without_search():
            return turns.moves
        counted = sum(nodes / _FEWEST_NODES_A_SECOND if nodes else math.inf for nodes in turns.searches_left())
        if may_hurry and counted > seconds and not is_solvable(position):
            await self._think(lambda searcher, allowed: turns.play_with(searcher.choose, allowed), think_ms, may_hurry)
        else:
            expected = (
                _SOLVED_AT_ONCE_SECONDS
                if may_hurry and is_solvable(position)
                else _expected_seconds(position, think_ms)
            )
            await self._pool.run(lambda searcher: turns.play_with(searcher.choose, seconds), min(expected, counted))
        return turns.moves

    async def _play_by_the_rules(
        self,
        position: Position,
        bots: Sequence[Bot | None],
        seed: int,
        resets: int,
        think_ms: int,
        at_most: int | None,
        may_hurry: bool,
    ) -> list[Move]:
        """The general bot's moves. Even its simplest try many moves in Python, so all are made on the pool."""

        def work(searcher: "Searcher", seconds: float) -> list[Move]:
            return searcher.advisor(position.grid).play(position, bots, seed, resets, at_most, seconds)

        if position.is_over or (bot := bots[position.turn]) is None:
            return []
        if (bot == MAX_LEVEL if isinstance(bot, int) else Rule.MINIMAX in bot) and not is_small(position.grid):
            return await self._think(work, think_ms, may_hurry)
        seconds = think_ms / 1000
        return await self._pool.run(lambda searcher: work(searcher, seconds), min(seconds, _SOLVED_AT_ONCE_SECONDS))

    async def place_stones(
        self, position: Position, count: int, *, seed: int, resets: int, think_ms: int, may_hurry: bool = False
    ) -> list[Move]:
        """A bot's stones in swap2."""
        luck = luck_of(seed, resets, position.ply)
        cells = await self._think(
            lambda searcher, seconds: swap2.level_stones(position, count, searcher.solve, luck, seconds),
            think_ms,
            may_hurry,
        )
        return [Move(cell, Rule.MINIMAX) for cell in cells]

    async def choose_seat(
        self, position: Position, may_add: bool, *, seed: int, resets: int, think_ms: int, may_hurry: bool = False
    ) -> int | None:
        """A bot's choice in swap2. None is to add two stones."""
        luck = luck_of(seed, resets, position.ply)
        return await self._think(
            lambda searcher, seconds: swap2.chosen_seat(position, may_add, searcher.solve, luck, seconds),
            think_ms,
            may_hurry,
        )

    async def _think(self, work: Callable[["Searcher", float], Result], think_ms: int, may_hurry: bool) -> Result:
        seconds = think_ms / 1000
        return await self._pool.run_within(work, min(_HURRIED_SECONDS, seconds) if may_hurry else seconds, seconds)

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
            return review_small_board(grid, player_count, cells, winner, seed, unjudged)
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
