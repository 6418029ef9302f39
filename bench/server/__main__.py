"""Runs every benchmark of the server, and writes its table into docs/benchmarks.md."""

import argparse
import os
import subprocess
import sys
import time

from bench.tables import publish_machine

# Each benchmark, with the flags of its long run.
BENCHMARKS = {
    "throughput": "--rounds 15 --seconds 3",
    "live": "--rounds 15",
    "users": "--moves 5000",
    "floods": "--databases sqlite postgres --seconds 5",
    "fairness": "--searches 20",
    "streams": "--streams 5000",
    "scale": "--games 1000000",
    "veteran": "--games 100000",
    "records": "",
    "soak": "--seconds 300",
    "matches": "--pairs 1000",
    "competition": "",
    "tournaments": "--databases sqlite postgres",
    "classroom": "",
    "webhooks": "--rounds 500",
    "kills": "--rounds 200",
    "migration": "--games 1000000",
}


def main(only: list[str], long: bool, against: str | None) -> None:
    os.environ["WRITE_TABLES"] = "1"
    publish_machine("server-machine")
    failed = []
    for name in only:
        flags = BENCHMARKS[name].split() if long else []
        if name in ("throughput", "live") and against:
            flags += ["--against", against]
        print(f"\n{name}", flush=True)
        started = time.monotonic()
        if subprocess.call([sys.executable, "-m", f"bench.server.{name}", *flags]):
            failed.append(name)
        print(f"{name} took {time.monotonic() - started:.0f} s.", flush=True)
    if failed:
        sys.exit(f"\nThese missed a target, or failed: {', '.join(failed)}.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=BENCHMARKS, nargs="+", default=list(BENCHMARKS))
    parser.add_argument("--long", action="store_true", help="larger sizes and more rounds")
    parser.add_argument(
        "--against", metavar="CHECKOUT", help="another checkout, with a .venv, for `throughput` and `live`"
    )
    main(**vars(parser.parse_args()))
