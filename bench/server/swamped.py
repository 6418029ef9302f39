"""A 3×3 move, and a 300 ms search, while 20 connections of one other caller ask for 5 s searches without pause."""

import time
from collections.abc import Callable
from statistics import median

from bench.server.harness import Refused, Wire, crowd, fresh_database, service, small_moves, spread

POSITION = {"size": 15, "moves": [112, 113, 97]}
SEARCHERS = 20


def search_forever(port: int, token: str) -> None:
    wire = Wire(port)
    while True:
        try:
            wire.call("POST", "/v1/engine/analysis", token, POSITION | {"think_ms": 5000})
        except Refused as refusal:
            if '"busy"' not in str(refusal):
                raise
            time.sleep(0.25)


def searches(wire: Wire) -> list[float]:
    token = wire.new_token()
    return [wire.call("POST", "/v1/engine/move", token, POSITION | {"think_ms": 300}).ms for _ in range(12)]


def main() -> None:
    with fresh_database("sqlite") as url, service(url) as server:
        neighbour, stranger = Wire(server.port), Wire(server.port, "127.0.0.2")
        requests: dict[str, Callable[[], list[float]]] = {
            "a 3×3 move": lambda: small_moves(neighbour, 1000),
            "a search from another address": lambda: searches(stranger),
            "a search by another session at the same address": lambda: searches(neighbour),
        }
        idle = {name: measure() for name, measure in requests.items()}
        token = neighbour.new_token()
        with crowd(SEARCHERS, lambda: search_forever(server.port, token)):
            swamped = {name: measure() for name, measure in requests.items()}
    print("| request | idle (median, p99) | swamped | ratio of the medians |")
    for name, times in swamped.items():
        print(f"| {name} | {spread(idle[name])} | {spread(times)} | {median(times) / median(idle[name]):.1f} |")


if __name__ == "__main__":
    main()
