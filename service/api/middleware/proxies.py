"""Takes a trusted proxy's word for who is calling, by which scheme, and under which host name."""

import ipaddress
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, cast

from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

FROM_PROXY = "tictactoe.from_proxy"

_FORWARDED = {b"x-forwarded-for", b"x-forwarded-proto", b"x-forwarded-host"}
_IPV4_IN_IPV6 = "::ffff:"


class TrustProxies:
    def __init__(self, app: ASGIApp, trusted: str) -> None:
        """`trusted` is a list of addresses and networks with commas between them, or `*`."""
        self._app = app
        self._forwarding = ProxyHeadersMiddleware(cast(Any, self._serve), list(_in_both_forms(trusted)))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if _FORWARDED.isdisjoint(dict(scope.get("headers", ()))):
            return await self._serve(scope, receive, send)
        if client := scope.get("client"):
            scope[FROM_PROXY] = client[0] in self._forwarding.trusted_hosts
        return await cast(ASGIApp, self._forwarding)(scope, receive, send)

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        if (client := scope.get("client")) and "." in client[0]:
            scope["client"] = (client[0].removeprefix(_IPV4_IN_IPV6), client[1])
        await self._app(scope, receive, send)


def _in_both_forms(trusted: str) -> Iterator[str]:
    """A socket that listens on `::` sees 127.0.0.1 as ::ffff:127.0.0.1, and so may a proxy further out."""
    for entry in map(str.strip, trusted.split(",")):
        yield entry
        with suppress(ValueError):
            network = ipaddress.IPv4Network(entry)
            yield f"{_IPV4_IN_IPV6}{network.network_address}/{96 + network.prefixlen}"
