"""The cost of a move, a read and a page of the list with 1,000,000 stored games, against 1,000.

Requests go to games chosen at random, and to the two servers in turn. One session owns a tenth of the games, and its
list is the one that is paged through. SQLite is measured twice: with its files in the system's cache, and without.
"""

import argparse
import os
import random
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from hashlib import sha256
from itertools import islice
from pathlib import Path
from statistics import median
from typing import Any

from bench.server.harness import KINDS, Wire, fresh_database, service
from service.api.cursors import cursor_of
from service.game.game import Game
from service.game.grid import Grid
from service.game.history import History, Move
from service.game.setup import Kind, Player, Setup
from service.game.strategy import STRATEGIES, Difficulty, Rule
from service.play.sessions import session_of
from service.storage.db.migrate import migrate
from service.storage.db.urls import database_at
from service.storage.rows import COLUMNS, whole_row
from tests.support.databases import connect

FEW = 1000
REQUESTS = 900
EXPERT = Player("O", Kind.BOT, None, Difficulty.EXPERT, STRATEGIES[Difficulty.EXPERT])
OPENING = History((Move(4), Move(0, Rule.MINIMAX)), 2)


def id_of(number: int) -> str:
    return sha256(b"%d" % number).hexdigest()[:22]


def token_of(number: int) -> str:
    return f"token-{0 if number % 10 == 0 else number // 10}"


def game_row(number: int) -> list[Any]:
    session = session_of(token_of(number))
    players = (Player("X", Kind.HUMAN, session=session), EXPERT)
    row = whole_row(Game(id_of(number), session, Setup(Grid(), number), players, OPENING, version=2))
    return [row[column] for column in COLUMNS]


def fill(url: str, count: int) -> None:
    migrate(database_at(url))
    on_sqlite = url.startswith("sqlite")
    with connect(url) as connection:

        def insert(target: str, rows: Iterator[list[Any]]) -> None:
            if on_sqlite:
                while some := list(islice(rows, 10_000)):
                    connection.executemany(f"INSERT INTO {target} VALUES ({','.join('?' * len(some[0]))})", some)
            else:
                with connection.cursor().copy(f"COPY {target} FROM STDIN") as copy:
                    for row in rows:
                        copy.write_row(row)

        connection.execute("BEGIN")
        insert("sessions", ([session_of(f"token-{number}"), 0] for number in range(count // 10)))
        insert(f"games ({','.join(COLUMNS)})", map(game_row, range(count)))
        connection.execute("INSERT INTO memberships SELECT number, creator, 'playing' FROM games")
        connection.execute("COMMIT")
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)" if on_sqlite else "VACUUM ANALYZE")


def settle_cache(url: str, cached: bool) -> None:
    with Path(url.removeprefix("sqlite:///")).open("rb") as file:
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
        while cached and file.read(1 << 20):
            pass


def measure(kind: str, many: int, cached: bool = True) -> None:
    chance = random.Random(0)
    times: defaultdict[tuple[str, int], list[float]] = defaultdict(list)
    with ExitStack() as stack:
        urls = {count: stack.enter_context(fresh_database(kind)) for count in (FEW, many)}
        for count, url in urls.items():
            fill(url, count)
        os.sync()
        wires = {count: Wire(stack.enter_context(service(url)).port) for count, url in urls.items()}
        if kind == "sqlite":
            for url in urls.values():
                settle_cache(url, cached)
        unmoved = {count: chance.sample(range(count), REQUESTS) for count in wires}
        for _ in range(REQUESTS):
            for count, wire in wires.items():
                moved, read = unmoved[count].pop(), chance.randrange(count)
                cursor = cursor_of(chance.randrange(FEW // 4, count))
                replies = {
                    "move": wire.call("POST", f"/v1/games/{id_of(moved)}/moves", token_of(moved), {"cell": 8}),
                    "read": wire.call("GET", f"/v1/games/{id_of(read)}", token_of(read)),
                    "page": wire.call("GET", f"/v1/games?cursor={cursor}", token_of(0)),
                }
                assert len(replies["page"].json()["games"]) == 20
                for request, reply in replies.items():
                    times[request, count].append(reply.ms)
    name = kind if cached else f"{kind}, not cached"
    for request in ("move", "read", "page"):
        few_ms, many_ms = median(times[request, FEW]), median(times[request, many])
        print(f"| {name} | {request} | {few_ms:.2f} ms | {many_ms:.2f} ms | {many_ms / few_ms:.2f} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1_000_000)
    games = parser.parse_args().games
    print(f"| database | request | {FEW:,} games | {games:,} games | ratio |")
    for kind in KINDS:
        measure(kind, games)
    measure("sqlite", games, cached=False)
