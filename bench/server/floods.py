"""A 3×3 move while another address floods a route whose cost grows with a game or a list."""

import argparse
import multiprocessing
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from statistics import median
from typing import Any, NamedTuple

import psutil

from bench.server.flooder import flood_reading, flood_unread, request_for, sleep_until
from bench.server.harness import KINDS, Wire, allow_many_files, fresh_database, service
from bench.tables import Targets, publish, show

MOST_TIMES_IDLE = 10
WORST_MS = 1000
MOST_GROWTH_MB = 80

LONG_GAMES = 100
TAGGED_GAMES = 500
LINKS = 1000
BLOCKS = 1000
ENTRANTS = 256
LONG_GAME = {"size": 20, "win_length": 20, "moves": list(range(392))}
PLAYERS = [{"mark": emoji * 16} for emoji in "🐱🐶🦊🐼🐸🐙🦉🐝"]

_IDLE_SECONDS = 0.6
_PAUSE_SECONDS = 0.01
_THREADS = 16

Flood = Callable[..., Counter[str]]


def long_game(port: int, token: str) -> str:
    with closing(Wire(port)) as wire:
        return str(wire.call("POST", "/v1/games", token, LONG_GAME | {"players": PLAYERS}).json()["id"])


def open_long_games(port: int, token: str) -> None:
    """Each has a guest, so that the session's stream starts with it."""

    def create(wire: Wire) -> None:
        players = [*PLAYERS[:-1], PLAYERS[-1] | {"kind": "guest"}]
        _join_all(wire, wire.call("POST", "/v1/games", token, LONG_GAME | {"players": players}).json())

    _repeat(port, LONG_GAMES, create)


def tagged_games(port: int, token: str) -> None:
    def create(wire: Wire) -> None:
        game = wire.call("POST", "/v1/games", token, {"tag": "cup", "players": [{"kind": "guest"}] * 2}).json()
        _join_all(wire, game)
        wire.call("POST", f"/v1/games/{game['id']}/ruling", token, {"draw": True})

    _repeat(port, TAGGED_GAMES, create)


def many_tokens(port: int, token: str) -> None:
    def link(wire: Wire) -> None:
        wire.call("POST", "/v1/sessions", body={"link": wire.call("POST", "/v1/me/links", token).json()["link"]})

    _repeat(port, LINKS, link)


def many_blocks(port: int, token: str) -> None:
    def block(wire: Wire) -> None:
        other = wire.call("POST", "/v1/sessions", body={"name": "🐱" * 40}).json()["id"]
        wire.call("PUT", f"/v1/me/blocks/{other}", token)

    _repeat(port, BLOCKS, block)


