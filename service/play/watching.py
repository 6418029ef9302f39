"""Following one game, or all of a session's, for as long as the caller's token is good."""

from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from enum import Enum, auto
from typing import NamedTuple

from service.game.errors import StorageUnavailable
from service.play import callers, clock
from service.play.attempts import Attempts
from service.play.callers import Caller, Credential
from service.play.games import found
from service.play.worker_pool import WorkerPool
from service.storage import games, memberships, tokens, users
from service.storage.store import Store
from service.storage.topics import Update, Watcher

TOKEN_CHECK_SECONDS = 5.0
QUIET_SECONDS = 15


class Mark(Enum):
    READY = auto()
    """The end of the games that a session's stream starts with."""
    QUIET = auto()
    """There is no news, and the stream is still alive."""


class Feed(NamedTuple):
    updates: AsyncIterator[Update | Mark]
    reader: str | None
    end: Callable[[], None]


class Watching:
    def __init__(self, store: Store, attempts: Attempts, worker_pool: WorkerPool) -> None:
        self._worker_pool = worker_pool
        self._store = store
        self._attempts = attempts
        self._callers: dict[Watcher, Caller] = {}

    @asynccontextmanager
    async def game(self, credential: Credential, game_id: str) -> AsyncIterator[Feed]:
        """The game as it stands, then ever newer versions of it, until it is deleted."""
        with self._store.topics.watch(game_id, clock.now()) as watcher:
            caller, game = await self._attempts.read(credential, game_id)
            watcher.offer(game_id, found(game, game_id))
            with self._while_signed_in(watcher, caller):
                yield Feed(_until_deleted(watcher), caller.session if caller else None, watcher.close)

    @asynccontextmanager
    async def session(self, credential: Credential) -> AsyncIterator[Feed]:
        caller = await callers.known_caller(self._store, credential)
        await self._store.catch_up()
        with (
            self._store.topics.watch(caller.session, clock.now(), is_session=True) as watcher,
            self._while_signed_in(watcher, caller),
        ):
            open_games = await memberships.open_games(self._store, caller.session)
            yield Feed(self._of_session(watcher, caller.session, open_games), caller.session, watcher.close)

    async def drop_revoked(self) -> None:
        watching = list(self._callers.items())
        known = await tokens.known(self._store, {caller.token_hash for _, caller in watching if caller.token_hash})
        known |= await users.with_user(self._store, {caller.session for _, caller in watching if not caller.token_hash})
        for watcher, caller in watching:
            if (caller.token_hash or caller.session) not in known:
                watcher.close()

    @contextmanager
    def _while_signed_in(self, watcher: Watcher, caller: Caller | None) -> Iterator[None]:
        if caller:
            self._callers[watcher] = caller
        try:
            yield
        finally:
            self._callers.pop(watcher, None)

    async def _of_session(self, watcher: Watcher, session: str, open_games: list[str]) -> AsyncIterator[Update | Mark]:
        # The stream ends short of being ready if the database goes away, and its reader comes back.
        with suppress(StorageUnavailable):
            for game_id in open_games:
                if build := await games.read(self._store, game_id):
                    watcher.offer(game_id, await self._worker_pool.run(build))
                while update := watcher.take():
                    yield _as_member(update, session)
            if not watcher.is_closed:
                yield Mark.READY
            while news := await _next(watcher):
                yield news if isinstance(news, Mark) else _as_member(news, session)


async def _until_deleted(watcher: Watcher) -> AsyncIterator[Update | Mark]:
    while news := await _next(watcher):
        yield news
        if isinstance(news, Update) and news.game is None:
            return


async def _next(watcher: Watcher) -> Update | Mark | None:
    return await watcher.next(QUIET_SECONDS) or (None if watcher.is_closed else Mark.QUIET)


def _as_member(update: Update, session: str) -> Update:
    """A game that the session has left is gone for it."""
    return update if update.game and session in update.game.members else Update(update.game_id, None)
