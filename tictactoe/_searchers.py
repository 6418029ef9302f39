"""Lends each search a searcher. It runs on the caller's thread, so no thread has to be stopped or outlive a fork."""

import os
import sys
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tictactoe.engine.searcher import Searcher

# Each holds a large table, so those that a burst of threads leaves are let go.
_idle: deque["Searcher"] = deque(maxlen=min(os.cpu_count() or 1, 8))
_loading = threading.Lock()

if sys.platform != "win32":
    # A child that is forked while another thread loads the engine would inherit locks that nobody releases.
    os.register_at_fork(before=_loading.acquire, after_in_parent=_loading.release, after_in_child=_loading.release)


@contextmanager
def borrowed_searcher() -> Iterator["Searcher"]:
    try:
        searcher = _idle.pop()
    except IndexError:
        searcher = _new_searcher()
    yield searcher
    _idle.append(searcher)  # but not after an exception, such as Ctrl-C, which may have left it half-way


def _new_searcher() -> "Searcher":
    with _loading:
        # Here, so that a program that never searches does not load LLVM.
        from tictactoe.engine.compiled.entry_points import CODE
        from tictactoe.engine.searcher import Searcher

        CODE.load(threading.Event(), announce=lambda line: print(f"tictactoe: {line}", file=sys.stderr, flush=True))
        return Searcher()
