"""A class moves at once against the expert, at its default time: is everybody answered, and soon?"""

import argparse
import asyncio
import tempfile
import time
from random import Random
from typing import Any, NamedTuple

import httpx
import numpy as np

from bench.engine.connect_four import BitBully
from bench.engine.openings import level_openings
from bench.tables import Targets, publish
from harness.server import Server
from tictactoe.engine.solvable import CONNECT_FOUR
from tictactoe.rules.position import Position
from tictactoe.rules.strategy import DEFAULT_THINK_MS

MOST_TIMES_A_LONE_MOVE = 10
THREADS = 2


class Answer(NamedTuple):
    ms: float
    cells: list[int] | None
    """None if the move was refused."""


async def at_once(url: str, set_up: dict[str, Any], games: list[list[int]]) -> list[Answer]:
    """Each pupil has a session and a game, and all play its last move together."""

    async def sit_down(cells: list[int]) -> tuple[str, dict[str, str], int]:
        token = (await client.post("/v1/sessions")).raise_for_status().json()["token"]
        headers = {"Authorization": f"Bearer {token}"}
        body = set_up | {"difficulty": "expert", "moves": cells[:-1]}
        game = (await client.post("/v1/games", json=body, headers=headers)).raise_for_status().json()
        return game["id"], headers, cells[-1]

    async def move(game_id: str, headers: dict[str, str], cell: int) -> Answer:
        answer = await client.post(f"/v1/games/{game_id}/moves", json={"cell": cell}, headers=headers)
        cells = [move["cell"] for move in answer.json()["moves"]] if answer.is_success else None
        return Answer((time.perf_counter() - start) * 1000, cells)

    limits = httpx.Limits(max_connections=None)
    async with httpx.AsyncClient(base_url=url, trust_env=False, timeout=60, limits=limits) as client:
        seats = [await sit_down(cells) for cells in games]
        start = time.perf_counter()
        return await asyncio.gather(*(move(*seat) for seat in seats))


def _drops(dice: Random) -> list[int]:
    """Random play, up to a move of the first player's that leaves the game open."""
    position, cells = Position.empty(CONNECT_FOUR), []
    for _ in range(dice.randrange(1, 19, 2)):
        cells.append(dice.choice(position.legal_cells()))
        if (position := position.play(cells[-1])).is_over:
            return _drops(dice)
    return cells


def _is_a_slip(values: dict[int, int], played: int) -> bool:
    return bool(np.sign(values[played]) < np.sign(max(values.values())))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=100)
    people, dice = parser.parse_args().people, Random(0)
    gomoku = [[*cells, 0] for cells in level_openings()[:people]]
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(f"sqlite:///{folder}/games.db", TICTACTOE_ENGINE_THREADS=THREADS) as server,
    ):
        cases: dict[str, tuple[dict[str, Any], list[list[int]]]] = {
            "one on 15×15": ({"size": 15}, [[112]]),
            f"{people} on 15×15": ({"size": 15}, gomoku),
            f"{people} in Connect Four": ({"variant": "gravity"}, [_drops(dice) for _ in range(people)]),
        }
        results = {name: asyncio.run(at_once(server.url, *case)) for name, case in cases.items()}
    (lone,), *_, drops = results.values()
    solver, targets, rows = BitBully(has_book=True), Targets(), []
    slips = sum(_is_a_slip(solver.values(answer.cells[:-1]), answer.cells[-1]) for answer in drops if answer.cells)
    for name, answers in results.items():
        refused, slowest = sum(answer.cells is None for answer in answers), max(answer.ms for answer in answers)
        rows.append((name, refused, f"{slowest:,.0f} ms", slips if answers is drops else ""))
        targets.at_most(f"the number refused of {name}", refused, 0)
        targets.at_most(f"the slowest of {name} over a lone move", slowest / lone.ms, MOST_TIMES_A_LONE_MOVE)
    publish("engine-crowd", ("people", "refused", "slowest answer", "replies that gave back a win or a draw"), rows)
    targets.at_least("a lone move's time over the default", lone.ms / DEFAULT_THINK_MS, 1)
    targets.at_most("the number of slips in Connect Four", slips, 0)
    targets.exit_if_missed()


if __name__ == "__main__":
    main()
