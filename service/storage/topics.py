"""Tells watchers of stored changes. A topic is a game's id, or a session's: then it covers all the session's games.

A watcher holds only the newest version of each game, so a slow one skips to the present.
"""

import asyncio
import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from service.game.game import Game, Millis
from service.storage.db.notices import Notice

GAMES_REMEMBERED = 2000


class Update(NamedTuple):
    game_id: str
    game: Game | None
    """None if it is gone."""


class Watcher:
    def __init__(self, since: Millis) -> None:
        self.since = since
        self.versions: dict[str, float] = {}
        """Of the games that it was last offered."""
        self.is_closed = False
        self._unread: dict[str, Game | None] = {}
        self._woken: asyncio.Future[None] | None = None
        self._beat: asyncio.TimerHandle | None = None

    def offer(self, game_id: str, game: Game | None) -> None:
        """News may arrive twice, or out of order."""
        version = game.version if game else math.inf
        if version <= self.versions.get(game_id, 0):
            return
        self.versions.pop(game_id, None)
        self.versions[game_id] = version
        if len(self.versions) > GAMES_REMEMBERED:
            del self.versions[next(iter(self.versions))]
        self._unread[game_id] = game
        if len(self._unread) > GAMES_REMEMBERED:
            self.close()  # it has stopped reading, and will get the present when it comes back
        self._wake()

    def close(self) -> None:
        self.is_closed = True
        if self._beat:
            self._beat.cancel()
        self._wake()

    def take(self) -> Update | None:
        if self.is_closed or not self._unread:
            self._unread.clear()
            return None
        game_id = next(iter(self._unread))
        return Update(game_id, self._unread.pop(game_id))

    async def next(self, beat_seconds: float) -> Update | None:
        """None once it is closed, and at a beat that finds it waiting. A timer for each wait would be costly."""
        if not (self._unread or self.is_closed):
            loop = asyncio.get_running_loop()
            self._beat = self._beat or loop.call_later(beat_seconds, self._on_beat)
            self._woken = loop.create_future()
            await self._woken
        return self.take()

    def _on_beat(self) -> None:
        self._beat = None
        self._wake()

    def _wake(self) -> None:
        if self._woken and not self._woken.done():
            self._woken.set_result(None)


class Topics:
    def __init__(self) -> None:
        self._watchers: dict[str, set[Watcher]] = {}
        self._sessions: set[str] = set()
        self.stale_games: dict[str, set[str]] = {}
        """To be read again, each with the sessions to tell. In order, so that none is starved."""
        self.stale_sessions: dict[str, Millis] = {}
        """Any of whose games may have changed since then."""
        self.has_stale = asyncio.Event()

    @property
    def is_watched(self) -> bool:
        return bool(self._watchers)

    @contextmanager
    def watch(self, topic: str, now: Millis, *, is_session: bool = False) -> Iterator[Watcher]:
        """Subscribes. Read the games only after this and offer them, or a change can slip between the two."""
        watcher = Watcher(now)
        watchers = self._watchers.setdefault(topic, set())
        watchers.add(watcher)
        if is_session:
            self._sessions.add(topic)
        try:
            yield watcher
        finally:
            watcher.close()
            watchers.remove(watcher)
            if not watchers:
                del self._watchers[topic]
                self._sessions.discard(topic)

    def publish(self, notice: Notice, game: Game | None) -> None:
        for topic in (notice.game_id, *notice.sessions):
            for watcher in self._watchers.get(topic, ()):
                watcher.offer(notice.game_id, game)

    def hear(self, notices: Iterable[Notice]) -> None:
        """Has these games read afresh: once each, however many watch them."""
        for game_id, sessions in notices:
            watching = self._sessions.intersection(sessions)
            if watching or game_id in self._watchers:
                self.stale_games.setdefault(game_id, set()).update(watching)
                self.has_stale.set()

    def doubt_everything(self) -> None:
        self.hear(Notice(game_id, ()) for game_id in self._watchers.keys() - self._sessions)
        for session in self._sessions:
            watchers = self._watchers[session]
            self.hear(Notice(game_id, (session,)) for watcher in watchers for game_id in watcher.versions)
            self.stale_sessions[session] = min(watcher.since for watcher in watchers)
            self.has_stale.set()
