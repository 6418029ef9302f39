"""Decides once who a request counts for: in the rate limit, in the caps, and in the engine's shares."""

import asyncio
import ipaddress
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from starlette.types import ASGIApp, Receive, Scope, Send

from service.api.http.identity import credential_of
from service.api.http.request import HttpRequest
from service.engine.scheduling.shares import REQUESTER, Requester
from service.play import ids
from service.play.allowance import Recent
from service.storage import tokens
from service.storage.store import Store
from tictactoe.errors import Refusal

_TRUSTED_SECONDS = 60
"""So long may a revoked token still count for its session. It can do nothing else."""
_PATIENCE_SECONDS = 0.5


@dataclass(slots=True)
class _Owner:
    session: str | None = None
    trusted_until: float = 0.0


class Identify:
    def __init__(self, app: ASGIApp, store: Store) -> None:
        self._app = app
        self._store = store
        self._owners = Recent(_Owner)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            REQUESTER.set(await self._requester(scope, receive))
        await self._app(scope, receive, send)

    async def _requester(self, scope: Scope, receive: Receive) -> Requester:
        """Callers without a valid session are one caller at their address."""
        address = _subscriber_at(scope["client"][0]) if scope.get("client") else ""
        try:
            credential = credential_of(HttpRequest(scope, receive))
        except Refusal:  # which a route that needs the credential will raise again
            return Requester(address)
        if credential.user:
            # Each is an address of its own. An address may be logged, so this is a salted hash.
            return Requester(stand_in := f"user {hash(credential.user):x}", stand_in)
        if credential.token is None:
            return Requester(address)
        token = ids.hash_of(credential.token)
        owner, now = self._owners[token], time.monotonic()
        if owner.trusted_until < now:
            with suppress(Refusal, TimeoutError):  # while the database is away, it is who it last was
                async with asyncio.timeout(_PATIENCE_SECONDS):
                    owner.session = await tokens.owner_of(self._store, token)
                    owner.trusted_until = now + _TRUSTED_SECONDS
        return Requester(address, owner.session)


@lru_cache(maxsize=4096)
def _subscriber_at(address: str) -> str:
    """One subscriber to IPv6 has a whole /64 to choose from."""
    try:
        return str(ipaddress.IPv6Network((address, 64), strict=False)) if "." not in address else address
    except ValueError:
        return address
