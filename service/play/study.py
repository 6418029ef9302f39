"""A session's notes on games, and its games together with them."""

from collections.abc import AsyncIterator, Callable, Container, Sequence
from functools import partial

from service.game import errors
from service.game.game import Game
from service.play import callers, clock
from service.play.attempts import Attempts
from service.play.callers import Credential
from service.play.games import Target, found
from service.play.worker_pool import LONG_JOB_SECONDS, WorkerPool
from service.storage import memberships, notes
from service.storage.memberships import Filter
from service.storage.notes import Notes
from service.storage.store import Store
from tictactoe.records.notes import Line, require_legal

_GAMES_AT_ONCE = 10

Studied = Sequence[tuple[Callable[[], Game], Notes]]
"""A few games, each to be built on the worker pool."""


class Study:
    def __init__(self, store: Store, attempts: Attempts, worker_pool: WorkerPool) -> None:
        self._store = store
        self._attempts = attempts
        self._worker_pool = worker_pool

    async def read(self, target: Target) -> tuple[Game, Notes]:
        caller, loaded = await self._attempts.read(target.asker.credential, target.game_id)
        game = found(loaded, target.game_id)
        return game, await notes.load(self._store, caller.session, game.id) if caller else Notes()

    async def write(self, target: Target, lines: Sequence[Line], *, is_conditional: bool) -> Notes:
        """The target's versions are those of the notes."""
        while True:
            caller, loaded = await self._attempts.read(target.asker.credential, target.game_id)
            session, game = callers.required(caller).session, found(loaded, target.game_id)
            old = await notes.load(self._store, session, game.id)
            _require_seen(old, target.versions, is_conditional)
            new = await self._worker_pool.run(partial(_checked, game, old, lines), LONG_JOB_SECONDS)
            if await self._store.write(notes.save(session, game.id, new, clock.now())):
                return new

    async def collection(self, credential: Credential, wanted: Filter) -> AsyncIterator[Studied]:
        """The games of a list, in its order. The caller is checked before the first is asked for."""
        session = (await callers.known_caller(self._store, credential)).session

        async def games() -> AsyncIterator[Studied]:
            before: int | None = memberships.LAST_NUMBER
            while before is not None:
                rows, before = await memberships.page(self._store, session, wanted, before, _GAMES_AT_ONCE)
                yield await notes.with_games(self._store, session, [row[1] for row in rows])

        return games()

    async def everything(self, session: str) -> AsyncIterator[Studied]:
        """Each game once: those that it has left too, and others' on which it has notes."""
        given: set[str] = set()
        for source in (memberships.all_games, notes.noted_games):
            async for game_ids in source(self._store, session, _GAMES_AT_ONCE):
                yield (await notes.with_games(self._store, session, set(game_ids) - given))[::-1]
                given.update(game_ids)


def _require_seen(old: Notes, versions: Container[int] | None, is_conditional: bool) -> None:
    if versions is not None and old.version not in versions:
        message = f"Your notes are at version {old.version}, which is not the one in If-Match: read them again."
        raise errors.VersionMismatch(message, old.version)
    if not (is_conditional or old.is_empty):
        message = "You have notes on this game already: read them, and send their ETag as If-Match to replace them."
        raise errors.VersionMismatch(message, old.version)


def _checked(game: Game, old: Notes, lines: Sequence[Line]) -> Notes:
    require_legal(game.setup.grid, len(game.players), lines)
    return Notes.of(old.version + 1, lines)
