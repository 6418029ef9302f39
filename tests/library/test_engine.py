import asyncio
import subprocess
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from harness.client import answer
from harness.server import environment
from tictactoe import Analysis, Board, IllegalMove, analyse, best_move
from tictactoe._searchers import borrowed_searcher

OPEN_THREE = Board(size=15, moves="h8 a1 i8 a3 j8 a5")


@pytest.mark.parametrize(
    "setup", [{"moves": [4]}, {"size": 9, "moves": [40, 41]}, {"variant": "gravity", "moves": [38]}]
)
@pytest.mark.parametrize("level", [1, 4, 7])
def test_a_seeded_move_is_the_apis(setup, level, plain_server, client_of):
    client = client_of(plain_server)
    for seed in range(3):
        bot = {"level": level, "seed": seed, "think_ms": 5000}
        assert best_move(Board(**setup), **bot) == answer(client.post("/v1/engine/move", json=setup | bot))["cell"]


@pytest.mark.parametrize("setup", [{"moves": [4, 1]}, {"size": 4, "win_length": 3, "moves": [5, 0, 15, 3]}])
def test_an_analysis_is_the_apis(setup, plain_server, client_of):
    found = analyse(Board(**setup), think_ms=5000)
    served = answer(client_of(plain_server).post("/v1/engine/analysis", json=setup | {"think_ms": 5000}))
    assert found.outcome == "win"
    assert [found.plies, found.best, list(found.line)] == [served["plies"], served["best"], served["line"]]
    assert [(c.cell, c.outcome, c.score) for c in found.cells] == [
        (c["cell"], c["outcome"], c["score"]) for c in served["cells"]
    ]


def test_without_a_seed_the_moves_vary():
    assert len({best_move(Board()) for _ in range(30)}) > 1


def test_a_game_of_three_bots_ends_with_nothing_to_analyse():
    board = Board(size=4, win_length=3, players=3)
    while not board.is_over:
        board = board.play(best_move(board, think_ms=10))
    assert analyse(board) == Analysis(outcome=None, plies=None, best=None, line=(), cells=())
    with pytest.raises(IllegalMove, match="game is over"):
        best_move(board)


@pytest.mark.parametrize(("name", "value"), [("level", 0), ("level", 11), ("think_ms", 5001), ("seed", -1)])
def test_the_apis_limits_hold(name, value):
    with pytest.raises(ValueError, match=f"{name} must be from"):
        best_move(Board(), **{name: value})


def test_a_board_as_text_is_not_a_board():
    with pytest.raises(TypeError, match=r"must be a tictactoe\.Board, not str"):
        analyse("XO.......")


def test_threads_search_at_once_and_get_the_moves_of_one():
    def move(cell):
        return best_move(Board(size=15, moves=[112, cell]), level=8, seed=cell, think_ms=5000)

    cells = [96, 97, 98, 111, 113, 126, 127, 128]
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(move, cells)) == list(map(move, cells))


def test_it_works_in_a_running_event_loop():
    async def main():
        return best_move(OPEN_THREE), await asyncio.to_thread(best_move, OPEN_THREE)

    assert {OPEN_THREE.name_of(cell) for cell in asyncio.run(main())} <= {"g8", "k8"}


def run(program, folder):
    """As a script outside the checkout, which must end by itself."""
    (script := folder / "script.py").write_text(program)
    best_move(OPEN_THREE)  # fills the compile cache
    done = subprocess.run(
        [sys.executable, script], cwd=folder, env=environment(), capture_output=True, text=True, timeout=120
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines(), done.stderr.splitlines()


def test_a_script_loads_only_what_it_needs_and_leaves_nothing_behind(tmp_path):
    program = """
import sys, threading
from tictactoe import Board, analyse, best_move

HEAVY = "fastapi starlette uvicorn httpx pydantic sqlalchemy sqlite3 alembic pettingzoo gymnasium mcp numba llvmlite"
for board in (Board(), Board(size=15, moves=["h8"])):
    best_move(board, think_ms=10), analyse(board, think_ms=10), str(board), board._repr_svg_()
    print([name for name in HEAVY.split() if name in sys.modules], threading.active_count())
"""
    assert run(program, tmp_path) == (["[] 1", "['llvmlite'] 1"], [])
    assert [file.name for file in tmp_path.iterdir()] == ["script.py"]


def test_a_fork_in_the_middle_of_a_compile_gets_the_engine(tmp_path):
    """The compile is a stand-in, which takes its time to hand over the real code."""
    program = """
import multiprocessing, os, threading, time, warnings
from tictactoe.engine.compiled.toolchain import machine_code
from tictactoe import Board, analyse

warnings.simplefilter("ignore", DeprecationWarning)  # of a fork beside a thread
code, compiling = machine_code.CodeCache().read(), threading.Event()
machine_code._compile = lambda *_: (compiling.set(), time.sleep(0.2), code)[-1]
os.environ["NUMBA_CACHE_DIR"] = "empty"
board = Board(variant="gravity", moves="4455")
threading.Thread(target=analyse, args=[board]).start()
compiling.wait()
with multiprocessing.get_context("fork").Pool(1) as pool:
    print(pool.apply(analyse, [board]).outcome)
"""
    printed, (said,) = run(program, tmp_path)
    assert printed == ["win"]
    assert said.startswith("tictactoe: Compiling the engine")


@pytest.mark.parametrize(
    "method", ["fork", *(pytest.param(m, marks=pytest.mark.slow) for m in ("spawn", "forkserver"))]
)
def test_a_pools_workers_play_as_their_parent_does_before_and_after_it_searches(method, tmp_path):
    program = f"""
import functools, multiprocessing
from tictactoe import Board, best_move

move = functools.partial(best_move, level=8, seed=1, think_ms=5000)
boards = [Board(size=15, moves=[112, cell]) for cell in (96, 97, 98, 111)]
if __name__ == "__main__":
    for _ in range(2):
        with multiprocessing.get_context("{method}").Pool(2) as pool:
            print(pool.map(move, boards) == list(map(move, boards)))
"""
    assert run(program, tmp_path)[0] == ["True", "True"]


def test_a_fork_while_another_thread_chooses_a_move_can_choose_one_too(tmp_path):
    """That thread is held where it works out the open windows, which it keeps for the rest of its choice."""
    program = """
import multiprocessing, threading, warnings
from tictactoe import Board, best_move
from tictactoe.engine import tactics

warnings.simplefilter("ignore", DeprecationWarning)  # of a fork beside a thread
board, held, windows_of = Board(size=15, moves="h8 a1 i8 a3 j8 a5 k8 g8"), threading.Event(), tactics.windows_of
tactics.windows_of = lambda grid: (held.set(), threading.Event().wait())
threading.Thread(target=best_move, args=[board, 3], daemon=True).start()
held.wait()
tactics.windows_of = windows_of
with multiprocessing.get_context("fork").Pool(1) as pool:
    print(pool.apply_async(best_move, [board, 3]).get(20) in board.legal_cells)
"""
    assert run(program, tmp_path)[0] == ["True"]


def test_a_burst_of_searches_leaves_only_a_few_searchers():
    with ExitStack() as burst:
        searchers = [weakref.ref(burst.enter_context(borrowed_searcher())) for _ in range(10)]
    assert 1 <= sum(searcher() is not None for searcher in searchers) <= 8
