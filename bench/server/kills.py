"""kill -9 under load, again and again, with clients that retry under their keys on either of two processes.

No change may be lost or made twice, and every record must equal the games that were played.
"""

import argparse
import random
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from bench.server.forked import ForkedServer
from bench.server.harness import KINDS, fresh_database
from bench.server.retrying import Pair
from harness.databases import query

PAIRS = 8


def kill_under_load(pairs: list[Pair], victims: list[ForkedServer], seconds: float) -> None:
    killed = threading.Event()

    def play(pair: Pair) -> None:
        while not killed.is_set():
            next(pair.requests)

    with ThreadPoolExecutor(len(pairs)) as threads:
        playing = [threads.submit(play, pair) for pair in pairs]
        time.sleep(seconds)
        for victim in victims:
            victim.kill()
        killed.set()
        for victim in victims:
            victim.start()
        for each in playing:
            each.result()


def main(database: str, rounds: int, seed: int) -> None:
    chance = random.Random(seed)
    with fresh_database(database) as url, ForkedServer(url) as first, ForkedServer(url) as second:
        pairs = [Pair([first.url, second.url], chance.getrandbits(32)) for _ in range(PAIRS)]
        for number in range(rounds):
            victims = [first, second] if number % 10 == 9 else [chance.choice([first, second])]
            kill_under_load(pairs, victims, chance.uniform(0.1, 0.4))
        sessions = [session for pair in pairs for session in pair.sessions]
        faults = sum((session.audit() for session in sessions), Counter[str]())
        faults["damaged_files"] = database == "sqlite" and query(url, "PRAGMA integrity_check") != [("ok",)]
    tally = sum((session.tally for session in sessions), Counter[str]())
    results = sum(session.record.total() for session in sessions)
    print(f"{rounds} kills, {tally['changes']:,} changes, and {results:,} results in records.")
    print(f"{tally['replayed']} changes were stored but not answered, and their retries were replayed.")
    if +faults:
        sys.exit(f"Faults: {dict(+faults)}")
    print("Nothing is lost or made twice, and every record is right.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=KINDS, default="sqlite")
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    main(**vars(parser.parse_args()))
