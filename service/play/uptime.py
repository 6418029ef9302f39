"""Gives clocks back the time in which a move could not be stored: for all games in an outage, for one in a stall."""

from collections.abc import Sequence

from service.game import timing
from service.game.game import Game, Millis
from service.play import clock
from service.storage import games, heartbeat
from service.storage.batches import Batches
from service.storage.store import Store
from service.storage.write import Write

BEAT_SECONDS = 0.25
STALL_MS = 500

_MOST_STALLS = 10_000
_FRESH_MS = 200
_TRUSTED_MS = 750
_SLOW_BEAT_MS = 3000
"""A beat may take so long and be no outage. Or giving time back to many games would cause the next one."""


class Uptime:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._is_serving = True
        self._up_at = 0
        """When this process last saw that some server was up."""
        self._beats = Batches[None, None](self._beat)  # all who wait for a beat share one
        self.stalls: dict[str, Millis] = {}
        """The games that this process could not store, and since when. In memory, since the database is at fault."""

    async def keep(self) -> None:
        """A server with no deadline to keep leaves its disk alone."""
        if self._is_serving and await heartbeat.is_needed(self._store):
            await self.beat()

    def stop_serving(self) -> None:
        """A server that only finishes its last requests takes no move, so it is not up."""
        self._is_serving = False

    async def beat(self) -> None:
        """Gives back the time of any outage that has just ended."""
        await self._beats.submit(None)

    def note_stall(self, game_id: str, since: Millis) -> None:
        if len(self.stalls) < _MOST_STALLS:
            self.stalls[game_id] = min(since, self.stalls.get(game_id, since))

    async def write(self, game: Game, write: Write) -> bool:
        """As `Store.write`, for a game whose next player must not pay for a slow one."""
        started = clock.now()
        try:
            return await self._store.write(write)
        finally:
            if game.deadline is not None and clock.now() - started > STALL_MS:
                self.note_stall(game.id, started)

    async def settle(self, game: Game) -> bool:
        """Call this before charging a clock. True if the game's deadline may just have moved."""
        if timing.pauses_in_outages(game) and clock.now() - self._up_at >= _TRUSTED_MS:
            await self.beat()
            return True
        if game.id not in self.stalls:
            return False
        await self.end_stall(game.id)
        return True

    async def end_stall(self, game_id: str) -> None:
        """One attempt. Of several at once, the game's version lets one through."""
        game, now = await games.load(self._store, game_id), clock.now()
        if game_id not in self.stalls:
            return
        resumed = game and timing.resumed(game, self.stalls[game_id], now)
        if game is None or resumed is None or resumed is game:
            del self.stalls[game_id]
        elif await self._store.write(games.change(game, resumed)) and clock.now() - now <= STALL_MS:
            self.stalls.pop(game_id, None)  # after a slow write, the next attempt gives back that time too

    async def _beat(self, waiting: Sequence[None]) -> Sequence[None]:
        while True:
            last, now = await heartbeat.last_beat(self._store), clock.now()
            was_down = now - max(last, self._up_at) >= heartbeat.OUTAGE_MS
            is_done = now - last < _FRESH_MS or await heartbeat.beat(self._store, last, now, was_down)
            self._up_at = min(clock.now(), now + _SLOW_BEAT_MS)
            if is_done:
                return waiting
