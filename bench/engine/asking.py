"""The engine for scripts that have no event loop, asked just as the server asks it."""

import asyncio

from service.engine import Engine
from tictactoe.engine import Analysis
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position
from tictactoe.rules.strategy import STRATEGIES, Difficulty

THINK_MS = 300
"""The service's default."""


class IdleEngine:
    def __init__(self) -> None:
        self._engine, self._runner = Engine(1), asyncio.Runner()
        self.analyse(Position.empty(Grid(4, 4, 3)))  # waits for the compiler, so that no timing includes it

    def analyse(self, position: Position, think_ms: int = THINK_MS) -> Analysis:
        return self._runner.run(self._engine.analyse(position, seed=0, think_ms=think_ms))

    def move(
        self, position: Position, seed: int, think_ms: int = THINK_MS, difficulty: Difficulty = Difficulty.EXPERT
    ) -> int:
        strategies = [STRATEGIES[difficulty]] * position.player_count
        moves = self._engine.play(position, strategies, seed=seed, resets=0, think_ms=think_ms, at_most=1)
        return self._runner.run(moves)[0].cell

    def close(self) -> None:
        self._engine.close()
        self._runner.close()
