"""Times requests to a real server."""

import argparse
import statistics
import tempfile
import time
from collections.abc import Callable
from typing import Any

import httpx

from bench.engine.games import play_game
from bench.engine.openings import opening
from bench.engine.players import OwnBot
from bench.tables import Targets, publish
from harness.boards import forced_wins
from harness.server import Server
from tictactoe.rules.strategy import STRATEGIES, Difficulty

THINK_MS = 300
ALLOWED_MS = 1.2 * THINK_MS

Body = dict[str, Any]


def timed(request: Callable[..., httpx.Response], path: str, **arguments: Any) -> tuple[float, Body]:
    start = time.perf_counter()
    response = request(path, **arguments)
    return (time.perf_counter() - start) * 1000, response.raise_for_status().json()


def moves_of_games(client: httpx.Client, set_up: Body, bots: int, count: int) -> list[float]:
    """The person plays as hard would, and starts again when a game ends."""
    players = [{"kind": "human"}, *[{"difficulty": "expert"}] * bots]
    times: list[float] = []
    while len(times) < count:
        _, game = timed(client.post, "/v1/games", json=set_up | {"players": players, "seed": len(times)})
        while game["status"] == "playing" and len(times) < count:
            position = {"moves": game["moves"], "marks": [player["mark"] for player in game["players"]]}
            _, move = timed(client.post, "/v1/engine/move", json=set_up | position | {"difficulty": "hard", "seed": 0})
            milliseconds, game = timed(client.post, f"/v1/games/{game['id']}/moves", json=move)
            times.append(milliseconds)
    return times


def reviews(client: httpx.Client, set_up: Body, cells: list[int], count: int) -> list[float]:
    _, game = timed(client.post, "/v1/games", json=set_up | {"moves": cells, "players": [{"kind": "human"}] * 2})
    return [timed(client.get, f"/v1/games/{game['id']}/review", params={"think_ms": THINK_MS})[0] for _ in range(count)]


def time_requests(client: httpx.Client, count: int) -> None:
    def repeated(route: str, body: Body) -> list[float]:
        return [timed(client.post, f"/v1/engine/{route}", json=body | {"seed": seed})[0] for seed in range(count)]

    hard = OwnBot("hard", STRATEGIES[Difficulty.HARD])
    longest = max((play_game((hard, hard), opening(number), number)[1] for number in range(10)), key=len)
    hard.close()
    won = "".join(".XO"[owner] for owner in forced_wins()[0][0].cells)
    long_lines, eight_marks = {"size": 19, "win_length": 19}, list("XOABCDEF")
    cases: dict[str, Callable[[], list[float]]] = {
        "a move in a game, 15×15": lambda: moves_of_games(client, {"size": 15}, 1, count),
        "the same, 19×19": lambda: moves_of_games(client, {"size": 19}, 1, count),
        "the same, 19×19, win length 19": lambda: moves_of_games(client, long_lines, 1, count),
        "the same, 19×19, seven bots": lambda: moves_of_games(client, {"size": 19}, 7, count),
        "the same, 19×19, win length 19, seven bots": lambda: moves_of_games(client, long_lines, 7, count),
        "analysis, 19×19": lambda: repeated("analysis", {"size": 19, "moves": [180, 181]}),
        "analysis, 19×19, win length 19": lambda: repeated("analysis", long_lines),
        "analysis, 19×19, eight players": lambda: repeated("analysis", {"size": 19, "marks": eight_marks}),
        f"review of {len(longest)} moves, 15×15": lambda: reviews(client, {"size": 15}, longest, count),
        "review of 361 moves, 19×19, win length 19": lambda: reviews(client, long_lines, _drawn_game(19), count),
        "a forced move, 15×15": lambda: repeated(
            "move", {"size": 15, "moves": [0, 112, 1, 113, 2, 97, 3], "strategy": ["minimax"]}
        ),
        "a proven win, 15×15": lambda: repeated("move", {"board": won}),
        "a proven draw, empty 4×4": lambda: repeated("move", {"size": 4}),
    }
    times = {name: run() for name, run in cases.items()}
    rows = [(name, f"{statistics.median(taken):.0f} ms", f"{max(taken):.0f} ms") for name, taken in times.items()]
    publish("engine-responses", (f"request, with `think_ms` {THINK_MS}", "median", f"slowest of {count}"), rows)
    targets = Targets()
    for name, taken in times.items():
        targets.at_most(f"the slowest time in ms for {name}", max(taken), ALLOWED_MS)
    targets.exit_if_missed()


def _drawn_game(side: int) -> list[int]:
    """A full board with no three in a row."""
    owned: tuple[list[int], list[int]] = ([], [])
    for cell in range(side * side):
        owned[(cell // side + cell % side // 2) % 2].append(cell)
    return [owned[ply % 2][ply // 2] for ply in range(side * side)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--requests", type=int, default=5, help="of each kind")
    count = parser.parse_args().requests
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(f"sqlite:///{folder}/games.db") as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client,
    ):
        time_requests(client, count)


if __name__ == "__main__":
    main()
