"""Requests a second over whole 3×3 games, as a share of the ceiling's. The servers take turns, round after round."""

import argparse
import json
import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from bench.server.ceiling import GAME_VARIABLE
from bench.server.harness import KINDS, Wire, fresh_database, other_service, service
from bench.server.wrk import Run, play_games
from bench.tables import Targets, publish
from harness.server import Server

CONNECTIONS = 64
MANY_CONNECTIONS = 256
LEAST_OF_CEILING = {"sqlite": 0.34, "postgres": 0.19}
LEAST_WITH_KEYS = 0.8
LEAST_OF_OTHER_CHECKOUT = 0.85
MOST_P99_RATIO = 8


class Load(NamedTuple):
    server: str
    keyed: bool = False
    other_checkout: bool = False


CEILING = Load("ceiling")


def start_loads(stack: ExitStack, against: Path | None) -> dict[Load, Callable[[int, int], Run]]:
    """Those that are compared stand next to each other, since a machine's speed drifts."""
    loads: dict[Load, Callable[[int, int], Run]] = {}
    for kind in KINDS:
        if against:
            other = stack.enter_context(other_service(against, stack.enter_context(fresh_database(kind))))
            loads[Load(kind, other_checkout=True)] = partial(play_games, other.url)
        server = stack.enter_context(service(stack.enter_context(fresh_database(kind))))
        loads[Load(kind)] = partial(play_games, server.url)
        loads[Load(kind, keyed=True)] = partial(play_games, server.url, keyed=True)
    halfway = Wire(server.port).call("POST", "/v1/games", body={"moves": [4, 0, 8, 2]}).json()
    bare_app = [sys.executable, "-m", "bench.server.ceiling"]
    variables: dict[str, Any] = {GAME_VARIABLE: json.dumps(halfway)}
    ceiling = Server("", command=bare_app, wait_for="/v1/games", **variables)
    return {CEILING: partial(play_games, stack.enter_context(ceiling).url)} | loads


def rows_of(runs: dict[Load, list[Run]], targets: Targets) -> list[list[str]]:
    def ratio(load: Load, base: Load, least: float = 0) -> str:
        """The median of the rounds' ratios, and their range."""
        ratios = [run.per_second / other.per_second for run, other in zip(runs[load], runs[base], strict=True)]
        targets.at_least(f"{_name(load)} ÷ {_name(base)}", median(ratios), least)
        return f"{median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"

    rows, p99_ms = [], {load: median(run.p99_ms for run in own) for load, own in runs.items()}
    for load, own in runs.items():
        plain, other = Load(load.server), Load(load.server, other_checkout=True)
        if load.other_checkout:
            continue
        of_ceiling = ""
        if load != CEILING:
            of_ceiling = ratio(load, CEILING, LEAST_OF_CEILING[load.server] if load == plain else 0)
        if load.keyed:
            print(f"{_name(load)}: {ratio(load, plain, LEAST_WITH_KEYS)} of the rate without keys")
        elif load == plain and other in runs:
            print(f"{_name(load)}: {ratio(load, other, LEAST_OF_OTHER_CHECKOUT)} of the other checkout's rate")
        per_second = median(run.per_second for run in own)
        rows.append([_name(load), f"{per_second:,.0f}", f"{p99_ms[load]:.0f} ms", of_ceiling])
        targets.at_most(f"{_name(load)}: the number of errors", sum(run.errors for run in own), 0)
    targets.at_most("sqlite's p99 ÷ the ceiling's", p99_ms[Load("sqlite")] / p99_ms[CEILING], MOST_P99_RATIO)
    return rows


def _name(load: Load) -> str:
    return load.server + ", with keys" * load.keyed + ", the other checkout" * load.other_checkout


def main(rounds: int, seconds: int, against: Path | None) -> None:
    targets = Targets()
    with ExitStack() as stack:
        loads = start_loads(stack, against)
        for play in loads.values():
            play(CONNECTIONS, 1)
        runs: dict[Load, list[Run]] = {load: [] for load in loads}
        for number in range(rounds):
            for load in reversed(loads) if number % 2 else loads:
                runs[load].append(loads[load](CONNECTIONS, seconds))
        for kind in KINDS:
            errors = loads[Load(kind)](MANY_CONNECTIONS, seconds).errors
            targets.at_most(f"{kind}: the number of errors with {MANY_CONNECTIONS} connections", errors, 0)
    header = (f"server ({rounds} rounds of {seconds} s)", "requests/s", "p99", "share of the ceiling")
    publish("throughput", header, rows_of(runs, targets))
    targets.exit_if_missed()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--seconds", type=int, default=2)
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="another checkout, with a .venv")
    main(**vars(parser.parse_args()))
