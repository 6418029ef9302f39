"""Many event streams on one process: their memory, the time to open them, and the delay from a move to its event."""

import argparse
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from typing import Any, NamedTuple

from bench.server.harness import KINDS, Wire, allow_many_files, fresh_database, resident_mb, service, spread
from bench.tables import Targets, publish

MOST_KB = 100
MOST_DELAY_MS = 1000
MOST_OPENING_RATIO = 1.5
MOVES = 10
SETUP = {"size": 15, "win_length": 15, "players": [{}, {}]}


class Wanted(NamedTuple):
    path: str
    token: str
    game: str
    last_at_start: bytes = b"event: game"


def on_a_game_each(wire: Wire, count: int) -> list[Wanted]:
    games = (wire.call("POST", "/v1/games", body=SETUP).json() for _ in range(count))
    return [Wanted(f"/v1/games/{game['id']}/events", game["token"], game["id"]) for game in games]


def on_one_game(wire: Wire, count: int) -> list[Wanted]:
    return on_a_game_each(wire, 1) * count


def of_a_session_each(wire: Wire, count: int) -> list[Wanted]:
    return [Wanted("/v1/me/events", each.token, each.game, b"event: ready") for each in on_a_game_each(wire, count)]


Layout = Callable[[Wire, int], list[Wanted]]
# A stream's memory does not depend on the database, but the news from another process does.
CASES: list[tuple[str, Layout]] = [
    *((KINDS[0], layout) for layout in (on_a_game_each, on_one_game, of_a_session_each)),
    (KINDS[1], on_a_game_each),
]


def delays(port: int, played: Wanted, watchers: list[Wire], cells: range) -> list[float]:
    """From sending a move until the last of its game's streams has it."""
    times = []
    with closing(Wire(port)) as wire:
        for cell in cells:
            started = time.perf_counter()
            version = wire.call("POST", f"/v1/games/{played.game}/moves", played.token, {"cell": cell}).json()[
                "version"
            ]
            for watcher in watchers:
                watcher.read_chunks(until=b"id: %d\n" % version)
            times.append((time.perf_counter() - started) * 1000)
    return times


class Result(NamedTuple):
    kb_each: float
    opening_ms_each: float
    delays: list[list[float]]
    """Of moves sent to the process that holds the streams, and to another."""


def measure(url: str, other: Any, layout: Layout, count: int) -> Result:
    with service(url) as holder, ExitStack() as stack:
        wanted = layout(Wire(holder.port), count)
        before, started = resident_mb(holder), time.perf_counter()
        streams = [stack.enter_context(closing(Wire(holder.port))) for _ in wanted]
        for stream, each in zip(streams, wanted, strict=True):
            stream.call("GET", each.path, each.token, until=each.last_at_start)
        seconds, megabytes = time.perf_counter() - started, resident_mb(holder) - before
        watchers = [stream for stream, each in zip(streams, wanted, strict=True) if each.game == wanted[0].game]
        moves = ((holder, range(MOVES)), (other, range(MOVES, 2 * MOVES)))
        times = [delays(server.port, wanted[0], watchers, cells) for server, cells in moves]
    return Result(megabytes * 1000 / count, seconds * 1000 / count, times)


def main(streams: int) -> None:
    allow_many_files()
    results: dict[tuple[str, Layout], Result] = {}
    for kind in KINDS:
        with fresh_database(kind) as url, service(url) as other:
            results |= {case: measure(url, other, case[1], streams) for case in CASES if case[0] == kind}
    targets, rows = Targets(), []
    for (kind, layout), result in results.items():
        name = f"{kind}, {layout.__name__.replace('_', ' ')}"
        targets.at_most(f"{name}: a stream's memory, in kB", result.kb_each, MOST_KB)
        targets.at_most(f"{name}: the longest delay, in ms", max(map(max, result.delays)), MOST_DELAY_MS)
        rows.append([name, f"{result.kb_each:.0f} kB", f"{result.opening_ms_each:.1f} ms", *map(spread, result.delays)])
    apart, together = (results[case].opening_ms_each for case in CASES[:2])
    targets.at_most("the time to open streams on one game ÷ on a game each", together / apart, MOST_OPENING_RATIO)
    header = (
        f"{streams:,} streams",
        "memory of each",
        "opening each",
        "delay (median, slowest)",
        "from another process",
    )
    publish("streams", header, rows)
    targets.exit_if_missed()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--streams", type=int, default=2000)
    main(**vars(parser.parse_args()))
