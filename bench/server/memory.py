"""One process's memory under a long load of whole games."""

import argparse

from bench.server.harness import KINDS, fresh_database, resident_mb, service
from bench.server.wrk import play_games

SAMPLES = 10


def main(database: str, seconds: int) -> None:
    with fresh_database(database) as url, service(url) as server:
        sizes, games, errors = [], 0, 0
        for _ in range(SAMPLES):
            run = play_games(server.url, 64, seconds // SAMPLES)
            games, errors = games + run.games, errors + run.errors
            sizes.append(resident_mb(server))
            print(f"{games:>9,} games, {errors} errors: {sizes[-1]:.1f} MB, {run.per_second:,.0f} requests/s")
    print(f"At the end it is {sizes[-1] / sizes[0]:.3f} times as large as after the first tenth.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=KINDS, default="sqlite")
    parser.add_argument("--seconds", type=int, default=300)
    main(**vars(parser.parse_args()))
