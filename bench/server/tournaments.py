"""A large Swiss whose entrants follow it as the page does, and what a result costs early and late in a round robin."""

import argparse
import asyncio
import random
import time
from collections import Counter
from collections.abc import AsyncIterator
from datetime import datetime
from statistics import median
from typing import Any

import orjson

from bench.server.harness import KINDS, Wire, allow_many_files, fresh_database, resident_mb, service, spread
from bench.tables import Targets, publish
from harness.server import Server

POLL_SECONDS = 2
THINKING_SECONDS = (0.2, 1.0)
MOST_NEXT_GAME_MS = 500
MOST_GROWTH_MB = 40
MOST_RESULT_RATIO = 1.5
ROUND_ROBIN_ENTRANTS = 64


class Connection:
    """As light as `Wire`, for many at once. Each user has a loopback address of its own."""

    def __init__(self, port: int, number: int, token: str, statuses: Counter[int]) -> None:
        self._port, self._address = port, f"127.1.{number // 250}.{number % 250 + 1}"
        self._headers = f"Host: bench\r\nAuthorization: Bearer {token}\r\nAccept-Encoding: gzip\r\n"
        self._statuses = statuses
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self.etag, self.size = '"0"', 0

    async def call(self, method: str, path: str, body: object = None) -> None:
        """Of the answer it keeps only the ETag and the size."""
        reader, headers = await self._send(method, path, body)
        self.etag = headers.get("etag", self.etag)
        content = await reader.readexactly(int(headers.get("content-length", 0)))
        self.size = len(content) or self.size
        if "problem" in headers.get("content-type", ""):
            print(f"{method} {path}: {content.decode()}")

    async def games(self) -> AsyncIterator[Any]:
        """Those of the session's stream, and None when it is ready."""
        reader, headers = await self._send("GET", "/v1/me/events", None)
        while "content-length" not in headers and (size := int(await reader.readline(), 16)):
            for line in (await reader.readexactly(size + 2)).split(b"\n"):
                if line.startswith(b"data: "):
                    yield orjson.loads(line[6:]) or None

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()

    async def _send(self, method: str, path: str, body: object) -> tuple[asyncio.StreamReader, dict[str, str]]:
        if self._streams is None or self._streams[0].at_eof():
            self.close()
            self._streams = await asyncio.open_connection("127.0.0.1", self._port, local_addr=(self._address, 0))
        reader, writer = self._streams
        content = b"" if body is None else orjson.dumps(body)
        more = f"If-None-Match: {self.etag}" if method == "GET" else "Content-Type: application/json"
        head = f"{method} {path} HTTP/1.1\r\n{self._headers}{more}\r\nContent-Length: {len(content)}\r\n\r\n"
        writer.write(head.encode() + content)
        first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        self._statuses[int(first.split()[1])] += 1
        return reader, dict(line.split(": ", 1) for line in lines)


class Swiss:
    def __init__(self, server: Server, entrants: int, rounds: int) -> None:
        self._server, wire = server, Wire(server.port)
        made = wire.call("POST", "/v1/tournaments", body={"name": "Open", "system": "swiss", "rounds": rounds}).json()
        self._path, self._organiser = f"/v1/tournaments/{made['id']}", made["token"]
        entries = ({"invite": made["invite"], "name": f"Entrant {number}"} for number in range(entrants))
        self._tokens = [wire.call("POST", f"{self._path}/entrants", body=entry).json()["token"] for entry in entries]
        self._connections: list[Connection] = []
        self._games_left = entrants * rounds * 2
        self.statuses = Counter[int]()
        self.next_game_ms: list[float] = []
        self.empty_mb = self.waiting_mb = self.peak_mb = resident_mb(server)
        self.document_kb = 0.0

    async def play(self) -> None:
        """The entrants wait on the page. Then all open their streams anew and at once, as they do after a restart."""
        for number, token in enumerate(self._tokens):
            await anext(self._connect(number, token).games())
            for path in (self._path, "/v1/me"):
                await self._connect(number, token).call("GET", path)
        self.waiting_mb = resident_mb(self._server)
        self._hang_up()
        organiser = self._connect(len(self._tokens), self._organiser)
        await organiser.call("POST", f"{self._path}/rounds")
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(self._take_part(*each)) for each in enumerate(self._tokens)]
            while self._games_left and max(self.statuses) < 400:
                await organiser.call("PATCH", self._path, {"auto_advance": True})
                self.peak_mb = max(self.peak_mb, resident_mb(self._server))
                await asyncio.sleep(POLL_SECONDS)
            for task in tasks:
                task.cancel()
        self.document_kb = max(each.size for each in self._connections if each is not organiser) / 1000
        self._hang_up()

    def _hang_up(self) -> None:
        while self._connections:
            self._connections.pop().close()

    async def _take_part(self, number: int, token: str) -> None:
        stream, polls, moves = (self._connect(number, token) for _ in range(3))
        chance, has_news, needing = random.Random(number), asyncio.Event(), asyncio.Queue[Any]()

        async def poll() -> None:
            await asyncio.sleep(chance.uniform(0, POLL_SECONDS))
            while True:
                has_news.set()
                await asyncio.sleep(POLL_SECONDS)

        async def read() -> None:
            while await has_news.wait():
                has_news.clear()
                await polls.call("GET", self._path)

        async def move() -> None:
            while game := await needing.get():
                await asyncio.sleep(chance.uniform(*THINKING_SECONDS))
                if game["status"] == "waiting":
                    await moves.call("POST", f"/v1/games/{game['id']}/join")
                else:
                    await moves.call("POST", f"/v1/games/{game['id']}/moves", {"cell": game["legal_cells"][0]})

        async with asyncio.TaskGroup() as group:
            for work in (poll, read, move):
                group.create_task(work())
            seen, turn, ended_at = set[str](), None, 0.0
            async for game in stream.games():
                if game is None:
                    continue
                if game["id"] not in seen and len(seen) % 2:
                    self.next_game_ms.append((time.time() - ended_at) * 1000)
                seen.add(game["id"])
                if game["status"] == "finished":
                    self._games_left, ended_at = self._games_left - 1, _seconds(game["updated_at"])
                if game["status"] != "playing":
                    has_news.set()
                # A game may come again in the same turn, with the other's join or with a new deadline.
                if game["needs_you"] and turn != (turn := (game["id"], game["status"], len(game["moves"]))):
                    needing.put_nowait(game)

    def _connect(self, number: int, token: str) -> Connection:
        self._connections.append(Connection(self._server.port, number, token, self.statuses))
        return self._connections[-1]


