"""A limit on the requests of each caller, and a wider one on all the callers at an address, counted in this process."""

import math
import re
import time

from starlette.types import ASGIApp, Receive, Scope, Send

from service.api.http.problems import problem_of
from service.engine.scheduling.shares import REQUESTER, Requester
from service.game.errors import RateLimited
from service.play.allowance import Allowance, Rate, Recent

# One load of the page is dozens of small files.
_NEVER_LIMITED = re.compile(r"/(healthz|readyz|metrics|static/.*)")
_LIMITS_PER_ADDRESS = 10


class _Sender:
    """A caller, or an address."""

    __slots__ = ("_at", "_load", "_seconds", "allowance")

    def __init__(self, rate: Rate) -> None:
        self.allowance = Allowance(rate)
        self._seconds = rate.seconds
        self._load = self._at = 0.0

    def load(self, now: float) -> float:
        """A caller's requests of late, which fade with time. An address has the load of its heaviest caller."""
        return self._load * math.exp((self._at - now) / self._seconds)

    def count(self, load: float, now: float) -> None:
        self.allowance.spend(now)
        self._load, self._at = load, now


class Limiter:
    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._of_address = Rate(rate.times * _LIMITS_PER_ADDRESS, rate.seconds)
        self._callers = Recent(lambda: _Sender(rate))
        self._addresses = Recent(lambda: _Sender(self._of_address))

    def seconds_to_wait(self, requester: Requester, now: float) -> float:
        """0 if a request may go ahead, and only then is it counted."""
        caller, address = self._callers[requester.session or requester], self._addresses[requester.address]
        if wait := caller.allowance.seconds_to_wait(now):
            return wait
        load, heaviest = caller.load(now), address.load(now)
        # Over one more limit's worth of requests, the bar comes down from the heaviest caller to the lightest.
        excess = (address.allowance.spent(now) + 1 - self._of_address.times) / self._rate.times
        if excess > 0 and load > heaviest * (1 - excess) - 1:
            return self._rate.interval
        caller.count(load + 1, now)
        address.count(max(heaviest, load + 1), now)
        return 0


class RateLimit:
    def __init__(self, app: ASGIApp, rate: Rate) -> None:
        self._app = app
        self._limit = f"{rate.times} in {rate.seconds:g} s"
        self._limiter = Limiter(rate)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        path = scope.get("path", "").removeprefix(scope.get("root_path", ""))
        is_limited = scope["type"] == "http" and not _NEVER_LIMITED.fullmatch(path)
        if is_limited and (wait := self._limiter.seconds_to_wait(REQUESTER.get(), time.monotonic())):
            app = problem_of(RateLimited(f"You are over the limit of requests ({self._limit})", wait))
        await app(scope, receive, send)
