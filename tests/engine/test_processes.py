"""Compiling and its cache, each in a process of its own."""

import os
import re
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path
from queue import SimpleQueue

import pytest

import service
from service.engine import Engine
from tictactoe.engine.compiled.entry_points import CODE
from tictactoe.engine.compiled.toolchain import machine_code
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position

ROOT = Path(service.__file__).parent.parent

LOG = """
import logging, sys
logging.basicConfig(level=logging.INFO, stream=sys.stdout, format="%(message)s")
"""

SEARCH = """
from tictactoe.engine.searcher import Searcher
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position

for players in (2, 3):
    print(Searcher().analyse(Position.after(Grid(9, 9, 5), players, [40, 41]), 0, None, 20_000))
print("numba" in sys.modules)
"""


def run(code, folder=ROOT, **variables):
    environment = {name: value for name, value in os.environ.items() if name != "NUMBA_CACHE_DIR" or folder == ROOT}
    environment |= {name: str(value) for name, value in variables.items()}
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=folder, env=environment, capture_output=True, text=True, timeout=300
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.splitlines()


def test_importing_the_engine_and_playing_3x3_does_not_load_llvm():
    code = """
import asyncio, sys
from service.engine import Engine
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position

asyncio.run(Engine(1).analyse(Position.empty(Grid()), seed=0, think_ms=10))
print("llvmlite" in sys.modules)
"""
    assert run(code) == ["False"]


@pytest.fixture
def found_here(searcher):
    return [str(searcher.analyse(Position.after(Grid(9, 9, 5), count, [40, 41]), 0, None, 20_000)) for count in (2, 3)]


def test_later_processes_compile_nothing_and_search_alike_without_numba(found_here):
    assert run(LOG + SEARCH) == [*found_here, "False"]


@pytest.mark.slow
def test_an_install_with_nowhere_to_write_compiles_and_says_so(tmp_path, found_here):
    (blocked := tmp_path / "home").touch()  # permissions do not stop root
    started, ended, warned, *results = run(
        LOG + SEARCH, tmp_path, PYTHONPATH=ROOT, HOME=blocked, XDG_CACHE_HOME=blocked
    )
    assert started.startswith("Compiling the engine, which takes about")
    assert re.fullmatch(r"Compiled the engine in \d+ seconds.", ended)
    assert warned.startswith(f"Cannot write the compile cache {blocked.resolve()}")
    assert results == [*found_here, "False"]
    assert not list(tmp_path.rglob("search-*"))


@pytest.fixture
def compilers(tmp_path, monkeypatch):
    """The processes that are started from here on, by an engine that finds its cache empty."""
    started, start = SimpleQueue(), subprocess.Popen

    def noted(*arguments, **options):
        started.put(process := start(*arguments, **options))
        return process

    monkeypatch.setattr(subprocess, "Popen", noted)
    monkeypatch.setattr(CODE, "_is_loaded", False)
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    return started


def test_the_code_is_loaded_once_for_all_searchers(searcher, monkeypatch):
    monkeypatch.setattr(machine_code, "CodeCache", lambda: pytest.fail("The cache was opened again."))
    type(searcher)()


def test_closing_ends_a_compile(compilers, tmp_path):
    with closing(Engine(2)) as engine:
        engine.start()
        compiler = compilers.get(timeout=30)
    assert compiler.returncode not in (None, 0)
    assert (engine.ready, engine.failed, compilers.empty(), list(tmp_path.glob("*.bin"))) == (False, False, True, [])


def test_a_compiler_that_fails_says_why(compilers, monkeypatch):
    monkeypatch.setattr(machine_code, "_COMPILER", "raise SystemExit('out of memory')")
    with pytest.raises(RuntimeError, match=r"exited with 1\.\nout of memory"):
        CODE.load(threading.Event())


@pytest.mark.slow
def test_a_compiler_ends_when_its_parent_has_gone():
    """The system closes a killed process's end of the pipe."""
    command = [sys.executable, "-c", machine_code._COMPILER, "tictactoe.engine.compiled.search.root:deepen"]
    done = subprocess.run(command, input=b"", capture_output=True, timeout=300)
    assert (done.returncode, done.stdout, done.stderr) == (1, b"", b"")
