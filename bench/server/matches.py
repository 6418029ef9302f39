"""Many sessions ask two processes for a match at the same moment: each must end up in one game, with one other."""

import argparse
from collections import Counter
from functools import partial
from itertools import cycle

from bench.server.harness import KINDS, Wire, allow_many_files, fresh_database, service
from bench.tables import Targets, publish
from harness.client import at_once
from harness.databases import query


def measure(kind: str, sessions: int, targets: Targets) -> list[object]:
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
    for what, count in {"stored": stored, "opened": opened, "told to two sessions": paired}.items():
        targets.at_most(f"{kind}: the error in the number of games {what}", abs(count - sessions // 2), 0)
    targets.at_least(f"{kind}: the number of sessions that play in just their game", settled, sessions)
    return [kind, f"{sessions:,}", f"{stored:,}", f"{settled:,}", in_several, f"{slowest:.1f} s"]


def main(pairs: int) -> None:
    allow_many_files()
    targets = Targets()
    header = ("database", "sessions", "games", "sessions in one running game", "in several", "slowest answer")
    publish("matches", header, [measure(kind, 2 * pairs, targets) for kind in KINDS])
    targets.exit_if_missed()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=250)
    main(**vars(parser.parse_args()))
