"""kill -9 of two workers under load, again and again: every acknowledged move must be there, and none half-written."""

import argparse
import random
import sys
import time
from typing import Any

from bench.server.harness import KINDS, fresh_database, service
from tests.support.client import eventually
from tests.support.databases import query
from tests.support.load import Load, stray_rows


def kill_under_load(load: Load, server: Any, seconds: float) -> None:
    with load.running():
        eventually(lambda: load.acknowledged or load.errors)
        time.sleep(seconds)
        server.kill()


def main(database: str, rounds: int) -> None:
    chance = random.Random(0)
    acknowledged = damaged = errors = 0
    with fresh_database(database) as url, service(url, workers=2, wait_for="/healthz") as server:
        for seed in range(rounds):
            load = Load(server.url, seed)
            kill_under_load(load, server, chance.uniform(0.2, 1.2))
            server.start()
            acknowledged += load.acknowledged
            damaged += len(load.damaged_games())
            errors += len(load.errors)
        strays = stray_rows(url)
        intact = database != "sqlite" or query(url, "PRAGMA integrity_check") == [("ok",)]
    print(f"{rounds} kills, {acknowledged:,} acknowledged requests, {errors} refused ones.")
    print(f"{damaged} games lost a move or hold half a request, and {strays} rows lack the rest of their write.")
    sys.exit(None if intact and not damaged + strays + errors else "Something was lost.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=KINDS, default="sqlite")
    parser.add_argument("--rounds", type=int, default=200)
    main(**vars(parser.parse_args()))
