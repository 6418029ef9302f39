"""What the server's benchmarks share: fresh databases, a light client, and statistics."""

import socket
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

import orjson
import psutil

from tests.support.postgres import Cluster, find_programs
from tests.support.server import Server

KINDS = ("sqlite", "postgres")
# Counted as in production, and never reached.
HIGH_RATE_LIMIT = "1000000000/minute"


@contextmanager
def fresh_database(kind: str) -> Iterator[str]:
    """In the temporary folder, which must be on a real disk for a sync to cost anything: set TMPDIR if it is not."""
    if kind == "sqlite":
        with tempfile.TemporaryDirectory() as folder:
            yield f"sqlite:///{folder}/games.db"
    else:
        with Cluster(find_programs() or sys.exit("PostgreSQL is not installed.")) as cluster:
            yield cluster.new_database()


def service(database_url: str, **options: object) -> Any:
    return Server(database_url, TICTACTOE_RATE_LIMIT=HIGH_RATE_LIMIT, **options)


def resident_mb(server: Any) -> float:
    return float(psutil.Process(server.process.pid).memory_info().rss / 1e6)


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]


class Reply(NamedTuple):
    ms: float
    body: bytes

    def json(self) -> Any:
        return orjson.loads(self.body)


class Wire:
    """A client on a bare socket, since the cost of a real one would hide the server's."""

    def __init__(self, port: int) -> None:
        self._socket = socket.create_connection(("127.0.0.1", port))
        self._replies = self._socket.makefile("rb")

    def call(self, method: str, path: str, token: str | None = None, body: object = None) -> Reply:
        content = b"" if body is None else orjson.dumps(body)
        authorization = f"Authorization: Bearer {token}\r\n" if token else ""
        head = f"{method} {path} HTTP/1.1\r\nHost: bench\r\n{authorization}Content-Type: application/json\r\n"
        request = f"{head}Content-Length: {len(content)}\r\n\r\n".encode() + content
        started = time.perf_counter()
        self._socket.sendall(request)
        status, length = int(self._replies.readline().split()[1]), 0
        while (line := self._replies.readline()) != b"\r\n":
            if line.startswith(b"content-length:"):
                length = int(line.split()[1])
        answer = self._replies.read(length) if length else b"".join(iter(self._read_chunk, b""))
        reply = Reply((time.perf_counter() - started) * 1000, answer)
        if status >= 300:
            raise RuntimeError(f"{method} {path}: {answer.decode()}")
        return reply

    def _read_chunk(self) -> bytes:
        return self._replies.read(int(self._replies.readline(), 16) + 2)[:-2]
