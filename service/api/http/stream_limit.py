"""Bounds the open event streams, and keeps one address or one session from taking them all."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from prometheus_client import Gauge

from service.api.logs import ThrottledWarning
from service.engine.scheduling.shares import Requester
from service.game.errors import Busy

# An address holds at most this many times what it leaves free, and so does a session of what its address may hold.
_HELD_PER_FREE = 9


class StreamLimit:
    def __init__(self, size: int, gauge: Gauge) -> None:
        self._size = size
        self._gauge = gauge
        self._open = 0
        self._held: Counter[str | Requester] = Counter()
        self._warning = ThrottledWarning("streams are being refused")

    @contextmanager
    def opened(self, caller: Requester) -> Iterator[None]:
        self._require_room(caller)
        self._count(caller, 1)
        try:
            yield
        finally:
            self._count(caller, -1)

    def _require_room(self, caller: Requester) -> None:
        free = self._size - self._open
        free_for_address = (_HELD_PER_FREE * free - self._held[caller.address]) / (_HELD_PER_FREE + 1)
        if self._held[caller] < _HELD_PER_FREE * free_for_address:
            return
        self._warning.log(open=self._open, most=self._size, client=caller.address)
        if free:
            raise Busy("You have your share of this server's event streams: close one, or read the game instead.")
        raise Busy("This server has all the event streams that it can hold: try again soon, or read the game instead.")

    def _count(self, caller: Requester, change: int) -> None:
        self._open += change
        self._gauge.inc(change)
        for holder in (caller.address, caller):
            self._held[holder] += change
            if not self._held[holder]:
                del self._held[holder]
