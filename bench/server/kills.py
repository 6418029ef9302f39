"""kill -9 under load, again and again, with clients that retry under their keys on either of two processes.

No change may be lost or made twice, and every record must equal the games that were played.
"""

import argparse
import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from bench.server.forked import ForkedServer
from bench.server.harness import KINDS, fresh_database
from bench.server.retrying import Pair
from bench.tables import Targets, publish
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


def measure(database: str, rounds: int, seed: int, targets: Targets) -> list[object]:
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
    for fault, count in faults.items():
        targets.at_most(f"{database}: the number of {fault.replace('_', ' ')}", count, 0)
    return [database, rounds, f"{tally['changes']:,}", tally["replayed"], f"{results:,}", faults.total()]


def main(databases: list[str], rounds: int, seed: int) -> None:
    targets = Targets()
    header = ("database", "kills", "changes", "stored, unanswered and replayed", "results in records", "faults")
    publish("kills", header, [measure(kind, rounds, seed, targets) for kind in databases])
    targets.exit_if_missed()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--databases", choices=KINDS, nargs="+", default=KINDS)
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0)
    main(**vars(parser.parse_args()))
