"""A real PostgreSQL in a temporary folder, on a free loopback port. The benchmarks use it too."""

import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg

from harness.server import free_port


def find_programs():
    """The folder that holds initdb, or None. Debian keeps it off PATH."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return Path(found).resolve().parent if found else None


class Cluster:
    def __init__(self, programs):
        self._programs = programs
        self.port = free_port()
        self._numbers = itertools.count()
        self._user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root
        self._folder = tempfile.TemporaryDirectory()
        self._data = Path(self._folder.name, "data")

    def __enter__(self):
        if self._user:
            shutil.chown(self._folder.name, self._user)
        self._run("initdb", "--auth=trust", "--username=tests", "--encoding=UTF8", "--no-locale", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        if (self._data / "postmaster.pid").exists():
            self.stop("immediate")
        self._folder.cleanup()

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        self._run("pg_ctl", "start", "--wait", f"--log={self._folder.name}/log", f"--options={options}")

    def stop(self, mode="fast"):
        self._run("pg_ctl", "stop", "--wait", f"--mode={mode}")

    def new_database(self, encoding="UTF8"):
        name = f"games_{next(self._numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} ENCODING {encoding} TEMPLATE template0")
        return self.url(name)

    def url(self, name):
        return f"postgresql://tests@127.0.0.1:{self.port}/{name}"

    def _run(self, program, *arguments):
        command = [self._programs / program, f"--pgdata={self._data}", *arguments]
        done = subprocess.run(command, user=self._user, cwd=self._folder.name, capture_output=True, text=True)
        if done.returncode:
            raise RuntimeError(f"{program} failed:\n{done.stdout}{done.stderr}")
