"""Tells watchers of stored changes, whichever process stored them.

A watched game holds only its newest version, so a slow watcher costs no memory and skips to the present.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice

import structlog

from service.game.errors import StorageUnavailable
from service.game.game import Game

_RETRY_SECONDS = 0.25
_READS_AT_ONCE = 100

_Load = Callable[[str], Awaitable[Game | None]]

_log = structlog.get_logger()


class Channel:
    def __init__(self) -> None:
        self.newest: Game | None = None
        self.watchers = 0
        self._deleted = False
        self._changed = asyncio.Event()

    def publish(self, game: Game | None) -> None:
        """None says that the game is gone. News may arrive twice, or out of order."""
        if game is None:
            self._deleted = True
        elif self.newest is None or game.version > self.newest.version:
            self.newest = game
        self._changed.set()
        self._changed.clear()

    async def versions(self) -> AsyncIterator[Game]:
        """The game as it stands, then ever newer versions of it. Ends when the game is deleted."""
        sent = 0
        while True:
            if self.newest and self.newest.version > sent:
                sent = self.newest.version
                yield self.newest
            elif self._deleted:
                return
            else:
                await self._changed.wait()


class Changes:
    def __init__(self) -> None:
        self._channels: dict[str, Channel] = {}
        self._stale: dict[str, None] = {}  # a set that keeps its order, so that no game is starved
        self._woken = asyncio.Event()
        self.watchers = 0

    @contextmanager
    def watch(self, game_id: str) -> Iterator[Channel]:
        """Subscribes. Read the game only after this and publish it, or a change can slip between the two."""
        channel = self._channels.setdefault(game_id, Channel())
        channel.watchers += 1
        self.watchers += 1
        try:
            yield channel
        finally:
            channel.watchers -= 1
            self.watchers -= 1
            if not channel.watchers:
                del self._channels[game_id]

    def watched(self) -> dict[str, int]:
        return {game_id: channel.newest.version if channel.newest else 0 for game_id, channel in self._channels.items()}

    def publish(self, game_id: str, game: Game | None) -> None:
        if channel := self._channels.get(game_id):
            channel.publish(game)

    def wake(self, game_ids: Iterable[str]) -> None:
        """Has these games read afresh: once each, however many watch them."""
        self._stale.update({game_id: None for game_id in game_ids if game_id in self._channels})
        if self._stale:
            self._woken.set()

    async def refresh_forever(self, load: _Load) -> None:
        while True:
            await self._woken.wait()
            self._woken.clear()
            while game_ids := list(islice(self._stale, _READS_AT_ONCE)):
                for game_id in game_ids:
                    del self._stale[game_id]
                if not all(await asyncio.gather(*(self._refresh(game_id, load) for game_id in game_ids))):
                    await asyncio.sleep(_RETRY_SECONDS)

    async def _refresh(self, game_id: str, load: _Load) -> bool:
        try:
            self.publish(game_id, await load(game_id))
        except StorageUnavailable:
            self.wake([game_id])
            return False
        except Exception:
            # One unreadable game must not end the events of all the others.
            _log.exception("cannot read a watched game", game_id=game_id)
        return True
