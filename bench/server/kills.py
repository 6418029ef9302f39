"""kill -9 under load, again and again, with clients that retry under their keys on either of two processes.

No change or webhook event may be lost, and no change made twice. Every record must equal the games that were played.
"""

import argparse
import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from bench.server.club import Club
from bench.server.harness import KINDS, fresh_database, service
from bench.server.retrying import Pair
from bench.tables import Targets, publish
from harness.client import eventually
from harness.databases import contents, query
from harness.receiver import Receiver
from harness.server import LAZY_COMMAND, Server

PAIRS = 8
CLUBS = 2
GAME_EVENTS = ("game.needs_you", "game.finished")


def kill_under_load(pairs: list[Pair | Club], victims: list[Server], seconds: float) -> None:
    killed = threading.Event()

    def play(pair: Pair | Club) -> None:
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
    forked = partial(service, forked=True, command=LAZY_COMMAND, wait_for="/healthz", TICTACTOE_LOG_LEVEL="error")
    with (
        Receiver() as receiver,
        fresh_database(database) as url,
        forked(url, **receiver.settings) as first,
        forked(url, **receiver.settings) as second,
    ):
        clubs = [Club([first.url, second.url], chance.getrandbits(32)) for _ in range(CLUBS)]
        pairs = [Pair([first.url, second.url], chance.getrandbits(32)) for _ in range(PAIRS)]
        for number in range(rounds):
            victims = [first, second] if number % 10 == 9 else [chance.choice([first, second])]
            kill_under_load([*pairs, *clubs], victims, chance.uniform(0.1, 0.4))
        sessions = [session for pair in pairs for session in pair.sessions]
        faults = sum([*(each.audit() for each in sessions), *(club.audit() for club in clubs)], Counter[str]())
        eventually(lambda: not query(url, "SELECT id FROM sessions WHERE alias IS NOT NULL"))
        eventually(lambda: not query(url, "SELECT id FROM webhook_events"))
        events = {(kind, data["game_id"], data["version"]) for kind in GAME_EVENTS for data in receiver.taken(kind)}
        faults["lost_events"] = sum(len(pair.events - events) for pair in pairs)
        erased, stored = [session for pair in pairs for session in pair.erased], str(contents(url))
        faults["traces_of_erased_sessions"] = sum(session in stored for session in erased)
        faults["damaged_files"] = database == "sqlite" and query(url, "PRAGMA integrity_check") != [("ok",)]
    sessions += [session for club in clubs for session in club.sessions]
    tally = sum((session.tally for session in sessions), Counter[str]())
    results = sum(session.record.total() for session in sessions)
    for fault, count in faults.items():
        targets.at_most(f"{database}: the number of {fault.replace('_', ' ')}", count, 0)
    counts = (
        tally["changes"],
        tally["replayed"],
        results,
        tally["draws"],
        len(erased),
        tally["rounds"],
        len(events),
        faults.total(),
    )
    return [database, rounds, *(f"{count:,}" for count in counts)]


def main(databases: list[str], rounds: int, seed: int) -> None:
    targets = Targets()
    header = (
        "database",
        "kills",
        "changes",
        "replayed",
        "results",
        "agreed draws",
        "erasures",
        "rounds",
        "events",
        "faults",
    )
    publish("kills", header, [measure(kind, rounds, seed, targets) for kind in databases])
    targets.exit_if_missed()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--databases", choices=KINDS, nargs="+", default=KINDS)
    parser.add_argument("--rounds", type=int, default=30)
    parser.add_argument("--seed", type=int, default=0)
    main(**vars(parser.parse_args()))
