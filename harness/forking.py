"""Runs a Python command line in a process forked from one that has already imported the service.

It is a real process, with its own environment, signals and exit status, but it starts in a tenth of the time.
"""

import multiprocessing
import os
import runpy
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

_CONTEXT = multiprocessing.get_context("forkserver")
# Each child imports the script that started its parent, which is why pytest is among them.
_CONTEXT.set_forkserver_preload(
    [
        __name__,
        "pytest",
        "service.cli.server",
        "service.cli.terminal.game",
        "alembic.command",
        "sqlalchemy.dialects.sqlite",
    ]
)


class Forked:
    """The part of `subprocess.Popen` that the tests use. The command is `python -m …` or `python -c …`."""

    def __init__(
        self, command: Sequence[str], env: Mapping[str, str], streams: Sequence[Path], cwd: Path | None = None
    ) -> None:
        """`streams` are the files for standard input, output and error."""
        self._command = command
        self._process = _CONTEXT.Process(target=_run, args=[command, env, streams, cwd])
        self._process.start()
        assert self._process.pid
        self.pid = self._process.pid

    def poll(self) -> int | None:
        return self._process.exitcode

    def wait(self, timeout: float | None = None) -> int:
        self._process.join(timeout)
        if (status := self.poll()) is None:
            raise subprocess.TimeoutExpired(self._command, timeout or 0)
        return status

    def terminate(self) -> None:
        self._process.terminate()

    def kill(self) -> None:
        self._process.kill()


def _run(command: Sequence[str], env: Mapping[str, str], streams: Sequence[Path], cwd: Path | None) -> None:
    os.setsid()
    os.chdir(cwd or ".")
    os.environ.clear()
    os.environ.update(env)
    tempfile.tempdir = None  # so that TMPDIR is read again
    for descriptor, (file, mode) in enumerate(zip(streams, ("rb", "ab", "ab"), strict=True)):
        with file.open(mode) as opened:
            os.dup2(opened.fileno(), descriptor)
    sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115 - it stays open for the process's life
    _, option, program, *arguments = command
    sys.argv = [program, *arguments]
    if option == "-m":
        runpy.run_module(program, run_name="__main__")
    else:
        exec(program, {"__name__": "__main__"})
