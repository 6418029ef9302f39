"""Those who can sit down to a match."""

import time
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from tictactoe.engine.bots.levels import Skill
from tictactoe.engine.bots.turns import BotTurns
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position
from tictactoe.rules.strategy import Bot

if TYPE_CHECKING:
    from tictactoe.engine.searcher import Searcher

GOMOKU = Grid(15, 15, 5)


class Player(ABC):
    def __init__(self, name: str, think_ms: float = 0) -> None:
        self.name, self.think_ms = name, think_ms
        self.seconds_used, self.moves_made = 0.0, 0

    @property
    def ms_a_move(self) -> float:
        return 1000 * self.seconds_used / self.moves_made

    def new_game(self, grid: Grid, seed: int) -> None:
        self.seed = seed

    def move(self, position: Position, cells: Sequence[int]) -> int:
        start = time.perf_counter()
        cell = self.choose(position, cells)
        self.seconds_used += time.perf_counter() - start
        self.moves_made += 1
        return cell

    @abstractmethod
    def choose(self, position: Position, cells: Sequence[int]) -> int:
        """`cells` are the moves that led to the position."""

    def close(self) -> None:  # noqa: B027
        pass


@cache
def shared_searcher() -> "Searcher":
    from tictactoe.engine.searcher import Searcher

    return Searcher()


class OwnBot(Player):
    """One of the service's bots. With `nodes`, the expert is held to those and not to the clock."""

    def __init__(self, name: str, bot: Bot | Skill, think_ms: int = 5000, nodes: int | None = None) -> None:
        super().__init__(name, think_ms)
        self._bot, self._nodes, self._searcher = bot, nodes, shared_searcher()

    def choose(self, position: Position, cells: Sequence[int]) -> int:
        turns = BotTurns(position, [self._bot] * position.player_count, self.seed, 0, 1)
        turns.play_with(self._search, self.think_ms / 1000)
        return turns.moves[0].cell

    def _search(self, position: Position, luck: int, seconds: float, nodes: int | None) -> int:
        return self._searcher.choose(position, luck, None if self._nodes else seconds, nodes or self._nodes)
