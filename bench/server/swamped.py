"""The time of a 3×3 move while every engine thread searches and the queue is full, against an idle engine."""

import threading
import time
from statistics import median

from bench.server.harness import Wire, fresh_database, percentile, service

SEARCH = {"size": 19, "moves": [180, 181, 160], "think_ms": 2000}
SEARCHERS = 32


def move_times(wire: Wire) -> list[float]:
    games = (wire.call("POST", "/v1/games").json() for _ in range(2000))
    return [wire.call("POST", f"/v1/games/{game['id']}/moves", game["token"], {"cell": 4}).ms for game in games]


def keep_searching(port: int, stop: threading.Event, refusals: list[str]) -> None:
    wire = Wire(port)
    while not stop.is_set():
        try:
            wire.call("POST", "/v1/engine/analysis", body=SEARCH)
        except RuntimeError as refusal:
            refusals.append(str(refusal))
            time.sleep(1)


def main() -> None:
    with fresh_database("sqlite") as url, service(url) as server:
        wire, stop = Wire(server.port), threading.Event()
        refusals: list[str] = []
        idle = move_times(wire)
        threads = [
            threading.Thread(target=keep_searching, args=(server.port, stop, refusals)) for _ in range(SEARCHERS)
        ]
        for thread in threads:
            thread.start()
        time.sleep(1)
        swamped = move_times(wire)
        stop.set()
        for thread in threads:
            thread.join()
    print(f"{sum('busy' in refusal for refusal in refusals)} searches were turned away as busy.")
    for name, times in (("idle", idle), ("swamped", swamped)):
        ratio = median(times) / median(idle)
        print(f"{name}: median {median(times):.2f} ms ({ratio:.1f} times), p99 {percentile(times, 0.99):.2f} ms")


if __name__ == "__main__":
    main()
