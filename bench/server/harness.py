"""What the server's benchmarks share: fresh databases, a light client, and statistics."""

import resource
import socket
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import orjson
import psutil

from harness.postgres import Cluster, find_programs
from harness.server import Server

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


def service(database_url: str, **options: Any) -> Any:
    return Server(database_url, TICTACTOE_RATE_LIMIT=HIGH_RATE_LIMIT, **options)


def other_service(checkout: Path, database_url: str) -> Any:
    # Not `python -m`, which would import the service from the current folder.
    folder = checkout.resolve()
    return service(database_url, command=[str(folder / ".venv/bin/tictactoe")], PYTHONPATH=folder)


def resident_mb(server: Any) -> float:
    return float(psutil.Process(server.process.pid).memory_info().rss / 1e6)


def spread(times: Sequence[float]) -> str:
    return f"{median(times):.1f} ms, {max(times):.1f} ms"


def allow_many_files() -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


class Refused(Exception):
    pass


class Reply(NamedTuple):
    ms: float
    status: int
    body: bytes

    def json(self) -> Any:
        return orjson.loads(self.body)


class Wire:
    """A client on a bare socket, since the cost of a real one would hide the server's."""

    def __init__(self, port: int) -> None:
        self._socket = socket.create_connection(("127.0.0.1", port))
        self._replies = self._socket.makefile("rb")

    def call(
        self,
        method: str,
        path: str,
        token: str | None = None,
        body: object = None,
        until: bytes | None = None,
        user: str | None = None,
        headers: str = "",
    ) -> Reply:
        """A stream is read `until` those bytes have come."""
        content = b"" if body is None else body if isinstance(body, bytes) else orjson.dumps(body)
        authorization = f"Authorization: Bearer {token}\r\n" if token else ""
        authorization += f"X-User: {user}\r\n" if user else ""
        head = f"{method} {path} HTTP/1.1\r\nHost: bench\r\n{authorization}{headers}Content-Type: application/json\r\n"
        request = f"{head}Content-Length: {len(content)}\r\n\r\n".encode() + content
        started = time.perf_counter()
        self._socket.sendall(request)
        status, length = int(self._replies.readline().split()[1]), 0
        while (line := self._replies.readline()) != b"\r\n":
            if line.startswith(b"content-length:"):
                length = int(line.split()[1])
        answer = self._replies.read(length) if length or status in (204, 304) else self.read_chunks(until)
        reply = Reply((time.perf_counter() - started) * 1000, status, answer)
        if status >= 400:
            raise Refused(f"{method} {path}: {answer.decode()}")
        return reply

    def new_token(self) -> str:
        return str(self.call("POST", "/v1/sessions").json()["token"])

    def close(self) -> None:
        self._replies.close()
        self._socket.close()

    def read_chunks(self, until: bytes | None) -> bytes:
        chunks = []
        while chunk := self._replies.read(int(self._replies.readline(), 16) + 2)[:-2]:
            chunks.append(chunk)
            if until and until in chunk:
                break
        return b"".join(chunks)


def small_moves(wire: Wire, count: int) -> list[float]:
    """The times of first moves on 3×3, each with the expert's reply."""
    games = (wire.call("POST", "/v1/games").json() for _ in range(count))
    return [wire.call("POST", f"/v1/games/{game['id']}/moves", game["token"], {"cell": 4}).ms for game in games]
