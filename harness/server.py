"""A real `tictactoe serve` process on a free loopback port. The benchmarks use it too."""

import itertools
import json
import os
import random
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import httpx

# With this environment's commands first, as `uv run` has it.
PATH = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
COMMAND = [sys.executable, "-m", "service.cli"]
# The first start on a machine compiles the engine.
START_SECONDS = 300
# Without bytecode, each of the many servers would take seconds longer to start.
_NOT_INHERITED = ("TICTACTOE_", "PORT", "PYTHONDONTWRITEBYTECODE")


def _ports():
    """Below those that the system hands out, and apart from those of the other test processes.

    A port would otherwise be open to anyone in the seconds before its server binds it.
    """
    ports = list(range(12_000 + int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw")), 32_000, 32))
    return itertools.cycle(random.SystemRandom().sample(ports, len(ports)))


_PORTS = _ports()


def free_port():
    while True:
        with suppress(OSError), socket.create_server(("127.0.0.1", next(_PORTS))) as probe:
            return probe.getsockname()[1]


def environment(**variables):
    """This process's environment, with no settings of the service but those given."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(_NOT_INHERITED)}
    return inherited | {name: str(value) for name, value in variables.items()}


class Server:
    def __init__(self, database_url, *, workers=1, host="127.0.0.1", command=COMMAND, wait_for="/readyz", **variables):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.database_url = database_url
        self.process = None
        self._command = [*command, "serve", "--host", host, "--port", str(self.port), "--workers", str(workers)]
        self._environment = environment(TICTACTOE_DATABASE_URL=database_url, **variables)
        self._wait_for = wait_for
        self._folder = tempfile.TemporaryDirectory()
        self._log = Path(self._folder.name, "log")

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_):
        self.kill()
        self._folder.cleanup()

    @property
    def log(self):
        return self._log.read_text()

    def start(self):
        return self.launch().wait()

    def log_lines(self):
        return [json.loads(line) for line in self.log.splitlines() if line.startswith("{")]

    def launch(self):
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                self._command,
                # What a killed server leaves in its temporary folder goes when this one does.
                env=self._environment | {"TMPDIR": self._folder.name},
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        return self

    def wait(self):
        give_up = time.monotonic() + START_SECONDS
        with httpx.Client(trust_env=False) as client:
            while self.process.poll() is None and time.monotonic() < give_up:
                with suppress(httpx.TransportError):
                    if client.get(self.url + self._wait_for).is_success:
                        return self
                time.sleep(0.05)
        raise RuntimeError(f"The server did not start:\n{self.log[-4000:]}")

    def stop(self):
        """Sends SIGTERM, and returns the exit status."""
        self.process.terminate()
        return self.process.wait(60)

    def kill(self):
        """kill -9, for the server and its workers."""
        if self.process and self.process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()


def run(*arguments, stdin="", cwd=None, **variables):
    """Runs the `tictactoe` command to its end."""
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=stdin,
        cwd=cwd,
        env=environment(**variables),
        capture_output=True,
        encoding="utf-8",
        errors="surrogateescape",
        timeout=START_SECONDS,
    )


def failure_of(done):
    """The one line with which a command gave up."""
    assert done.returncode != 0
    (line,) = done.stderr.splitlines()
    assert line.startswith("tictactoe: ")
    return line


def command_after(code):
    """The `tictactoe` command, in a process that first runs this code."""
    return [sys.executable, "-c", f"{code}; from service.cli import main; main()"]


def command_with(setting, value):
    """The `tictactoe` command with a constant changed, such as a wait that is too long for a test."""
    return command_after(f"import {setting.rpartition('.')[0]}; {setting} = {value!r}")
