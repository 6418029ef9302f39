"""The time of a 3×3 move while 20 connections of another session list 100 long games without pause."""

import random
from statistics import median

from bench.server.harness import KINDS, Wire, crowd, fresh_database, service, small_moves, spread
from harness.databases import query

LISTERS = 20
MOVES = 100
LIST = "/v1/games?limit=100"
SETUP = {"size": 19, "win_length": 19, "players": [{}, {}]}


def list_forever(port: int, token: str) -> None:
    wire = Wire(port)
    while True:
        wire.call("GET", LIST, token)


def measure(name: str, port: int, token: str) -> None:
    wire = Wire(port)
    lists = [wire.call("GET", LIST, token) for _ in range(10)]
    assert [game["move_count"] for game in lists[0].json()["games"]] == [360] * 100
    idle = small_moves(wire, MOVES)
    with crowd(LISTERS, lambda: list_forever(port, token)):
        beside = small_moves(wire, MOVES)
    list_ms = median(reply.ms for reply in lists)
    print(f"| {name} | {list_ms:.1f} ms | {spread(idle)} | {spread(beside)} | {median(beside) / median(idle):.1f} |")


def main() -> None:
    print("| games | a list | a move alone (median, p99) | beside the lists | ratio |")
    chance = random.Random(0)
    for kind in KINDS:
        with fresh_database(kind) as url, service(url) as server:
            wire = Wire(server.port)
            token = wire.new_token()
            for _ in range(100):
                wire.call("POST", "/v1/games", token, SETUP | {"moves": chance.sample(range(361), 360)})
            measure(kind, server.port, token)
            # As the migration leaves them: how each stands must then be worked out from its moves.
            query(url, "UPDATE games SET state = NULL, played_at = NULL")
            measure(f"{kind}, stored by the first release", server.port, token)


if __name__ == "__main__":
    main()
