"""What `check_install` runs with the installed copy's Python: `library`, `rl` or `mcp`."""

import asyncio
import multiprocessing
import sys
from importlib.resources import files
from pathlib import Path

from tictactoe import Board, analyse, best_move


def use_library() -> None:
    assert Path(str(files("tictactoe"))).is_relative_to(sys.prefix)
    assert (files("tictactoe") / "py.typed").is_file()
    boards = [Board(size=15, moves="h8 a1 i8 a3 j8 a5"), Board(variant="gravity", moves="4455")]
    # A pool's workers are daemons, and on a first install they find the compile cache empty.
    with multiprocessing.get_context("spawn").Pool(2) as pool:
        assert [found.outcome for found in pool.map(analyse, boards)] == ["win", "win"]
    assert boards[0].name_of(best_move(boards[0])) in ("g8", "k8")
    assert boards[0]._repr_svg_().startswith("<svg")


def use_environment() -> None:
    from pettingzoo.test.api_test import api_test

    from tictactoe.pettingzoo import env

    api_test(env(variant="gravity"), num_cycles=100)  # type: ignore[no-untyped-call]


async def use_mcp() -> None:
    from mcp import Client, StdioServerParameters

    command = str(Path(sys.executable).with_name("tictactoe"))
    async with Client(StdioServerParameters(command=command, args=["mcp"])) as client:
        game = (await client.call_tool("new_game", {"game": "tictactoe", "level": 10})).structured_content
        moved = await client.call_tool("play_move", {"game_id": game["game_id"], "at": "a1"})
        assert moved.structured_content["text"].startswith("O played b2."), moved


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["library"]:
            use_library()
        case ["rl"]:
            use_environment()
        case ["mcp"]:
            asyncio.run(use_mcp())
        case _:
            raise SystemExit(__doc__)
