"""Bounds how many of something are open at once, and keeps one address or one session from taking them all."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from service.api.logs import ThrottledWarning
from service.engine.scheduling.shares import Requester
from service.game.errors import Busy

_FEW = 4
_PAUSES_SECONDS = (0.05, 0.1, 0.2, 0.4, 0.8, 1.6, 3.2)


class FairLimit:
    """An address holds at most `held_per_free` times what it leaves free. So does a session, of its address's share."""

    def __init__(
        self, what: str, size: int, held_per_free: int, on_change: Callable[[int], None] = lambda _: None
    ) -> None:
        self._what = what
        self._size = size
        self._held_per_free = held_per_free
        self._on_change = on_change
        self._open = 0
        self._held: Counter[str | Requester] = Counter()
        self._warning = ThrottledWarning(f"{what} are being refused")

    @contextmanager
    def opened(self, requester: Requester) -> Iterator[None]:
        self._require_room(requester)
        self._count(requester, 1)
        try:
            yield
        finally:
            self._count(requester, -1)

    async def wait_for_room(self, requester: Requester) -> None:
        """For a while, and only for one who holds few: when many come at once, the crowd is not of its making."""
        for pause in _PAUSES_SECONDS:
            if self._has_room(requester) or self._held[requester] >= _FEW:
                return
            await asyncio.sleep(pause)

    def _has_room(self, requester: Requester) -> bool:
        free, ratio = self._size - self._open, self._held_per_free
        free_for_address = (ratio * free - self._held[requester.address]) / (ratio + 1)
        return self._held[requester] < ratio * free_for_address

    def _require_room(self, requester: Requester) -> None:
        if self._has_room(requester):
            return
        self._warning.log(open=self._open, most=self._size, client=requester.address)
        if self._open < self._size:
            raise Busy(f"You have your share of this server's {self._what}: finish or close one, and try again.")
        raise Busy(f"This server has all the {self._what} that it can hold: try again soon.")

    def _count(self, requester: Requester, change: int) -> None:
        self._open += change
        self._on_change(change)
        for holder in (requester.address, requester):
            self._held[holder] += change
            if not self._held[holder]:
                del self._held[holder]


def stream_limit(size: int, on_change: Callable[[int], None]) -> FairLimit:
    return FairLimit("streams", size, 9, on_change)


def costly_request_limit() -> FairLimit:
    """That is 96 for an address and 48 for a session, each of which may hold half a megabyte."""
    return FairLimit("costly requests", 192, 1)
