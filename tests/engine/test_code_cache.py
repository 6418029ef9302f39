"""Numba's cache, damaged and locked in every way, around two small functions in a process of their own."""

import subprocess
import sys

import pytest

from harness.server import environment

CALLEE = """
from service.engine.compiled.jit.code_cache import compile_with_cache

def one():
    return {one}

one = compile_with_cache(one, "int64()")
"""
CALLER = """
from callee import compile_with_cache, one

def count(n):
    return count(n - 1) + one() if n else 0

count = compile_with_cache(count, "int64(int64)")
print(count(3), "compiled" if count.stats.cache_misses else "loaded")
"""
# Permissions do not stop root.
READ_ONLY = """
import os, sys

def refuse_to_write(event, arguments):
    if event == "open" and "cache" in str(arguments[0]) and arguments[2] & (os.O_WRONLY | os.O_RDWR):
        raise OSError(30, "Read-only file system")

sys.addaudithook(refuse_to_write)
"""


def run_caller(sources, cache, before=""):
    command, variables = [sys.executable, "-B", "-c", f"{before}\nimport caller"], environment(NUMBA_CACHE_DIR=cache)
    return subprocess.run(command, cwd=sources, env=variables, capture_output=True, text=True, timeout=120)


@pytest.fixture
def start(tmp_path_factory, cache):
    sources = tmp_path_factory.mktemp("sources")
    (sources / "caller.py").write_text(CALLER)

    def start(before="", one=1):
        (sources / "callee.py").write_text(CALLEE.format(one=one))
        done = run_caller(sources, cache, before)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip(), done.stderr

    assert start() == ("3 compiled", "")
    return start


@pytest.fixture
def cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


def test_damaged_files_are_reported_and_replaced(start, cache):
    (index,), (code,) = cache.rglob("callee.*.nbi"), cache.rglob("caller.*.nbc")
    index.write_bytes(index.read_bytes()[:40])
    machine_code = bytearray(code.read_bytes())
    machine_code[len(machine_code) // 2] ^= 1
    code.write_bytes(machine_code)
    result, log = start()
    assert (result, log.count("damaged")) == ("3 compiled", 1)
    assert start() == ("3 loaded", "")


def test_a_cache_that_cannot_be_written_is_used_as_far_as_it_goes(start, cache):
    assert start(READ_ONLY) == ("3 loaded", "")
    (index,) = cache.rglob("caller.*.nbi")
    index.write_bytes(b"")
    result, log = start(READ_ONLY)
    assert result == "3 compiled"
    assert "Cannot write" in log


def test_a_function_is_compiled_again_when_one_that_it_calls_has_changed(start):
    assert start(one=10) == ("30 compiled", "")


def test_a_function_that_would_crash_once_cached_is_refused_every_time(tmp_path):
    (tmp_path / "callee.py").write_text(CALLEE.format(one=1))
    (tmp_path / "caller.py").write_text("import numpy\n" + CALLER.replace("(n - 1)", "(numpy.uint16(n - 1))"))
    for _ in range(2):
        assert "calls itself with other types" in run_caller(tmp_path, tmp_path / "cache").stderr
