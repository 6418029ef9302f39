"""`tictactoe gomocup`: the engine over the Gomocup protocol, with no server."""

import gc
import os
import secrets
import sys
import threading
from contextlib import suppress
from queue import SimpleQueue
from typing import TYPE_CHECKING

from service.cli.gomocup.brain import Brain
from service.game.position import Position

if TYPE_CHECKING:
    from service.engine.searcher import Searcher

_HINT = "This program speaks the Gomocup protocol. Try START 15, then BEGIN or TURN 7,7; END quits."


class _Search:
    """Loads the compiled search when first asked to get ready, so that ABOUT is answered at once."""

    def __init__(self) -> None:
        self._searcher: Searcher | None = None

    def get_ready(self) -> "Searcher":
        if self._searcher is None:
            # NumPy would start a thread for each core, and a brain is allowed one.
            os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
            from service.engine.searcher import Searcher

            self._searcher = Searcher()
            gc.freeze()  # a full collection would take most of a short turn
        return self._searcher

    def choose(self, position: Position, seconds: float) -> int:
        searcher = self.get_ready()
        searcher.interrupted = False
        return searcher.choose(position, secrets.randbits(63), seconds)

    def interrupt(self) -> None:
        if self._searcher is not None:
            self._searcher.interrupted = True


def main() -> None:
    if sys.stdin.isatty():
        print(_HINT, file=sys.stderr)
    search, lines = _Search(), SimpleQueue[str | None]()
    threading.Thread(target=_listen, args=(lines, search), daemon=True).start()
    brain = Brain(search.get_ready, search.choose)
    with suppress(KeyboardInterrupt, BrokenPipeError):
        for line in iter(lines.get, None):
            for answer in brain.hear(line):
                os.write(sys.stdout.fileno(), f"{answer}{os.linesep}".encode("ascii", "backslashreplace"))


def _listen(lines: SimpleQueue[str | None], search: _Search) -> None:
    """Apart from the search, since END may come in the middle of one."""
    try:
        with open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False) as commands:
            for line in commands:
                if line.strip().upper() == "END":
                    search.interrupt()
                    break
                lines.put(line)
    finally:
        lines.put(None)
