"""The file that keeps the machine code, damaged and locked in every way."""

import errno
import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tictactoe.engine.compiled.toolchain import code_cache
from tictactoe.engine.compiled.toolchain.code_cache import CodeCache


@pytest.fixture(autouse=True)
def source(tmp_path, monkeypatch):
    """A source file of a package that stands in for the engine's, with an empty cache."""
    (source := tmp_path / "package/search/callee.py").parent.mkdir(parents=True)
    source.write_text("one = 1")
    monkeypatch.setattr(code_cache, "_PACKAGE", tmp_path / "package")
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "named"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "home"))
    return source


def fill_the_disk(monkeypatch):
    def write_half(file, content):
        with file.open("wb") as opened:
            opened.write(content[: len(content) // 2])
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", write_half)


def test_code_is_kept_until_any_source_changes(source, caplog):
    assert CodeCache().read() is None
    CodeCache().write(b"old code")
    assert CodeCache().read() == b"old code"
    source.write_text("one = 10")
    assert CodeCache().read() is None
    assert not caplog.text


def test_a_failed_write_after_an_upgrade_does_not_leave_the_old_code_in_use(source, tmp_path, monkeypatch, caplog):
    CodeCache().write(b"old code")
    source.write_text("one = 10")
    fill_the_disk(monkeypatch)
    CodeCache().write(b"new code")
    assert "Cannot write" in caplog.text
    assert CodeCache().read() is None
    assert len(list((tmp_path / "named").iterdir())) == 1


def test_a_file_that_is_damaged_anywhere_is_not_used_and_is_replaced(tmp_path, caplog):
    CodeCache().write(b"code")
    (file,) = (tmp_path / "named").iterdir()
    whole = file.read_bytes()
    for place in range(len(whole)):
        for damaged in (whole[:place], whole[:place] + bytes([whole[place] ^ 1]) + whole[place + 1 :]):
            file.write_bytes(damaged)
            assert CodeCache().read() is None
    assert "is damaged" in caplog.text
    CodeCache().write(b"code")
    assert CodeCache().read() == b"code"


def test_code_for_another_processor_is_kept_apart(monkeypatch):
    CodeCache().write(b"code")
    with monkeypatch.context() as elsewhere:
        elsewhere.setattr(code_cache.llvm, "get_host_cpu_name", lambda: "another")
        assert CodeCache().read() is None
        CodeCache().write(b"other code")
    assert CodeCache().read() == b"code"


def test_a_read_only_folder_serves_while_its_code_is_current(source, tmp_path, monkeypatch):
    CodeCache().write(b"code")
    monkeypatch.setattr(
        os, "access", lambda folder, _: Path(folder) != tmp_path / "named"
    )  # permissions do not stop root
    assert CodeCache().read() == b"code"
    source.write_text("one = 10")
    CodeCache().write(b"new code")
    assert CodeCache().read() == b"new code"
    assert list((tmp_path / "home/tictactoe").iterdir())


def test_the_users_folder_serves_when_none_is_named(tmp_path, monkeypatch):
    monkeypatch.delenv("NUMBA_CACHE_DIR")
    CodeCache().write(b"code")
    assert CodeCache().read() == b"code"
    assert list((tmp_path / "home/tictactoe").iterdir())


def test_a_named_processor_does_not_get_the_hosts_features(monkeypatch):
    assert "NUMBA_CPU_FEATURES" not in code_cache.numba_options()
    monkeypatch.setenv("NUMBA_CPU_NAME", "x86-64-v2")
    assert code_cache.numba_options()["NUMBA_CPU_FEATURES"] == ""
    CodeCache().write(b"code")
    monkeypatch.setattr(code_cache.llvm, "get_host_cpu_name", lambda: "another")
    assert CodeCache().read() == b"code"
    monkeypatch.setenv("NUMBA_CPU_FEATURES", "+avx2")
    assert code_cache.numba_options()["NUMBA_CPU_FEATURES"] == "+avx2"
    assert CodeCache().read() is None


@pytest.mark.parametrize("is_read_only", [False, True])
def test_of_many_who_find_the_cache_empty_one_compiles(is_read_only, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "access", lambda folder, *_, **__: not is_read_only or Path(folder) != tmp_path / "named")

    def start(_):
        with (cache := CodeCache()).locked(threading.Event()):
            if is_empty := cache.read() is None:
                time.sleep(0.05)
                cache.write(b"code")
            return is_empty

    with ThreadPoolExecutor(3) as starters:
        assert sum(starters.map(start, range(3))) == 1


@pytest.mark.parametrize("is_abandoned", [True, False])
def test_a_lock_that_is_never_released_holds_nobody_for_long(is_abandoned, monkeypatch):
    abandoned = threading.Event()
    if is_abandoned:
        threading.Timer(0.05, abandoned.set).start()
    else:
        monkeypatch.setattr(code_cache, "_LONGEST_WAIT_SECONDS", 0.05)
    started = time.monotonic()
    with CodeCache().locked(threading.Event()), ThreadPoolExecutor(1) as waiter:
        waiter.submit(CodeCache().locked(abandoned)(lambda: None)).result()
        assert 0.04 < time.monotonic() - started < 60
