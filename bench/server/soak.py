"""Whether one process's memory stays flat under a long load of whole games."""

import argparse

from bench.server.harness import KINDS, fresh_database, resident_mb, service
from bench.server.wrk import play_games
from bench.tables import Targets, publish

CONNECTIONS = 64
MOST_GROWTH = 1.05


def main(database: str, seconds: int) -> None:
    warm_up = max(1, seconds // 5)
    with fresh_database(database) as url, service(url) as server:
        play_games(server.url, CONNECTIONS, warm_up)
        before = resident_mb(server)
        run = play_games(server.url, CONNECTIONS, seconds)
        growth = resident_mb(server) / before
    row = (database, f"{seconds} s", f"{run.games:,}", run.errors, f"{growth:.3f}")
    publish("soak", ("database", "load", "games", "errors", "memory after ÷ before"), [row])
    targets = Targets()
    targets.at_most("memory after ÷ before", growth, MOST_GROWTH)
    targets.at_most("the number of errors", run.errors, 0)
    targets.exit_if_missed()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=KINDS, default="sqlite")
    parser.add_argument("--seconds", type=int, default=20)
    main(**vars(parser.parse_args()))
