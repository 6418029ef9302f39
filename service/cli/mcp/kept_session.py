"""Keeps the session's cookie in a file, so that the model still has its seats after a restart."""

import sys
from contextlib import suppress
from hashlib import sha256
from http.cookiejar import LWPCookieJar

import httpx
from platformdirs import user_state_path

from service.cli.api_client import address_of


class KeptSession:
    def __init__(self, client: httpx.AsyncClient) -> None:
        # A file for each server, since cookies ignore the port.
        self._file = user_state_path("tictactoe", False) / f"mcp-{sha256(address_of(client).encode()).hexdigest()[:16]}"
        client.cookies = self._jar = LWPCookieJar(self._file)  # type: ignore[assignment]
        client.event_hooks["response"].append(self._save)
        self.load()

    def load(self) -> None:
        """Also takes up a session that another process has started meanwhile, so that both keep the same one."""
        with suppress(OSError):  # there is none yet
            self._jar.load()

    async def _save(self, response: httpx.Response) -> None:
        if "set-cookie" in response.headers:
            try:
                self._file.parent.mkdir(0o700, parents=True, exist_ok=True)
                self._file.touch(0o600)
                self._jar.save()
            except OSError as failure:
                print(f"tictactoe: Cannot keep the session in {self._file}: {failure.strerror}.", file=sys.stderr)
