"""2,000 event streams on one process: the time to open them, and the delay from sending a move to its last event."""

import asyncio
import time
from typing import Any

from bench.server.harness import KINDS, Wire, allow_many_files, fresh_database, service, spread

STREAMS = 2000
MOVES = 100
SETUP = {"size": 19, "win_length": 19, "players": [{}, {}]}

Stream = tuple[asyncio.StreamReader, asyncio.StreamWriter]


async def watch(port: int, game: str) -> Stream:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(f"GET {game}/events HTTP/1.1\r\nHost: bench\r\n\r\n".encode())
    await reader.readuntil(b"id: 1\n")
    return reader, writer


async def delays(mover: Wire, token: str, watched: dict[str, list[Stream]], versions: dict[str, int]) -> list[float]:
    times = []
    games = list(watched)
    for number in range(MOVES if len(games) > 1 else MOVES // 5):
        game = games[number % len(games)]
        versions[game] += 1
        started = time.perf_counter()
        mover.call("POST", f"{game}/moves", token, {"cell": versions[game]})
        for reader, _ in watched[game]:
            await reader.readuntil(b"id: %d\n" % versions[game])
        times.append((time.perf_counter() - started) * 1000)
    return times


async def measure(per_game: int, holder: Any, other: Any) -> tuple[float, str]:
    """The seconds that it takes to open the streams, one after another, and the delays."""
    wire = Wire(holder.port)
    token = wire.new_token()
    ids = [wire.call("POST", "/v1/games", token, SETUP).json()["id"] for _ in range(STREAMS // per_game)]
    versions = {f"/v1/games/{game_id}": 1 for game_id in ids}
    started = time.perf_counter()
    watched = {game: [await watch(holder.port, game) for _ in range(per_game)] for game in versions}
    seconds = time.perf_counter() - started
    figures = [spread(await delays(mover, token, watched, versions)) for mover in (wire, Wire(other.port))]
    for streams in watched.values():
        for _, writer in streams:
            writer.close()
    return seconds, " | ".join(figures)


def main() -> None:
    allow_many_files()
    print("| database | streams per game | opening | ratio | same process (median, p99) | another process |")
    for kind in KINDS:
        with fresh_database(kind) as url, service(url) as first, service(url) as second:
            runs = {1: asyncio.run(measure(1, first, second)), STREAMS: asyncio.run(measure(STREAMS, second, first))}
        for per_game, (seconds, figures) in runs.items():
            print(f"| {kind} | {per_game:,} | {seconds:.1f} s | {seconds / runs[1][0]:.2f} | {figures} |")


if __name__ == "__main__":
    main()
