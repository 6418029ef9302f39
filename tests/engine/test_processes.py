"""Compiling and its cache, each in a process of its own."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import service

ROOT = Path(service.__file__).parent.parent

COUNT_COMPILING = """
from numba.core import event

with event.install_recorder("numba:compile") as compiling:
    from service.engine.searcher import Searcher
from service.game.grid import Grid
from service.game.position import Position

searcher = Searcher()
print(len(compiling.buffer))
for players in (2, 3):
    print(searcher.analyse(Position.after(Grid(9, 9, 5), players, [40, 41]), 0, None, 20_000))
"""

CLOSE_WHILE_COMPILING = """
import threading
from numba.core import event
from service.engine import Engine

begun, closing, passes_after = threading.Event(), threading.Event(), []

class Watcher(event.Listener):
    def on_start(self, _):
        begun.set()
        if closing.is_set():
            passes_after.append(1)
    def on_end(self, _):
        pass

event.register("numba:run_pass", Watcher())
engine = Engine(2)
engine.start()
begun.wait()
closing.set()
engine.close()
for thread in threading.enumerate():
    if thread is not threading.current_thread():
        thread.join()
print(engine.ready, len(passes_after))
"""


def run(code, folder=ROOT, **variables):
    environment = {name: value for name, value in os.environ.items() if name != "NUMBA_CACHE_DIR" or folder == ROOT}
    environment |= {name: str(value) for name, value in variables.items()}
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=folder, env=environment, capture_output=True, text=True, timeout=300
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.splitlines()


def test_importing_the_engine_and_playing_3x3_does_not_import_numba():
    code = """
import asyncio, sys
from service.engine import Engine
from service.game.grid import Grid
from service.game.position import Position

asyncio.run(Engine(1).analyse(Position.empty(Grid()), seed=0, think_ms=10))
print("numba" in sys.modules)
"""
    assert run(code) == ["False"]


@pytest.mark.usefixtures("searcher")
def test_later_processes_compile_nothing_and_search_alike():
    first, second = run(COUNT_COMPILING), run(COUNT_COMPILING)
    assert first[0] == "0"
    assert first == second


def test_an_install_with_nowhere_to_write_compiles_in_memory(tmp_path):
    # Permissions do not stop root, so a file stands where each cache folder would have to be.
    shutil.copytree(ROOT / "service", tmp_path / "service", ignore=shutil.ignore_patterns("__pycache__"))
    for package in (tmp_path / "service").rglob("__init__.py"):
        (blocked := package.with_name("__pycache__")).touch()
    code = """
from service.engine.searcher import Searcher, __file__ as source
from service.game.grid import Grid
from service.game.position import Position

print(source)
print(Searcher().solve(Position.empty(Grid(4, 4, 3)), None).bounds.outcome)
"""
    source, outcome = run(code, tmp_path, HOME=blocked, XDG_CACHE_HOME=blocked, NUMBA_OPT=0)
    assert Path(source).is_relative_to(tmp_path.resolve())
    assert outcome == "win"
    assert not list(tmp_path.rglob("*.nbi"))


def test_closing_abandons_a_cold_compile(tmp_path):
    """Counted in the compiler's passes, of which one function takes some forty and the whole search thousands."""
    ready, passes = run(CLOSE_WHILE_COMPILING, NUMBA_CACHE_DIR=tmp_path)[0].split()
    assert ready == "False"
    assert int(passes) < 200
