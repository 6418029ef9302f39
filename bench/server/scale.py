"""The cost of a move, a read and a page of the list with many stored games, against 1,000.

Requests go to games chosen at random, and to the two servers in turn. One session owns a tenth of the games, and its
list is the one that is paged through. SQLite is measured twice: with its files in the system's cache, and without.
"""

import argparse
import os
import random
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from bench.server.harness import KINDS, Wire, fresh_database, service
from bench.server.stock import id_of, multiply, token_of
from bench.tables import Targets, publish
from service.api.http.cursors import cursor_of

FEW = 1000
REQUESTS = 200
MOST_RATIO = 1.5


def owner_of(copy: int) -> int:
    return 0 if copy % 10 == 0 else copy // 10


class Stocked:
    """A server with that many games, each one move into play."""

    def __init__(self, stack: ExitStack, kind: str, count: int) -> None:
        self.count, self.url = count, stack.enter_context(fresh_database(kind))
        with service(self.url, wait_for="/healthz") as server:
            wire = Wire(server.port)
            game = wire.call("POST", "/v1/games").json()
            wire.call("POST", f"/v1/games/{game['id']}/moves", game["token"], {"cell": 0})
        self._game, self._session = game["id"], game["players"][0]["session_id"]
        multiply(self.url, count, owner_of)
        self._port = stack.enter_context(service(self.url)).port
        self._chance = random.Random(0)
        self._unmoved = self._chance.sample(range(count), 2 * REQUESTS)

    def settle(self, cached: bool) -> None:
        os.sync()
        self._wire = Wire(self._port)
        if self.url.startswith("sqlite"):
            with Path(self.url.removeprefix("sqlite:///")).open("rb") as file:
                os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
                while cached and file.read(1 << 20):
                    pass

    def times(self) -> dict[str, float]:
        call, moved, read = self._wire.call, self._unmoved.pop(), self._chance.randrange(self.count)
        cursor = cursor_of(self._chance.randrange(FEW // 4, self.count))
        replies = {
            "move": call("POST", f"/v1/games/{id_of(self._game, moved)}/moves", self._token(moved), {"cell": 8}),
            "read": call("GET", f"/v1/games/{id_of(self._game, read)}", self._token(read)),
            "page": call("GET", f"/v1/games?cursor={cursor}", self._token(0)),
        }
        assert len(replies["page"].json()["games"]) == 20
        return {request: reply.ms for request, reply in replies.items()}

    def _token(self, copy: int) -> str:
        return token_of(self._session, owner_of(copy))


def measure(name: str, few: Stocked, many: Stocked, cached: bool, targets: Targets) -> list[str]:
    times: defaultdict[tuple[str, Stocked], list[float]] = defaultdict(list)
    for server in (few, many):
        server.settle(cached)
    for server in (few, many) * REQUESTS:
        for request, ms in server.times().items():
            times[request, server].append(ms)
    row = [name]
    for request in ("move", "read", "page"):
        few_ms, many_ms = median(times[request, few]), median(times[request, many])
        row.append(f"{many_ms / few_ms:.2f} ({many_ms:.1f} ms)")
        targets.at_most(f"{name}: the ratio of a {request}", many_ms / few_ms, MOST_RATIO)
    return row


def main(databases: list[str], games: int) -> None:
    targets, rows = Targets(), []
    for kind in databases:
        with ExitStack() as stack:
            few, many = Stocked(stack, kind, FEW), Stocked(stack, kind, games)
            rows.append(measure(kind, few, many, True, targets))
            if kind == "sqlite":
                rows.append(measure("sqlite, not cached", few, many, False, targets))
    publish("scale", (f"{games:,} games ÷ {FEW:,}", "a move", "a read", "a page of the list"), rows)
    targets.exit_if_missed()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--databases", choices=KINDS, nargs="+", default=KINDS)
    parser.add_argument("--games", type=int, default=100_000)
    main(**vars(parser.parse_args()))
