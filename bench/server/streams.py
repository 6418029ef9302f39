"""2,000 open event streams on one process: their memory, and the delay from sending a move to its last event."""

import asyncio
import resource
import time
from statistics import median
from typing import Any

from bench.server.harness import KINDS, Wire, fresh_database, percentile, resident_mb, service

STREAMS = 2000
MOVES = 200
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
    for number in range(MOVES if len(games) > 1 else MOVES // 10):
        game = games[number % len(games)]
        versions[game] += 1
        started = time.perf_counter()
        mover.call("POST", f"{game}/moves", token, {"cell": versions[game]})
        for reader, _ in watched[game]:
            await reader.readuntil(b"id: %d\n" % versions[game])
        times.append((time.perf_counter() - started) * 1000)
    return times


async def measure(kind: str, per_game: int, holder: Any, other: Any) -> None:
    wire = Wire(holder.port)
    token = wire.call("POST", "/v1/sessions").json()["token"]
    ids = [wire.call("POST", "/v1/games", token, SETUP).json()["id"] for _ in range(STREAMS // per_game)]
    versions = {f"/v1/games/{game_id}": 1 for game_id in ids}
    before = resident_mb(holder)
    watched = {game: [await watch(holder.port, game) for _ in range(per_game)] for game in versions}
    figures = []
    for mover in (wire, Wire(other.port)):
        times = await delays(mover, token, watched, versions)
        figures.append(f"{median(times):.1f} ms, {percentile(times, 0.99):.1f} ms")
    each = (resident_mb(holder) - before) * 1000 / STREAMS
    print(f"| {kind} | {per_game:,} | {each:.0f} kB | {' | '.join(figures)} |")
    for streams in watched.values():
        for _, writer in streams:
            writer.close()


def main() -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (2 * STREAMS, most_files))
    print("| database | streams per game | memory per stream | same process (median, p99) | another process |")
    for kind in KINDS:
        for per_game in (2, STREAMS):
            with fresh_database(kind) as url, service(url) as holder, service(url) as other:
                asyncio.run(measure(kind, per_game, holder, other))


if __name__ == "__main__":
    main()
