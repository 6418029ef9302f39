"""Gives running clocks back the time during which no server could take a move."""

from collections.abc import Sequence

from service.play import clock
from service.storage import heartbeat
from service.storage.batches import Batches
from service.storage.store import Store

BEAT_SECONDS = 0.5
OUTAGE_MS = 4000

_FRESH_MS = 900
_TRUSTED_MS = OUTAGE_MS - 1000


class Uptime:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._last_beat = 0
        self._beats = Batches[None, None](self._beat)  # all who wait for a beat share one

    async def keep(self) -> None:
        """A server with no deadline to keep leaves its disk alone."""
        if await heartbeat.is_needed(self._store):
            await self._beats.submit(None)

    async def settle(self) -> bool:
        """Call this before charging a clock. True if deadlines may just have moved."""
        if clock.now() - self._last_beat < _TRUSTED_MS:
            return False
        await self._beats.submit(None)
        return True

    async def _beat(self, waiting: Sequence[None]) -> Sequence[None]:
        while True:
            last, now = await heartbeat.last_beat(self._store), clock.now()
            if now - last < _FRESH_MS or await heartbeat.beat(self._store, last, now, OUTAGE_MS):
                self._last_beat = last if now - last < _FRESH_MS else now
                return waiting