def large_tournament(port: int, token: str) -> str:
    """In its fifth round."""
    with closing(Wire(port)) as wire:
        terms = {"name": "Open", "system": "swiss", "rounds": 20, "games_per_pairing": 1, "auto_advance": False}
        made = wire.call("POST", "/v1/tournaments", token, terms).json()
        path = f"/v1/tournaments/{made['id']}"
        for number in range(ENTRANTS):
            wire.call("POST", f"{path}/entrants", body={"invite": made["invite"], "name": f"{'🐱' * 36} {number}"})
        for _ in range(5):
            for pairing in wire.call("POST", f"{path}/rounds", token).json()["pairings"][-ENTRANTS // 2 :]:
                wire.call("POST", f"/v1/games/{pairing['games'][0]['id']}/ruling", token, {"forfeit": "O"})
        return str(made["id"])


# For each flood, what the flooder's session stores first, and what it then asks for. {id} is what the first returns.
FLOODS: dict[str, tuple[Callable[[int, str], str | None], str]] = {
    "game": (long_game, "/v1/games/{id}"),
    "replay": (long_game, "/v1/games/{id}/replay"),
    "svg": (long_game, "/v1/games/{id}/board.svg"),
    "png": (long_game, "/v1/games/{id}/board.png"),
    "record": (long_game, "/v1/games/{id}/record?format=text"),
    "list": (open_long_games, "/v1/games?limit=100"),
    "events": (open_long_games, "/v1/me/events"),
    "export": (open_long_games, "/v1/me/export"),
    "standings": (tagged_games, "/v1/standings?tag=cup"),
    "tokens": (many_tokens, "/v1/me/tokens"),
    "blocks": (many_blocks, "/v1/me/blocks"),
    "tournament": (large_tournament, "/v1/tournaments/{id}"),
}


def _join_all(wire: Wire, game: Any) -> None:
    for player in game["players"]:
        if player["kind"] == "guest":
            wire.call("POST", f"/v1/games/{game['id']}/join", body={"invite": player["invite"]})


def _repeat(port: int, count: int, action: Callable[[Wire], None]) -> None:
    """On several connections, which then share their commits."""

    def work(first: int) -> None:
        with closing(Wire(port)) as wire:
            for _ in range(first, count, _THREADS):
                action(wire)

    with ThreadPoolExecutor(_THREADS) as threads:
        list(threads.map(work, range(_THREADS)))


def prepare(url: str, names: list[str]) -> dict[str, bytes]:
    """The request of each flood."""
    with service(url, wait_for="/healthz") as server:
        tokens, ids = {}, {}
        for store in dict.fromkeys(FLOODS[name][0] for name in names):
            tokens[store] = Wire(server.port).new_token()
            ids[store] = store(server.port, tokens[store])
    return {
        name: request_for(path.format(id=ids[store]), tokens[store])
        for name, (store, path) in FLOODS.items()
        if name in names
    }


def play(port: int, token: str, games: list[str], start: float, end: float) -> list[float]:
    """The times of first moves, each with the expert's reply. The games exist, so that only moves meet the flood."""
    times: list[float] = []
    with closing(Wire(port)) as wire:
        sleep_until(start)
        while games and (not times or time.monotonic() < end):
            times.append(wire.call("POST", f"/v1/games/{games.pop()}/moves", token, {"cell": 4}).ms)
            time.sleep(_PAUSE_SECONDS)
    return times


def family_mb(server: Any) -> float:
    """With what its child processes, such as a PNG's painter, do not share with others."""
    process = psutil.Process(server.process.pid)
    size = process.memory_info().rss
    for child in process.children(recursive=True):
        with suppress(psutil.Error):
            size += child.memory_full_info().uss
    return float(size / 1e6)


class Result(NamedTuple):
    idle_ms: float
    times: list[float]
    growth_mb: float
    outcomes: Counter[str]


WORST: dict[str, Callable[[Result], float]] = {
    "median": lambda result: median(result.times) / result.idle_ms,
    "slowest move": lambda result: max(result.times),
    "growth": lambda result: result.growth_mb,
}


def measure(url: str, flood: Flood, seconds: float) -> Result:
    """In a new server, since one that has grown before would use that memory again."""
    with service(url) as server, closing(Wire(server.port)) as wire:
        token = wire.new_token()
        count = int((_IDLE_SECONDS + seconds) / _PAUSE_SECONDS)
        games = [wire.call("POST", "/v1/games", token).json()["id"] for _ in range(count)]
        idle = play(server.port, token, games, 0, time.monotonic() + _IDLE_SECONDS)
        sizes = [family_mb(server)]
        with ProcessPoolExecutor(2, multiprocessing.get_context("fork")) as processes:
            start = time.monotonic() + 0.5
            flooding = processes.submit(flood, server.port, start=start, end=start + seconds)
            playing = processes.submit(play, server.port, token, games, start, start + seconds)
            while not playing.done():
                time.sleep(0.1)
                sizes.append(family_mb(server))
            return Result(median(idle), playing.result(), max(sizes) - sizes[0], flooding.result())


def row_of(name: str, result: Result, targets: Targets) -> list[str]:
    ratio, worst, outcomes = median(result.times) / result.idle_ms, max(result.times), result.outcomes
    targets.at_most(f"{name}: the median, as a multiple of the idle one", ratio, MOST_TIMES_IDLE)
    targets.at_most(f"{name}: the slowest move, in ms", worst, WORST_MS)
    targets.at_most(f"{name}: the growth, in MB", result.growth_mb, MOST_GROWTH_MB)
    targets.at_most(f"{name}: answers that are neither 200 nor 503", outcomes["failed"], 0)
    counts = [f"{outcomes[outcome]:,}" for outcome in ("sent", "answered", "busy")]
    return [name, f"{result.idle_ms:.1f} ms", f"{ratio:.1f}", f"{worst:,.0f} ms", f"{result.growth_mb:.0f} MB", *counts]


def main(databases: list[str], only: list[str], requests: int, seconds: float, rate: int) -> None:
    allow_many_files()
    targets, rows, results = Targets(), [], []
    manners: dict[str, Flood] = {"unread": flood_unread, "read": partial(flood_reading, per_second=rate)}
    for kind in databases:
        with fresh_database(kind) as url:
            for name, request in prepare(url, only).items():
                for manner, flood in manners.items():
                    result = measure(url, partial(flood, request=request, count=requests), seconds)
                    rows.append([kind, *row_of(f"{name}, {manner}", result, targets)])
                    results.append(result)
    header = ("database", "flood", "idle move", "median ÷ idle", "slowest", "growth", "sent", "answered", "busy")
    show(header, rows)
    row_by_result = list(zip(results, rows, strict=True))
    worst = [
        [what, *max(row_by_result, key=lambda pair: measure_of(pair[0]))[1][:6]] for what, measure_of in WORST.items()
    ]
    publish("floods", (f"worst of {len(rows)} floods by", *header[:6]), worst)
    targets.exit_if_missed()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--databases", choices=KINDS, nargs="+", default=["sqlite"])
    parser.add_argument("--only", choices=FLOODS, nargs="+", default=list(FLOODS))
    parser.add_argument("--requests", type=int, default=600, help="sent at once")
    parser.add_argument("--seconds", type=float, default=2)
    parser.add_argument("--rate", type=int, default=100, help="further requests a second, when the answers are read")
    main(**vars(parser.parse_args()))
