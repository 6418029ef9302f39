"""`tictactoe gomocup`: the engine over the Gomocup protocol, with no server."""

import gc
import os
import sys
import threading
import time
from contextlib import suppress
from queue import SimpleQueue
from typing import TYPE_CHECKING

from service.cli.gomocup.brain import Brain
from service.cli.gomocup.clock import Clock

if TYPE_CHECKING:
    from service.cli.gomocup.expert import Expert

_HINT = "This program speaks the Gomocup protocol. Try START 15, then BEGIN or TURN 7,7; END quits."


def main() -> None:
    # The process has done nothing but compute so far, so this is when it started.
    started = time.monotonic() - time.process_time()
    with suppress(KeyboardInterrupt, BrokenPipeError, EOFError):
        # First, because on Windows a library hangs in loading while a thread waits on standard input (numpy#24290).
        expert, lines = _loaded_expert(), SimpleQueue[str | None]()
        if sys.stdin.isatty():
            print(_HINT, file=sys.stderr)
        threading.Thread(target=_listen, args=(lines, expert), daemon=True).start()
        brain = Brain(expert, Clock(loading=(time.monotonic() - started) * 1000))
        for line in iter(lines.get, None):
            if line.strip().upper() == "YXSTOP":
                expert.reach_stop()
            for answer in brain.hear(line):
                os.write(sys.stdout.fileno(), f"{answer}{os.linesep}".encode("ascii", "backslashreplace"))


def _loaded_expert() -> "Expert":
    # NumPy would start a thread for each core, and a brain is allowed one.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from service.cli.gomocup.expert import Expert

    expert = Expert()
    gc.freeze()  # a full collection would take most of a short turn
    return expert


def _listen(lines: SimpleQueue[str | None], expert: "Expert") -> None:
    """Apart from the search, since END or YXSTOP may come in the middle of one."""
    try:
        with open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False) as commands:
            for line in commands:
                command = line.strip().upper()
                if command in ("END", "YXSTOP"):
                    expert.stop(for_good=command == "END")
                if command == "END":
                    break
                lines.put(line)
    finally:
        lines.put(None)
