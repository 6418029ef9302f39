"""A limit on the requests of each client address, counted in this process.

The `limits` package reads the notation, but its store in memory scans every address every 10 ms on a thread.
"""

import math
import re
import time
from collections import OrderedDict
from dataclasses import dataclass

from limits import RateLimitItem
from starlette.types import ASGIApp, Receive, Scope, Send

from service.api.http.problems import problem

# One load of the page is dozens of small files.
_NEVER_LIMITED = re.compile(r"/(healthz|readyz|metrics|static/.*)")
_MOST_ADDRESSES = 100_000


@dataclass(slots=True)
class _Window:
    ends: float
    requests: int = 0


class Allowance:
    """An address's window opens with its first request. All last equally long, so they end in the order they opened."""

    def __init__(self, requests: int, seconds: float) -> None:
        self._requests = requests
        self._seconds = seconds
        self._windows: OrderedDict[str, _Window] = OrderedDict()

    def seconds_to_wait(self, address: str, now: float) -> float:
        """Counts a request; 0 if it may go ahead."""
        windows = self._windows
        while windows and (next(iter(windows.values())).ends <= now or len(windows) > _MOST_ADDRESSES):
            windows.popitem(last=False)
        window = windows.get(address) or windows.setdefault(address, _Window(now + self._seconds))
        window.requests += 1
        return window.ends - now if window.requests > self._requests else 0


class RateLimit:
    def __init__(self, app: ASGIApp, limit: RateLimitItem) -> None:
        self._app = app
        self._limit = limit
        self._allowance = Allowance(limit.amount, limit.get_expiry())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        path = scope.get("path", "").removeprefix(scope.get("root_path", ""))
        if scope["type"] == "http" and not _NEVER_LIMITED.fullmatch(path):
            address = scope["client"][0] if scope.get("client") else ""
            if wait := math.ceil(self._allowance.seconds_to_wait(address, time.monotonic())):
                detail = f"This address is over the limit of requests ({self._limit}): try again in {wait} s."
                app = problem("rate_limited", detail, headers={"Retry-After": str(wait)})
        await app(scope, receive, send)
