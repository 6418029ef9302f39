"""The cost of expert's move on 3×3: the first one of a process, and then those that it remembers."""

import asyncio
import random
import time

from bench.tables import publish
from harness.boards import CLASSIC, random_position
from service.engine import Engine
from tictactoe.rules.position import Position
from tictactoe.rules.strategy import STRATEGIES, Difficulty

MOVES = 100_000


async def microseconds_a_move(engine: Engine, positions: list[Position]) -> float:
    strategies = [None, STRATEGIES[Difficulty.EXPERT]]
    start = time.perf_counter()
    for seed, position in enumerate(positions):
        await engine.play(position, strategies, seed=seed, resets=0, think_ms=300)
    return (time.perf_counter() - start) / len(positions) * 1e6


async def main() -> None:
    engine, chooser = Engine(1), random.Random(0)
    positions = [random_position(chooser, CLASSIC, 2, chooser.choice((8, 6, 4, 2))) for _ in range(2000)]
    first = await microseconds_a_move(engine, [Position.after(CLASSIC, 2, [0])])
    await microseconds_a_move(engine, positions)
    later = await microseconds_a_move(engine, chooser.choices(positions, k=MOVES))
    publish(
        "engine-classic",
        ("the first move of a process", "a remembered move"),
        [(f"{first / 1000:.1f} ms", f"{later:.1f} µs")],
    )


if __name__ == "__main__":
    asyncio.run(main())
