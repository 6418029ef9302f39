"""Numba's cache, damaged and locked in every way, around two small functions in a process of their own."""

import subprocess
import sys

import pytest

from tests.support.server import environment

CALLEE = """
from service.engine.code_cache import compile_with_cache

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


@pytest.fixture
def start(tmp_path_factory, cache):
    sources = tmp_path_factory.mktemp("sources")
    (sources / "caller.py").write_text(CALLER)

    def start(before="", one=1):
        (sources / "callee.py").write_text(CALLEE.format(one=one))
        command = [sys.executable, "-c", f"{before}\nimport caller"]
        done = subprocess.run(
            command, cwd=sources, env=environment(NUMBA_CACHE_DIR=cache), capture_output=True, text=True, timeout=120
        )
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
