"""A process for library code that holds Python's lock for as long as it works."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing, suppress
from typing import TypeVar

from service.game.errors import Busy

Argument = TypeVar("Argument")
Result = TypeVar("Result")


class ChildProcess:
    """It starts with its first call, and stays for the next. Only one thread may call it."""

    def __init__(self) -> None:
        self._executor: ProcessPoolExecutor | None = None

    def call(self, function: Callable[[Argument], Result], argument: Argument) -> Result:
        """Blocks. A child that has died is replaced."""
        for _ in range(2):
            # Not forked, since the server has threads.
            self._executor = self._executor or ProcessPoolExecutor(
                1, multiprocessing.get_context("spawn"), _follow_parent
            )
            with suppress(BrokenProcessPool):
                return self._executor.submit(function, argument).result()
            self.close()
        raise Busy("The work on this request was interrupted, perhaps by a shutdown: try again in a moment.")

    def close(self) -> None:
        if executor := self._executor:
            self._executor = None
            executor.shutdown()


def call_in_child(function: Callable[[Argument], Result], argument: Argument) -> Result:
    """For rare work, whose memory should not be kept."""
    with closing(ChildProcess()) as child:
        return child.call(function, argument)


def _follow_parent() -> None:
    """The child finishes its work while the server shuts down, and does not outlive one that is killed."""
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_exit_after, args=[parent], daemon=True).start()


def _exit_after(parent: multiprocessing.process.BaseProcess) -> None:
    parent.join()
    os._exit(1)
