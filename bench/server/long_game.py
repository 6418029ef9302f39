"""How the cost of a move grows in a long 19×19 game, and what its replay does to other requests."""

import random
from statistics import median

from bench.server.harness import Wire, crowd, fresh_database, percentile, service

PLIES = (10, 90, 180, 360)
SETUP = {"size": 19, "win_length": 19, "players": [{}, {}]}


def measure_moves(wire: Wire, token: str, order: list[int]) -> str:
    """Returns the address of the longest game."""
    games = {
        ply: f"/v1/games/{wire.call('POST', '/v1/games', token, SETUP | {'moves': order[: ply - 1]}).json()['id']}"
        for ply in PLIES
    }
    times: dict[int, list[float]] = {ply: [] for ply in PLIES}
    sizes = {}
    for _ in range(300):
        for ply, game in games.items():
            reply = wire.call("POST", f"{game}/moves", token, {"cell": order[ply - 1]})
            times[ply].append(reply.ms)
            sizes[ply] = len(reply.body)
            wire.call("POST", f"{game}/undo", token)
    print("| move | time | growth | answer | growth |")
    for ply in PLIES:
        ms, first_ms = median(times[ply]), median(times[PLIES[0]])
        print(f"| {ply} | {ms:.2f} ms | {ms / first_ms:.1f} | {sizes[ply]:,} B | {sizes[ply] / sizes[PLIES[0]]:.1f} |")
    return games[PLIES[-1]]


def replay_forever(port: int, game: str) -> None:
    wire = Wire(port)
    while True:
        wire.call("GET", f"{game}/replay")


def measure_replay(wire: Wire, port: int, game: str) -> None:
    small = f"/v1/games/{wire.call('POST', '/v1/games').json()['id']}"
    replays = [wire.call("GET", f"{game}/replay") for _ in range(20)]
    replay_ms = median(reply.ms for reply in replays)
    print(f"A replay of {len(replays[0].body):,} B takes {replay_ms:.1f} ms.")
    alone = [wire.call("GET", small).ms for _ in range(2000)]
    with crowd(1, lambda: replay_forever(port, game)):
        beside = [wire.call("GET", small).ms for _ in range(2000)]
    for name, times in (("alone", alone), ("beside endless replays", beside)):
        p99 = percentile(times, 0.99)
        print(f"A read {name}: median {median(times):.2f} ms, p99 {p99:.2f} ms, {p99 / replay_ms:.2f} of a replay.")


def main() -> None:
    with fresh_database("sqlite") as url, service(url) as server:
        wire = Wire(server.port)
        token = wire.new_token()
        longest = measure_moves(wire, token, random.Random(0).sample(range(361), 361))
        measure_replay(wire, server.port, longest)


if __name__ == "__main__":
    main()
