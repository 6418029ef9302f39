"""How one process learns of another's changes."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, cast

import orjson

from service.game.errors import StorageUnavailable
from service.storage.db.database import Connection, Database
from service.storage.db.lane import Lane

if TYPE_CHECKING:
    import psycopg

_CHANNEL = "tictactoe_games"
_LISTEN_SECONDS = 0.25
POLL_SECONDS = 0.05

_CHANGED_GAMES = """
    SELECT json_group_array(watched.key)
    FROM json_each(:watched) AS watched LEFT JOIN games ON games.id = watched.key
    WHERE games.version IS NULL OR games.version > watched.value
"""


class Notices(ABC):
    def __init__(self, database: Database) -> None:
        self._database = database

    @abstractmethod
    def announce(self, connection: Connection, game_ids: Sequence[str]) -> None:
        """Sees to it that other processes learn, once the transaction commits, that these games changed."""

    @abstractmethod
    async def follow(self, watched: Callable[[], dict[str, int]], wake: Callable[[Iterable[str]], None]) -> None:
        """Until cancelled, calls `wake` with games that another process may have changed.

        `watched` gives the games of interest, with the newest version known of each.
        """


class Polled(Notices):
    def announce(self, connection: Connection, game_ids: Sequence[str]) -> None:
        """Other processes poll."""

    async def follow(self, watched: Callable[[], dict[str, int]], wake: Callable[[Iterable[str]], None]) -> None:
        lane = Lane(self._database, "poll")
        checked = None
        try:
            while True:
                await asyncio.sleep(POLL_SECONDS)
                if not watched():
                    continue
                with suppress(StorageUnavailable):
                    # data_version counts per connection, and moves whenever another one commits.
                    state = await lane.run(lambda connection: (connection, _data_version(connection)))
                    if state != checked:
                        started = time.monotonic()
                        wake(await _changed_games(lane, watched()))
                        checked = state
                        # With very many games watched, polling takes no more than a fifth of the time.
                        await asyncio.sleep(min(4 * (time.monotonic() - started), 0.4))
        finally:
            await lane.close()


class Notified(Notices):
    def announce(self, connection: Connection, game_ids: Sequence[str]) -> None:
        # A payload holds 8,000 bytes.
        for start in range(0, len(game_ids), 300):
            payload = " ".join(game_ids[start : start + 300])
            connection.execute("SELECT pg_notify(%(channel)s, %(ids)s)", {"channel": _CHANNEL, "ids": payload})

    async def follow(self, watched: Callable[[], dict[str, int]], wake: Callable[[Iterable[str]], None]) -> None:
        lane = Lane(self._database, "listen")
        listening: Connection | None = None

        def listen(connection: Connection) -> list[str] | None:
            """The games named in the next notices, or None if notices may have been missed."""
            nonlocal listening
            if connection is not listening:
                connection.execute(f"LISTEN {_CHANNEL}")
                listening = connection
                return None
            notices = cast("psycopg.Connection[Any]", connection).notifies(timeout=_LISTEN_SECONDS, stop_after=1)
            changed = [game_id for notice in notices for game_id in notice.payload.split()]
            if not changed:
                connection.execute("SELECT 1")  # silence may also mean that the server is stuck
            return changed

        try:
            while True:
                try:
                    changed = await lane.run(listen)
                except StorageUnavailable:
                    listening = None
                    await asyncio.sleep(_LISTEN_SECONDS)
                else:
                    wake(watched() if changed is None else changed)
        finally:
            await lane.close()


def notices_of(database: Database) -> Notices:
    return Polled(database) if database.dialect.name == "sqlite" else Notified(database)


def _data_version(connection: Connection) -> int:
    return int(connection.execute("PRAGMA data_version").fetchall()[0][0])


async def _changed_games(lane: Lane, watched: dict[str, int]) -> list[str]:
    parameters = {"watched": orjson.dumps(watched).decode()}
    rows = await lane.run(lambda connection: connection.execute(_CHANGED_GAMES, parameters).fetchall())
    return list(orjson.loads(rows[0][0]))
