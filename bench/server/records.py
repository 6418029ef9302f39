"""A collection of games: importing it while another session plays, and searching it."""

import argparse
import random
import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date, timedelta
from statistics import median

from bench.server.floods import MOST_TIMES_IDLE, WORST_MS
from bench.server.harness import KINDS, Wire, fresh_database, service, small_moves
from bench.tables import Targets, publish
from tictactoe.records import Format, GameRecord, Player, write_record
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position

MOST_GROWTH = 1.3
"""Of the time for each game, from a quarter of the file to the whole."""
MOST_TIMES_A_PAGE = 3

SEARCHES = ("player=nobody", "player=number+17", "variant=renju", "until=2000-01-03", "player=z&since=2001-01-01")
_IMPORT = "/v1/games/import?all=true"
_LARGEST_FILE = 1024 * 1024
_PAUSE_SECONDS = 0.01


def records(seed: int) -> Iterator[bytes]:
    """Of up to 30 moves, each with its names and a date."""
    chance = random.Random(seed)
    while True:
        position, cells = Position.empty(Grid(15, 15, 5)), []
        for cell in chance.sample(range(225), 30):
            if not position.is_over:
                position = position.play(cell)
                cells.append(cell)
        players = tuple(Player(mark, f"Player number {chance.randrange(1000)}") for mark in "XO")
        day = date(2000, 1, 1) + timedelta(chance.randrange(9000))
        yield write_record(GameRecord(position.grid, tuple(cells), None, players, played_on=day), Format.SGF).encode()


def file_of(games: Iterator[bytes], size: int, most: int | None = None) -> bytes:
    taken: list[bytes] = []
    while len(taken) != most and (size := size - len(game := next(games))) >= 0:
        taken.append(game)
    return b"".join(taken)


def import_beside_moves(port: int, file: bytes) -> tuple[int, float, list[float]]:
    """How many games it made, in how many seconds, and the times of the moves meanwhile."""
    with closing(Wire(port)) as importer, closing(Wire(port)) as player, ThreadPoolExecutor(1) as thread:
        importing, moves = thread.submit(importer.call, "POST", _IMPORT, None, file), list[float]()
        while not importing.done():
            moves += small_moves(player, 1)
            time.sleep(_PAUSE_SECONDS)
        return len(importing.result().json()["imported"]), importing.result().ms / 1000, moves


def import_row(kind: str, port: int, size: int, targets: Targets) -> list[str]:
    idle = []
    with closing(Wire(port)) as wire:
        for _ in range(60):
            idle += small_moves(wire, 1)
            time.sleep(_PAUSE_SECONDS)
    few, few_seconds, _ = import_beside_moves(port, file_of(records(1), size // 4))
    many, seconds, moves = import_beside_moves(port, file_of(records(2), size))
    growth, slowdown = seconds / many / (few_seconds / few), median(moves) / median(idle)
    targets.at_most(f"{kind}: the time for each game, as a multiple of that in a quarter", growth, MOST_GROWTH)
    targets.at_most(f"{kind}: the median move, as a multiple of the idle one", slowdown, MOST_TIMES_IDLE)
    targets.at_most(f"{kind}: the slowest move, in ms", max(moves), WORST_MS)
    return [f"{many:,} in {seconds:.1f} s", f"{growth:.2f}", f"{slowdown:.1f}", f"{max(moves):.0f} ms"]


def search_row(kind: str, port: int, count: int, targets: Targets) -> list[str]:
    times: defaultdict[str, list[float]] = defaultdict(list)
    with closing(Wire(port)) as wire:
        token, games = wire.new_token(), records(3)
        while count:
            file = file_of(games, _LARGEST_FILE, count)
            count -= len(wire.call("POST", _IMPORT, token, file).json()["imported"])
        for query in ("", *SEARCHES) * 40:
            times[query].append(wire.call("GET", f"/v1/games?{query}", token).ms)
            time.sleep(_PAUSE_SECONDS)  # the worker thread rests after a page, and the next must not pay for that
    page = median(times.pop(""))
    worst = max(map(median, times.values())) / page
    targets.at_most(f"{kind}: the slowest search, as a multiple of a page", worst, MOST_TIMES_A_PAGE)
    return [f"{page:.1f} ms", f"{worst:.1f}"]


def main(databases: list[str], size: int, games: int) -> None:
    targets, rows = Targets(), []
    for kind in databases:
        with fresh_database(kind) as url, service(url) as server:
            imported = import_row(kind, server.port, size, targets)
            rows.append([kind, *imported, *search_row(kind, server.port, games, targets)])
    importing = ("games imported", "time a game ÷ a quarter's", "median move ÷ idle", "slowest move")
    publish("records", ("database", *importing, "a page", "slowest search ÷ page"), rows)
    targets.exit_if_missed()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--databases", choices=KINDS, nargs="+", default=KINDS)
    parser.add_argument("--size", type=int, default=_LARGEST_FILE, help="of the file to import, in bytes")
    parser.add_argument("--games", type=int, default=10_000, help="to search")
    main(**vars(parser.parse_args()))
