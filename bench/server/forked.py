"""`tictactoe serve`, forked from a process that has imported its code, so that hundreds of restarts take minutes."""

import io
import multiprocessing
import os
import sys
from contextlib import redirect_stdout, suppress
from typing import Self

import httpx

from bench.server.harness import HIGH_RATE_LIMIT
from harness.client import Client, eventually
from harness.server import environment, free_port
from service.cli import main

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload([__name__, "service.cli.server", "service.engine.searcher", "psycopg"])


def _serve(port: int, variables: dict[str, str]) -> None:
    os.environ.clear()
    os.environ.update(variables)
    sys.argv = ["tictactoe", "serve", "--port", str(port)]
    with redirect_stdout(io.StringIO()):
        main()


class ForkedServer:
    def __init__(self, database_url: str) -> None:
        self._port = free_port()
        self.url = f"http://127.0.0.1:{self._port}"
        self._variables = environment(
            TICTACTOE_DATABASE_URL=database_url, TICTACTOE_RATE_LIMIT=HIGH_RATE_LIMIT, TICTACTOE_LOG_LEVEL="error"
        )

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def start(self) -> None:
        self._process = _FORKS.Process(target=_serve, args=(self._port, self._variables), daemon=True)
        self._process.start()
        eventually(self._is_up)

    def kill(self) -> None:
        self._process.kill()
        self._process.join()

    def _is_up(self) -> bool:
        with Client(self.url) as client, suppress(httpx.TransportError):
            return bool(client.get("/healthz").is_success)
        return False
