"""The first start on many games of the first release: killed in its migration, and then let finish.

The games are copies of the kept database that has every kind, so most are unfinished, and many between sessions.
"""

import argparse
import json
import random
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from bench.server.harness import KINDS, Wire, fresh_database, service
from bench.server.stock import id_of, multiply, token_of
from bench.tables import publish
from harness.client import eventually
from harness.databases import connect, query
from service.play.ids import hash_of

KEPT = Path(__file__).parents[2] / "tests/promises/databases"
SAMPLES = 20


def stock(url: str, dump: Path, games: int) -> int:
    """Returns the number of copies."""
    with connect(url) as connection:
        (connection.executescript if url.startswith("sqlite") else connection.execute)(dump.read_text(encoding="utf-8"))
    if url.startswith("sqlite"):
        query(url, "PRAGMA journal_mode = WAL")
    copies: int = games // query(url, "SELECT count(*) FROM games")[0][0]
    multiply(url, copies)
    return copies


def totals(url: str) -> list[Any]:
    counts = [query(url, f"SELECT count(*) FROM {table}")[0][0] for table in ("games", "sessions", "memberships")]
    return [*counts, *query(url, "SELECT sum(played), sum(length(moves)) FROM games")[0]]


def megabytes(url: str) -> float:
    if url.startswith("sqlite"):
        return float(query(url, "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")[0][0] / 1e6)
    return float(query(url, "SELECT pg_database_size(current_database())")[0][0] / 1e6)


def is_migrating(url: str) -> bool:
    """Whether it is past its first statements, and has written something."""
    if url.startswith("sqlite"):
        log = Path(url.removeprefix("sqlite:///") + "-wal")
        return log.exists() and log.stat().st_size > 1e6
    return bool(query(url, "SELECT 1 FROM pg_stat_activity WHERE query ~ '^\\s*UPDATE memberships'"))


def kill_while_migrating(url: str) -> None:
    server = service(url)
    try:
        server.launch()
        eventually(lambda: is_migrating(url))
    finally:
        server.kill()
    if query(url, "SELECT version_num FROM alembic_version") != [("0001",)]:
        sys.exit("The migration was over before the kill: use more games.")


@contextmanager
def timed_start(url: str) -> Iterator[tuple[Any, float]]:
    started = time.perf_counter()
    with service(url, wait_for="/healthz") as server:
        yield server, time.perf_counter() - started


def check_samples(wire: Wire, kept: Any, copies: int) -> None:
    """Old tokens work, each has its list, and each game is as it was."""
    for copy in random.Random(0).sample(range(copies), min(SAMPLES, copies)):
        tokens = [token_of(hash_of(token), copy) for token in kept["tokens"]]
        for token, ids in zip(tokens, kept["lists"], strict=True):
            listed = wire.call("GET", "/v1/games", token).json()["games"]
            assert [game["id"] for game in listed] == [id_of(game_id, copy) for game_id in ids]
        for was in kept["games"].values():
            game = wire.call("GET", f"/v1/games/{id_of(was['id'], copy)}", tokens[0]).json()
            assert all(game[field] == was[field] for field in ("board", "status", "can_undo", "can_redo"))


def measure(kind: str, games: int) -> list[object]:
    dump = KEPT / f"0001-every-kind.{kind}.sql"
    with fresh_database(kind) as url:
        copies = stock(url, dump, games)
        before, size = totals(url), megabytes(url)
        kill_while_migrating(url)
        assert totals(url) == before
        with timed_start(url) as (server, first):
            check_samples(Wire(server.port), json.loads(dump.with_suffix(".json").read_bytes()), copies)
        with timed_start(url) as (_, second):
            assert totals(url) == before
        sizes = f"{size:,.0f} MB", f"{megabytes(url):,.0f} MB"
    return [kind, f"{before[0]:,}", f"{before[1]:,}", f"{first:.1f} s", f"{second:.1f} s", *sizes]


def main(databases: list[str], games: int) -> None:
    header = ("database", "games", "sessions", "the start that migrates", "the next start", "size before", "after")
    publish("migration", header, [measure(kind, games) for kind in databases])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--databases", choices=KINDS, nargs="+", default=KINDS)
    parser.add_argument("--games", type=int, default=100_000)
    main(**vars(parser.parse_args()))
