"""1,000 sessions ask two processes for a match at the same moment: each must end up in one game, with one other."""

import argparse
import sys
from collections import Counter
from functools import partial
from itertools import cycle

from bench.server.harness import KINDS, Wire, allow_many_files, fresh_database, service
from harness.client import at_once
from harness.databases import query


def measure(kind: str, sessions: int) -> bool:
    with fresh_database(kind) as url, service(url) as first, service(url) as second:
        wires = [Wire(server.port) for server, _ in zip(cycle([first, second]), range(sessions))]
        tokens = {wire: wire.new_token() for wire in wires}
        replies = at_once(*(partial(wire.call, "POST", "/v1/matches", token) for wire, token in tokens.items()))
        lists = [wire.call("GET", "/v1/games", token).json()["games"] for wire, token in tokens.items()]
        ((stored,),) = query(url, "SELECT count(*) FROM games")
    told = [reply.json()["id"] for reply in replies]
    paired = sum(players == 2 for players in Counter(told).values())
    settled = sum(
        [(game["id"], game["status"]) for game in games] == [(game_id, "playing")]
        for games, game_id in zip(lists, told, strict=True)
    )
    opened = sum(reply.status == 201 for reply in replies)
    in_several = sum(len(games) > 1 for games in lists)
    slowest = max(reply.ms for reply in replies) / 1000
    print(f"| {kind} | {stored} | {paired} | {settled:,} | {in_several} | {slowest:.1f} s |")
    return bool(2 * stored == 2 * paired == 2 * opened == settled == sessions)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=500)
    pairs = parser.parse_args().pairs
    allow_many_files()
    print("| database | games | told to two sessions | sessions that play in theirs | in several | slowest answer |")
    results = [measure(kind, 2 * pairs) for kind in KINDS]
    sys.exit(None if all(results) else "Not everybody was paired once.")
