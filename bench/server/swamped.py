"""The time of a 3×3 move while every engine thread searches and the queue is full, against an idle engine."""

import time
from statistics import median

from bench.server.harness import Refused, Wire, crowd, fresh_database, service, small_moves, spread

SEARCH = {"size": 19, "moves": [180, 181, 160], "think_ms": 2000}
SEARCHERS = 32
MOVES = 1000


def search_forever(port: int) -> None:
    wire = Wire(port)
    while True:
        try:
            wire.call("POST", "/v1/engine/analysis", body=SEARCH)
        except Refused as refusal:
            if '"busy"' not in str(refusal):
                raise
            time.sleep(1)


def main() -> None:
    with fresh_database("sqlite") as url, service(url) as server:
        wire = Wire(server.port)
        idle = small_moves(wire, MOVES)
        with crowd(SEARCHERS, lambda: search_forever(server.port)):
            swamped = small_moves(wire, MOVES)
    print("| idle (median, p99) | swamped | ratio |")
    print(f"| {spread(idle)} | {spread(swamped)} | {median(swamped) / median(idle):.1f} |")


if __name__ == "__main__":
    main()
