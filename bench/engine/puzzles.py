"""Is every verdict on a shipped puzzle quick, and does BitBully agree with all those for Connect Four?

Each puzzle gets its solution move by move, and a wrong first move, whose answer holds the whole solution. For Connect
Four, every first move is tried.
"""

import argparse
import asyncio
import time
from collections.abc import Sequence

import numpy as np

from bench.engine.connect_four import BitBully
from bench.tables import Targets, publish
from harness.exhaustive import preference
from service.engine import Engine
from service.play.puzzles import Puzzles
from tictactoe.engine.puzzles.puzzle import Puzzle
from tictactoe.engine.puzzles.shipped import GRIDS, shipped
from tictactoe.engine.puzzles.solver import Attempt, State
from tictactoe.engine.tactics import Survey
from tictactoe.rules.moves import WantedMove
from tictactoe.rules.position import Position

_TARGET_MS = 300


async def _check(puzzles: Puzzles, puzzle: Puzzle, peer: BitBully | None) -> tuple[float, bool, int]:
    """The slowest verdict in milliseconds, whether the most tempting cell fails, and the count of disagreements."""
    slowest = 0.0

    async def attempt(cells: Sequence[int]) -> Attempt:
        nonlocal slowest
        start = time.perf_counter()
        verdict = await puzzles.attempt(puzzle, [WantedMove(cell) for cell in cells])
        slowest = max(slowest, 1000 * (time.perf_counter() - start))
        return verdict

    scores, is_right = Survey(puzzle.position).scores(), {}
    for cell in sorted(puzzle.position.legal_cells(), key=lambda cell: -scores[cell]):
        is_right[cell] = (await attempt([cell])).state is not State.FAILED
        if not (is_right[cell] or peer):
            break
    line = await puzzles.solution(puzzle, [])
    states = [(await attempt(line[:end])).state for end in range(1, len(line) + 1, 2)]
    checks = [
        states == [State.ON_TRACK] * (puzzle.wins_in - 1) + [State.SOLVED],
        Position.after(puzzle.grid, 2, puzzle.moves + line).winner == puzzle.position.turn,
    ]
    if peer:
        values = peer.values(puzzle.moves)
        checks += [(values[cell] == len(line)) == is_right[cell] for cell in is_right]
        for ply, cell in enumerate(line):  # the quickest win, and the longest defence
            values = peer.values(puzzle.moves + line[:ply]) if ply else values
            checks.append(values[cell] == max(values.values(), key=preference) == (-1) ** ply * (len(line) - ply))
    if not all(checks):
        print(f"wrong: {puzzle.id}", flush=True)
    return slowest, not next(iter(is_right.values())), checks.count(False)


async def _measure(puzzles: Puzzles, every: int) -> None:
    targets, rows = Targets(), []
    await puzzles.solution(next(iter(shipped().values())), [])  # waits for the engine
    for variant, grid in GRIDS.items():
        peer = BitBully(has_book=True) if variant == "gravity" else None
        chosen = [puzzle for puzzle in shipped().values() if puzzle.grid == grid][::every]
        times, hidden, faults = zip(*[await _check(puzzles, puzzle, peer) for puzzle in chosen], strict=True)
        median, nearly_all, slowest = np.percentile(times, [50, 99, 100])
        timings = (f"{ms:.0f} ms" for ms in (median, nearly_all, slowest))
        rows.append((variant, len(chosen), f"{np.mean(hidden):.0%}", *timings, sum(faults) if peer else ""))
        targets.at_most(f"The 99th percentile of verdicts under {variant}", nearly_all, _TARGET_MS)
        targets.at_most(f"The number of wrong answers under {variant}", sum(faults), 0)
    header = (
        "variant",
        "puzzles",
        "not obvious",
        "median",
        "99th percentile",
        "slowest",
        "disagreements with BitBully",
    )
    publish("engine-puzzles", header, rows)
    targets.exit_if_missed()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=1, help="take only every so many puzzles")
    options, engine = parser.parse_args(), Engine(1)
    try:
        asyncio.run(_measure(Puzzles(engine), options.every))
    finally:
        engine.close()


if __name__ == "__main__":
    main()
