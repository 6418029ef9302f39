"""A real `tictactoe serve` process on a free loopback port. The benchmarks use it too."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import httpx

from harness.client import NO_AUTHORITIES
from harness.forking import Forked
from harness.ports import free_port

# With this environment's commands first, as `uv run` has it.
PATH = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
COMMAND = [sys.executable, "-m", "service.cli"]
# The first start on a machine compiles the engine.
START_SECONDS = 300
# Without bytecode, each of the many servers would take seconds longer to start.
_NOT_INHERITED = ("TICTACTOE_", "PORT", "PYTHONDONTWRITEBYTECODE")


def environment(**variables: object) -> dict[str, str]:
    """This process's environment, with no settings of the service but those given."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(_NOT_INHERITED)}
    return inherited | {name: str(value) for name, value in variables.items()}


class Server:
    """A `forked` one starts much sooner, but is of no use for measuring a start or memory."""

    process: subprocess.Popen[bytes] | Forked

    def __init__(
        self,
        database_url: str,
        *,
        workers: int = 1,
        host: str = "127.0.0.1",
        command: Sequence[str] = COMMAND,
        wait_for: str = "/readyz",
        forked: bool = False,
        **variables: object,
    ) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.database_url = database_url
        self._forked = forked
        self._command = [*command, "serve", "--host", host, "--port", str(self.port), "--workers", str(workers)]
        self._environment = environment(TICTACTOE_DATABASE_URL=database_url, **variables)
        self._wait_for = wait_for
        self._folder = tempfile.TemporaryDirectory()
        self._log = Path(self._folder.name, "log")

    def __enter__(self) -> Self:
        try:
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_: object) -> None:
        self.kill()
        self._folder.cleanup()

    @property
    def log(self) -> str:
        return self._log.read_text()

    def start(self) -> Self:
        return self.launch().wait()

    def log_lines(self) -> list[dict[str, Any]]:
        return [json.loads(line) for line in self.log.splitlines() if line.startswith("{")]

    def launch(self) -> Self:
        # What a killed server leaves in its temporary folder goes when this one does.
        variables = self._environment | {"TMPDIR": self._folder.name}
        with self._log.open("a") as log:
            self.process = (
                Forked(self._command, variables, [Path(os.devnull), self._log, self._log])
                if self._forked
                else subprocess.Popen(self._command, env=variables, stdout=log, stderr=log, start_new_session=True)
            )
        return self

    def wait(self) -> Self:
        give_up = time.monotonic() + START_SECONDS
        with httpx.Client(trust_env=False, verify=NO_AUTHORITIES) as client:
            while self.process.poll() is None and time.monotonic() < give_up:
                with suppress(httpx.TransportError):
                    if client.get(self.url + self._wait_for).is_success:
                        return self
                time.sleep(0.02)
        raise RuntimeError(f"The server did not start:\n{self.log[-4000:]}")

    def stop(self) -> int:
        """Sends SIGTERM, and returns the exit status."""
        self.process.terminate()
        return self.process.wait(60)

    def kill(self) -> None:
        """kill -9, for the server and its workers."""
        if hasattr(self, "process") and self.process.poll() is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.kill()  # a forked one may not have its own group yet
            self.process.wait()


def run(
    *arguments: object, stdin: str = "", cwd: Path | None = None, **variables: object
) -> subprocess.CompletedProcess[str]:
    """Runs the `tictactoe` command to its end, in a forked process."""
    command = [*COMMAND, *map(str, arguments)]
    with tempfile.TemporaryDirectory() as folder:
        typed, *printed = streams = [Path(folder, name) for name in ("stdin", "stdout", "stderr")]
        typed.write_text(stdin, "utf-8", "surrogateescape")
        process = Forked(command, environment(**variables), streams, cwd)
        try:
            status = process.wait(START_SECONDS)
        finally:
            process.kill()
        stdout, stderr = (file.read_text("utf-8", "surrogateescape") for file in printed)
    return subprocess.CompletedProcess(command, status, stdout, stderr)


def failure_of(done: subprocess.CompletedProcess[str]) -> str:
    """The one line with which a command gave up."""
    assert done.returncode != 0
    (line,) = done.stderr.splitlines()
    assert line.startswith("tictactoe: ")
    return line


def command_after(code: str) -> list[str]:
    """The `tictactoe` command, in a process that first runs this code."""
    return [sys.executable, "-c", f"{code}; from service.cli import main; main()"]


def command_with(setting: str, value: object) -> list[str]:
    """The `tictactoe` command with a constant changed, such as a wait that is too long for a test.

    Name the constant in the module that reads it: a forked process has made its imports already.
    """
    return command_after(f"import {setting.rpartition('.')[0]}; {setting} = {value!r}")


# It loads the search only when a request needs it.
LAZY_COMMAND = command_after("import service.engine as e; e.Engine.start = lambda _: None")
