"""A client that signs in once, and keeps its session in a file from one start to the next."""

import asyncio
import sys
from contextlib import suppress
from hashlib import sha256
from http.cookiejar import LWPCookieJar
from typing import Any

import httpx
from platformdirs import user_state_path

from service.cli.remote import Remote

_TIMEOUT = httpx.Timeout(60, connect=5)


class SessionClient(httpx.AsyncClient):
    def __init__(self, address: httpx.URL, remote: Remote) -> None:
        # A file for each server, since cookies ignore the port.
        server = sha256(str(address).rstrip("/").encode()).hexdigest()[:16]
        self._file = user_state_path("tictactoe", appauthor=False) / f"{remote.program}-{server}"
        self._jar = LWPCookieJar(self._file)
        self._proof, self._device = remote.proof, {"label": f"tictactoe {remote.program}", "cookie": True}
        self._signing_in = asyncio.Lock()
        super().__init__(base_url=address, timeout=_TIMEOUT, cookies=self._jar, event_hooks={"response": [self._keep]})

    async def request(self, *arguments: Any, **options: Any) -> httpx.Response:
        """A refusal to sign in is the answer to the request that needed it."""
        if not self._jar:  # as late as this, so that two programs that start together end up with one session
            with suppress(OSError):
                self._jar.load()
        async with self._signing_in:
            if self._proof:
                answer = await super().request("POST", "/v1/sessions", json=self._proof | self._device)
                if not answer.is_success:
                    return answer
                self._proof = {}
        return await super().request(*arguments, **options)

    async def _keep(self, response: httpx.Response) -> None:
        if "set-cookie" in response.headers:
            try:
                self._file.parent.mkdir(0o700, parents=True, exist_ok=True)
                self._file.touch(0o600)
                self._jar.save()
            except OSError as failure:
                print(f"tictactoe: Cannot keep the session in {self._file}: {failure.strerror}.", file=sys.stderr)
