"""Proves empty boards, beside easyAI and OpenSpiel. Each peer gets a process of its own, which is ended at a limit."""

import argparse
import multiprocessing
import statistics
import time
from collections.abc import Callable
from contextlib import closing

from bench.engine.asking import IdleEngine
from bench.engine.solvers import easyai_depth_first, easyai_negamax, openspiel_alpha_beta
from bench.tables import publish
from tictactoe.engine import Outcome
from tictactoe.engine.searcher import Searcher
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position

WINS = [Grid(3, 4, 3), Grid(4, 4, 3), Grid(6, 5, 4), Grid(6, 6, 4)]
DRAWS = [Grid(4, 4, 4), Grid(5, 4, 4), Grid(5, 5, 4), Grid(5, 5, 5), Grid(6, 6, 5), Grid(7, 7, 5)]
THINK_MS = 5000
RUNS = 5

Solver = Callable[[Grid], Callable[[], float]]
PEERS: dict[str, Solver] = {
    "easyAI Negamax": easyai_negamax,
    "easyAI depth-first": easyai_depth_first,
    "OpenSpiel alpha-beta": openspiel_alpha_beta,
}


def _timed(solver: Solver, grid: Grid) -> tuple[float, float]:
    solve = solver(grid)
    start = time.perf_counter()
    return solve(), time.perf_counter() - start


def time_peer(solver: Solver, grid: Grid, expected: Outcome, limit: float) -> str:
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        try:
            value, seconds = pool.apply_async(_timed, (solver, grid)).get(limit + 1)  # a second to start in
        except multiprocessing.TimeoutError:
            return f"over {limit:g} s"
    outcome = Outcome.WIN if value > 0 else Outcome.LOSS if value < 0 else Outcome.DRAW
    return f"{seconds * 1000:,.0f} ms" + ("" if outcome == expected else f" (says {outcome})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer-seconds", type=float, default=3, help="for each peer and board; 0 leaves them out")
    options = parser.parse_args()
    peers = PEERS if options.peer_seconds else {}

    searcher, failed = Searcher(), False
    rows = []
    with closing(IdleEngine()) as engine:
        for grid in WINS + DRAWS:
            position, expected = Position.empty(grid), Outcome.WIN if grid in WINS else Outcome.DRAW
            seconds = []
            for _ in range(RUNS):
                start = time.perf_counter()
                found = searcher.solve(position, THINK_MS / 1000)
                seconds.append(time.perf_counter() - start)
            start = time.perf_counter()
            analysis = engine.analyse(position, THINK_MS)
            whole = time.perf_counter() - start
            failed |= not found.bounds.outcome == analysis.outcome == expected
            failed |= not all(cell.outcome for cell in analysis.cells)
            rows.append(
                (
                    f"{grid.rows},{grid.columns},{grid.win_length}",
                    analysis.outcome,
                    f"{statistics.median(seconds) * 1000:.2f} ms",
                    f"{whole * 1000:.1f} ms",
                    *(time_peer(solver, grid, expected, options.peer_seconds) for solver in peers.values()),
                )
            )
    header = ("rows, columns, win length", "outcome", "proof", "whole analysis", *peers)
    publish("engine-empty-boards", header, rows)
    raise SystemExit("A board was not proven as expected." if failed else 0)


if __name__ == "__main__":
    main()
