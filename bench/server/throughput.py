"""Requests a second over whole 3×3 games, as a share of the ceiling's. The servers take turns, round after round."""

import argparse
import json
import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from statistics import median
from typing import Any

from bench.server.ceiling import GAME_VARIABLE
from bench.server.harness import KINDS, Wire, fresh_database, service
from bench.server.wrk import Run, play_games
from harness.server import Server

WITH_KEYS = ", with keys"


def start_loads(stack: ExitStack) -> dict[str, Callable[[int, int], Run]]:
    servers = {kind: stack.enter_context(service(stack.enter_context(fresh_database(kind)))) for kind in KINDS}
    halfway = Wire(servers["sqlite"].port).call("POST", "/v1/games", body={"moves": [4, 0, 8, 2]}).json()
    command = [sys.executable, "-m", "bench.server.ceiling"]
    variables: dict[str, Any] = {GAME_VARIABLE: json.dumps(halfway)}
    ceiling = Server("", command=command, wait_for="/v1/games", **variables)
    loads: dict[str, Callable[[int, int], Run]] = {"ceiling": partial(play_games, stack.enter_context(ceiling).url)}
    for kind, server in servers.items():
        loads[kind] = partial(play_games, server.url)
        loads[kind + WITH_KEYS] = partial(play_games, server.url, keyed=True)
    return loads


def share(runs: list[Run], others: list[Run]) -> str:
    shares = [run.per_second / other.per_second for run, other in zip(runs, others, strict=True)]
    return f"{median(shares):.2f} ({min(shares):.2f} to {max(shares):.2f})"


def report(connections: int, runs: dict[str, list[Run]]) -> None:
    for name, own in runs.items():
        p99_ratio = median(run.p99_ms / top.p99_ms for run, top in zip(own, runs["ceiling"], strict=True))
        print(
            f"| {name} | {connections} | {median(run.per_second for run in own):,.0f} | {share(own, runs['ceiling'])} "
            f"| {share(own, runs[name.removesuffix(WITH_KEYS)]) if name.endswith(WITH_KEYS) else ''} "
            f"| {median(run.p99_ms for run in own):.1f} ms | {p99_ratio:.1f} "
            f"| {sum(run.games for run in own):,} | {sum(run.errors for run in own)} |"
        )


def main(rounds: int, seconds: int, connections: list[int]) -> None:
    with ExitStack() as stack:
        loads = start_loads(stack)
        for load in loads.values():
            load(64, 1)
        print("| server | connections | requests/s | of the ceiling | of no keys | p99 | p99 ratio | games | errors |")
        for count in connections:
            runs: dict[str, list[Run]] = {name: [] for name in loads}
            for _ in range(rounds):
                for name, load in loads.items():
                    runs[name].append(load(count, seconds))
            report(count, runs)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=int, default=3)
    parser.add_argument("--connections", type=int, nargs="+", default=[64, 256])
    main(**vars(parser.parse_args()))
