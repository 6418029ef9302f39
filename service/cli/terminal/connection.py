"""Calls the API from code that has no event loop of its own."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, contextmanager
from typing import Any

import httpx

from service.cli.api_client import address_of, call, open_client
from service.cli.remote import Remote

_DELAY_SECONDS = 3


class Connection:
    def __init__(self, runner: asyncio.Runner, client: httpx.AsyncClient, on_delay: Callable[[], None]) -> None:
        self._on_delay = on_delay
        self._runner = runner
        self._client = client
        self.address = address_of(client)

    def call(self, method: str, path: str, body: object = None) -> Any:
        notice = self._runner.get_loop().call_later(_DELAY_SECONDS, self._on_delay)
        try:
            return self._runner.run(call(self._client, method, path, body))
        finally:
            notice.cancel()


@contextmanager
def connect(remote: Remote | None, on_delay: Callable[[], None]) -> Iterator[Connection]:
    """`on_delay` is called when an answer is slow to come."""
    with asyncio.Runner() as runner:
        opened = AsyncExitStack()
        try:
            yield Connection(runner, runner.run(open_client(remote, opened)), on_delay)
        finally:
            runner.run(opened.aclose())
