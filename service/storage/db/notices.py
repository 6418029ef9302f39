"""How one process learns of another's changes. A notice only says which game to read again, and for whom."""

import asyncio
import secrets
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from itertools import count
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, cast

from service.game.errors import StorageUnavailable
from service.storage.db.connection_thread import ConnectionThread
from service.storage.db.database import Connection, Database

if TYPE_CHECKING:
    import psycopg

POLL_SECONDS = 0.05
COMMITS_KEPT = 2000

_CHANNEL = "tictactoe_games"
_LISTEN_SECONDS = 0.25
_NOTICES_IN_A_PAYLOAD = 24  # it holds 8,000 bytes, and a game has up to nine sessions
_COMMITS_BETWEEN_TRIMS = 100


class Notice(NamedTuple):
    game_id: str
    sessions: Collection[str]


class Listener(Protocol):
    @property
    def is_watched(self) -> bool: ...
    def hear(self, notices: Iterable[Notice]) -> None: ...
    def doubt_everything(self) -> None:
        """Notices may have been missed."""


class Notices(ABC):
    def __init__(self, database: Database) -> None:
        self._thread = ConnectionThread(database, "notices")
        self._origin = secrets.token_hex(8)  # a process has told its own watchers already

    @abstractmethod
    def announce(self, connection: Connection, notices: Sequence[Notice]) -> None:
        """Sees to it that other processes get these once the transaction commits."""

    @abstractmethod
    async def follow(self, listener: Listener) -> None:
        """Until cancelled, passes on other processes' notices."""

    @abstractmethod
    async def catch_up(self, listener: Listener) -> None:
        """Passes on those that are waiting, so that a watcher who comes next does not take them for news."""

    async def close(self) -> None:
        await self._thread.close()


class Polled(Notices):
    """Each commit leaves one numbered row, and only the last rows are kept."""

    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self._polling = asyncio.Lock()
        self._commits = count()
        self._last = 0

    def announce(self, connection: Connection, notices: Sequence[Notice]) -> None:
        if not notices:
            return
        row = {"origin": self._origin, "news": _written(notices)}
        connection.execute("INSERT INTO notices (origin, news) VALUES (:origin, :news)", row)
        if next(self._commits) % _COMMITS_BETWEEN_TRIMS == 0:
            connection.execute(f"DELETE FROM notices WHERE number <= last_insert_rowid() - {COMMITS_KEPT}")

    async def follow(self, listener: Listener) -> None:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            if listener.is_watched:
                with suppress(StorageUnavailable):
                    await self.catch_up(listener)

    async def catch_up(self, listener: Listener) -> None:
        async with self._polling:
            first, last, news = await self._thread.run(self._poll)
            if first is None:
                return
            if first > self._last + 1:
                listener.doubt_everything()
            self._last = last
            listener.hear(_read(news or ""))

    def _poll(self, connection: Connection) -> Sequence[Any]:
        return connection.execute(
            "SELECT min(number), max(number), group_concat(CASE WHEN origin <> :origin THEN news END, ' ') "
            "FROM notices WHERE number > :last",
            {"origin": self._origin, "last": self._last},
        ).fetchall()[0]


class Notified(Notices):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self._listening: Connection | None = None

    def announce(self, connection: Connection, notices: Sequence[Notice]) -> None:
        starts = range(0, len(notices), _NOTICES_IN_A_PAYLOAD)
        if payloads := [f"{self._origin} {_written(notices[at : at + _NOTICES_IN_A_PAYLOAD])}" for at in starts]:
            connection.execute(
                f"SELECT pg_notify('{_CHANNEL}', payload) FROM unnest(string_to_array(%(payloads)s, ';')) AS payload",
                {"payloads": ";".join(payloads)},
            )

    async def follow(self, listener: Listener) -> None:
        while True:
            try:
                news = await self._thread.run(self._listen)
            except StorageUnavailable:
                self._listening = None
                await asyncio.sleep(_LISTEN_SECONDS)
                continue
            if news is None:
                listener.doubt_everything()
            elif listener.is_watched:
                listener.hear(_read(news))

    async def catch_up(self, listener: Listener) -> None:
        """None are waiting: they are pushed."""

    def _listen(self, connection: Connection) -> str | None:
        """The next news from other processes, or None if some may have been missed."""
        if connection is not self._listening:
            connection.execute(f"LISTEN {_CHANNEL}")
            self._listening = connection
            return None
        received = cast("psycopg.Connection[Any]", connection).notifies(timeout=_LISTEN_SECONDS, stop_after=1)
        payloads = [each.payload.partition(" ") for each in received]
        if not payloads:
            connection.execute("SELECT 1")  # silence may also mean that the server is stuck
        return " ".join(news for origin, _, news in payloads if origin != self._origin)


def notices_of(database: Database) -> Notices:
    return Polled(database) if database.dialect.name == "sqlite" else Notified(database)


def _written(notices: Sequence[Notice]) -> str:
    return " ".join([",".join((notice.game_id, *notice.sessions)) for notice in notices])


def _read(news: str) -> list[Notice]:
    return [Notice(game_id, sessions) for game_id, *sessions in (word.split(",") for word in news.split())]