def _seconds(moment: str) -> float:
    return datetime.fromisoformat(moment).timestamp()


class RoundRobin:
    def __init__(self, wire: Wire) -> None:
        self._wire = wire
        made = wire.call("POST", "/v1/tournaments", body={"name": "League", "system": "round_robin"}).json()
        self._path, self._token = f"/v1/tournaments/{made['id']}", made["token"]
        for number in range(ROUND_ROBIN_ENTRANTS):
            wire.call("POST", f"{self._path}/entrants", body={"invite": made["invite"], "name": str(number)})
        wire.call("POST", f"{self._path}/rounds", self._token)

    def open_games(self) -> list[str]:
        pairings = self._wire.call("GET", self._path).json()["pairings"]
        return [game["id"] for pairing in pairings for game in pairing["games"] if game["scores"] is None]

    def rule(self, game_id: str) -> float:
        return self._wire.call("POST", f"/v1/games/{game_id}/ruling", self._token, {"draw": True}).ms

    def result_ms(self, game_id: str) -> float:
        """Until the game that follows is stored. A read waits for that, and with this header it writes no document."""
        return self.rule(game_id) + self._wire.call("GET", self._path, headers="If-None-Match: *\r\n").ms


def result_costs(server: Server, late_round: int) -> tuple[float, float]:
    """Two events take turns, so that both meet the same load."""
    wire = Wire(server.port)
    early, late = RoundRobin(wire), RoundRobin(wire)
    for _ in range(2 * (late_round - 1)):
        for game_id in late.open_games():
            late.rule(game_id)
    times = [
        (early.result_ms(one), late.result_ms(other))
        for _ in range(2)
        for one, other in zip(early.open_games(), late.open_games(), strict=True)
    ]
    return median(each[0] for each in times), median(each[1] for each in times)


def main(databases: list[str], parts: list[str], entrants: int, rounds: int, late_round: int) -> None:
    allow_many_files()
    targets, swiss_rows, result_rows = Targets(), [], []
    for kind in databases if "swiss" in parts else ():
        with fresh_database(kind) as url, Server(url) as server:
            swiss = Swiss(server, entrants, rounds)
            asyncio.run(swiss.play())
        refusals = sum(count for status, count in swiss.statuses.items() if status >= 400)
        waits, growth = swiss.next_game_ms or [0], swiss.peak_mb - swiss.empty_mb
        targets.at_most(f"{kind}: the longest wait for a second game, in ms", max(waits), MOST_NEXT_GAME_MS)
        targets.at_most(f"{kind}: the refusals", refusals, 0)
        targets.at_most(f"{kind}: the growth, in MB", growth, MOST_GROWTH_MB)
        figures = f"{refusals} of {swiss.statuses.total():,}", f"{swiss.document_kb:.0f} kB"
        swiss_rows.append(
            [kind, spread(waits), *figures, f"{growth:.0f} MB", f"{swiss.waiting_mb - swiss.empty_mb:.0f} MB"]
        )
    if swiss_rows:
        header = (
            "database",
            "second game (median, slowest)",
            "refused",
            "document",
            "growth",
            "of that, by connecting",
        )
        publish("swiss", header, swiss_rows)
    for kind in databases if "results" in parts else ():
        with fresh_database(kind) as url, service(url) as server:
            early, late = result_costs(server, late_round)
        targets.at_most(f"{kind}: a late result ÷ an early one", late / early, MOST_RESULT_RATIO)
        result_rows.append([kind, f"{early:.1f} ms", f"{late:.1f} ms", f"{late / early:.2f}"])
    if result_rows:
        publish("results", ("database", "a result in round 1", f"in round {late_round}", "ratio"), result_rows)
    targets.exit_if_missed()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--databases", choices=KINDS, nargs="+", default=KINDS[:1])
    parser.add_argument("--parts", choices=["swiss", "results"], nargs="+", default=["swiss", "results"])
    parser.add_argument("--entrants", type=int, default=256, help="an even number")
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--late-round", type=int, default=60)
    main(**vars(parser.parse_args()))
