"""Bounds how many of something are open at once, and keeps one address or one session from taking them all."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from service.api.logs import ThrottledWarning
from service.engine.scheduling.shares import Requester
from service.game.errors import Busy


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

    def _require_room(self, requester: Requester) -> None:
        free, ratio = self._size - self._open, self._held_per_free
        free_for_address = (ratio * free - self._held[requester.address]) / (ratio + 1)
        if self._held[requester] < ratio * free_for_address:
            return
        self._warning.log(open=self._open, most=self._size, client=requester.address)
        if free:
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
