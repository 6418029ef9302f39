"""One caller's 300 ms search, and a 3×3 move, while 20 connections ask for searches of 5 s, against an idle engine."""

import argparse
import threading
import time
from collections import Counter
from contextlib import suppress
from statistics import median
from typing import Any

import httpx

from bench.server.harness import Wire, fresh_database, service, small_moves
from bench.tables import Targets, publish
from harness.client import Client

SHORT = {"size": 15, "moves": [112, 113, 97, 127], "think_ms": 300}
LONG = {"size": 19, "moves": [180, 181, 160], "think_ms": 5000}
CONNECTIONS = 20
MOVES = 100
THREADS = 2
MOST_TIMES_IDLE = {"search": 3, "move": 10}
# Loopback is a trusted proxy, so a client can name its address.
OWN_ADDRESS, OTHER_ADDRESS = "192.0.2.1", "192.0.2.2"
HOGS = {
    "another address": (OTHER_ADDRESS, 1),
    "another address, a session per connection": (OTHER_ADDRESS, CONNECTIONS),
    "another session at the same address": (OWN_ADDRESS, 1),
}


def new_token(url: str) -> str:
    with Client(url) as client:
        return str(client.post("/v1/sessions").json()["token"])


def search(client: Any, address: str, body: object) -> int:
    return int(client.post("/v1/engine/analysis", json=body, headers={"X-Forwarded-For": address}).status_code)


def short_searches(url: str, count: int) -> tuple[list[float], int]:
    """Their times in milliseconds, and how many were refused."""
    times, refused = [], 0
    with Client(url, new_token(url)) as client:
        for _ in range(count):
            started = time.perf_counter()
            refused += search(client, OWN_ADDRESS, SHORT) != 200
            times.append((time.perf_counter() - started) * 1000)
    return times, refused


def hog(url: str, token: str, address: str, stop: threading.Event, statuses: Counter[int]) -> None:
    with Client(url, token) as client, suppress(httpx.TransportError):  # the server is killed at the end
        while not stop.is_set():
            status = search(client, address, LONG)
            statuses[status] += 1
            if status != 200:
                stop.wait(0.25)


def measure(name: str, searches: int, targets: Targets) -> list[object]:
    address, sessions = HOGS[name]
    with fresh_database("sqlite") as database, service(database, TICTACTOE_ENGINE_THREADS=THREADS) as server:
        idle_search = median(short_searches(server.url, 3)[0])
        idle_move = median(small_moves(Wire(server.port), MOVES))
        tokens, stop = [new_token(server.url) for _ in range(sessions)], threading.Event()
        statuses: Counter[int] = Counter()
        hogs = [
            threading.Thread(target=hog, args=(server.url, tokens[number % sessions], address, stop, statuses))
            for number in range(CONNECTIONS)
        ]
        for thread in hogs:
            thread.start()
        try:
            time.sleep(1)
            times, refused = short_searches(server.url, searches)
            move = median(small_moves(Wire(server.port), MOVES))
        finally:
            stop.set()
            server.kill()
            for thread in hogs:
                thread.join()
    ratios = {"search": max(times) / idle_search, "move": move / idle_move}
    for what, ratio in ratios.items():
        targets.at_most(f"{name}: a {what} ÷ an idle one", ratio, MOST_TIMES_IDLE[what])
    targets.at_most(f"{name}: the number of refused searches", refused, 0)
    return [name, f"{idle_search:.0f} ms", *(f"{ratio:.1f}" for ratio in ratios.values()), refused, statuses[503]]


def main(searches: int) -> None:
    targets = Targets()
    header = (
        f"the {CONNECTIONS} connections belong to",
        "idle search",
        f"slowest of {searches} searches ÷ idle",
        "median 3×3 move ÷ idle",
        "the caller's refused",
        "theirs refused",
    )
    publish("fairness", header, [measure(name, searches, targets) for name in HOGS])
    targets.exit_if_missed()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--searches", type=int, default=6)
    main(**vars(parser.parse_args()))
