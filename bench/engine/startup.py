"""How long a server takes to get ready, and its memory after searches, with a compile and without one."""

import argparse
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import NamedTuple

import httpx
import psutil

from bench.tables import Targets, publish, show
from harness.server import START_SECONDS, Server

MOST_MB = 260
_MOST_SECONDS_MORE, _MOST_MB_MORE = {"compiling": 3, "from the cache": 0.3}, 20
"""Than another checkout."""
_NOISE = 1.05
# With -P, the checkout on PYTHONPATH is the one that runs.
_COMMAND = [sys.executable, "-P", "-m", "service.cli"]
_SEARCHES = [{"size": 19, "moves": [180, 181]}, {"size": 9, "marks": list("XOA")}, {"variant": "gravity"}]


class Start(NamedTuple):
    seconds: float
    peak_mb: float
    """Of the server and its child processes together, until it is ready."""
    mb: float


def _megabytes(server: Server) -> float:
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(server.process.pid)
        return float(sum(each.memory_info().rss for each in (process, *process.children(recursive=True))) / 1e6)
    return 0.0


def start(checkout: Path, folder: str, threads: int) -> Start:
    settings = {"PYTHONPATH": checkout, "NUMBA_CACHE_DIR": folder, "TICTACTOE_ENGINE_THREADS": threads}
    server = Server(f"sqlite:///{folder}/games.db", command=_COMMAND, wait_for="/healthz", **settings)  # type: ignore[arg-type]
    with (
        ThreadPoolExecutor(threads) as askers,
        httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client,
    ):

        def search(body: object) -> None:
            client.post("/v1/engine/analysis", json=body).raise_for_status()

        launched = time.perf_counter()
        with server:
            peak = _megabytes(server)
            while not client.get("/readyz").is_success:
                if time.perf_counter() - launched > START_SECONDS:
                    raise SystemExit(f"The server did not get ready:\n{server.log}")
                peak = max(peak, _megabytes(server))
                time.sleep(0.05)
            seconds, peak = time.perf_counter() - launched, max(peak, _megabytes(server))
            searches = _SEARCHES + [{"variant": "ultimate"}] * (checkout / "tictactoe/engine/ultimate").is_dir()
            list(askers.map(search, [body for body in searches for _ in range(2 * threads)]))
            return Start(seconds, peak, _megabytes(server))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--release", type=Path, metavar="FOLDER", help="another checkout, to measure beside this one")
    parser.add_argument("--threads", type=int, default=2)
    options = parser.parse_args()
    checkouts = {"this": Path(__file__).parents[2]} | ({"other": options.release} if options.release else {})
    starts: dict[tuple[str, str], Start] = {}
    for name, checkout in checkouts.items():
        with tempfile.TemporaryDirectory() as folder:
            compiling, *cached = (start(checkout, folder, options.threads) for _ in range(4))
        starts["compiling", name], starts["from the cache", name] = (
            compiling,
            Start(*map(median, zip(*cached, strict=True))),
        )
    header = ("start", "until `/readyz`", "peak memory until then", f"after searches on {options.threads} threads")
    rows = {key: (f"{seconds:.1f} s", f"{peak:.0f} MB", f"{mb:.0f} MB") for key, (seconds, peak, mb) in starts.items()}
    publish("engine-startup", header, [(kind, *row) for (kind, name), row in rows.items() if name == "this"])
    if options.release:
        show(header, [(f"{kind}, {options.release}", *row) for (kind, name), row in rows.items() if name == "other"])

    targets = Targets()
    for kind, most_seconds in _MOST_SECONDS_MORE.items():
        ours = starts[kind, "this"]
        targets.at_most(f"the memory in MB after a start {kind}", ours.mb, MOST_MB)
        if theirs := starts.get((kind, "other")):
            targets.at_most(f"the seconds more for a start {kind}", ours.seconds - theirs.seconds, most_seconds)
            targets.at_most(f"the MB more after a start {kind}", ours.mb - theirs.mb, _MOST_MB_MORE)
    growth = starts["compiling", "this"].mb / starts["from the cache", "this"].mb
    targets.at_most("the memory after a compile over that without one", growth, _NOISE)
    targets.exit_if_missed()


if __name__ == "__main__":
    main()
