"""The time of one caller's 300 ms search while 20 connections ask for searches of 5 s, against an idle engine."""

import argparse
import threading
import time
from collections import Counter
from contextlib import suppress
from statistics import median
from typing import Any

import httpx

from bench.server.harness import fresh_database, service
from harness.client import Client

SHORT = {"size": 15, "moves": [112, 113, 97, 127], "think_ms": 300}
LONG = {"size": 19, "moves": [180, 181, 160], "think_ms": 5000}
CONNECTIONS = 20
SEARCHES = 12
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


def short_searches(url: str) -> tuple[list[float], int]:
    """Their times in milliseconds, and how many were refused."""
    times, refused = [], 0
    with Client(url, new_token(url)) as client:
        for _ in range(SEARCHES):
            started = time.perf_counter()
            refused += search(client, OWN_ADDRESS, SHORT) != 200
            times.append((time.perf_counter() - started) * 1000)
    return times, refused


def hog(url: str, token: str, address: str, stop: threading.Event, statuses: Counter[int]) -> None:
    with Client(url, token) as client, suppress(httpx.TransportError):  # the server is killed in the end
        while not stop.is_set():
            status = search(client, address, LONG)
            statuses[status] += 1
            if status != 200:
                stop.wait(0.25)


def main(threads: int) -> None:
    print("| 20 connections of | median | slowest | slowest ÷ idle median | refused | theirs answered, busy |")
    for name, (address, sessions) in HOGS.items():
        with fresh_database("sqlite") as database, service(database, TICTACTOE_ENGINE_THREADS=threads) as server:
            idle = median(short_searches(server.url)[0])
            tokens, stop = [new_token(server.url) for _ in range(sessions)], threading.Event()
            statuses: Counter[int] = Counter()
            hogs = [
                threading.Thread(target=hog, args=(server.url, tokens[number % sessions], address, stop, statuses))
                for number in range(CONNECTIONS)
            ]
            for thread in hogs:
                thread.start()
            time.sleep(1)
            times, refused = short_searches(server.url)
            stop.set()
            server.kill()
            for thread in hogs:
                thread.join()
        figures = f"{median(times):.0f} ms | {max(times):.0f} ms | {max(times) / idle:.1f} of {idle:.0f} ms"
        print(f"| {name} | {figures} | {refused} of {SEARCHES} | {statuses[200]}, {statuses[503]} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--threads", type=int, default=2)
    main(**vars(parser.parse_args()))
