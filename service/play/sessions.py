"""A session as somebody: its name, its record, and its devices."""

from collections.abc import AsyncIterator
from typing import NamedTuple, TypedDict

from service.competition.ratings import PlayerRating
from service.game.errors import InvalidLink
from service.game.game import Game, Millis
from service.game.results import Tally
from service.play import callers, clock, ids
from service.play.callers import Caller, Credential
from service.play.worker_pool import WorkerPool
from service.storage import games, memberships, ratings, sessions, tokens
from service.storage.store import Store
from service.storage.write import NOTHING
from tictactoe.errors import NotFound, quoted
from tictactoe.rules.marks import checked_name

LINK_SECONDS = 600
MOST_TOKENS = 100
MOST_RATINGS_SHOWN = 100

_GAMES_AT_ONCE = 200


class Profile(NamedTuple):
    session: str
    name: str | None
    record: Tally
    needs_you: int
    takes_challenges: bool
    ratings: list[PlayerRating]


class ProfileChanges(TypedDict, total=False):
    name: str | None
    takes_challenges: bool


class Device(NamedTuple):
    id: str
    created_at: Millis
    is_current: bool


class Sessions:
    def __init__(self, store: Store, worker_pool: WorkerPool) -> None:
        self._store = store
        self._worker_pool = worker_pool

    async def start(self, name: str | None, link: str | None) -> Caller:
        """A new token: of a new session, or of the one that made the link."""
        name = checked_name(name, "name")
        caller = callers.newcomer(name) if link is None else await self._linked(ids.hash_of(link.strip()), name)
        if caller is None or not await self._store.write(caller.entry):
            raise InvalidLink(
                f"That link is unknown, used, or more than {LINK_SECONDS // 60} minutes old: "
                "make a new one on a device that is signed in."
            )
        return caller

    async def profile(self, credential: Credential) -> Profile:
        return await self._profile(await callers.known_caller(self._store, credential))

    async def change(self, credential: Credential, changes: ProfileChanges) -> Profile:
        caller, write = await callers.known_caller(self._store, credential), NOTHING
        if "name" in changes:
            caller = caller._replace(name=checked_name(changes["name"], "name"))
            write += sessions.rename(caller.session, caller.name)
        if "takes_challenges" in changes:
            write += sessions.take_challenges(caller.session, changes["takes_challenges"])
        if write:
            await self._store.write(write)
        return await self._profile(caller)

    async def all_games(self, session: str) -> AsyncIterator[Game]:
        """Each once, those that it has left too."""
        given: set[str] = set()
        async for game_ids in memberships.all_games(self._store, session, _GAMES_AT_ONCE):
            for game_id in game_ids:
                if game_id not in given and (build := await games.read(self._store, game_id)):
                    given.add(game_id)
                    yield await self._worker_pool.run(build)

    async def link(self, credential: Credential) -> tuple[str, Millis]:
        caller = await callers.known_caller(self._store, credential)
        link, expires_at = ids.new_token(), clock.now() + LINK_SECONDS * 1000
        if not await self._store.write(tokens.add_link(ids.hash_of(link), caller.token_hash, expires_at)):
            raise callers.unknown_token()
        return link, expires_at

    async def devices(self, credential: Credential) -> list[Device]:
        caller = await callers.known_caller(self._store, credential)
        return [
            Device(_public_id(token.hash), token.created_at, token.hash == caller.token_hash)
            for token in await tokens.of_session(self._store, caller.session)
        ]

    async def revoke(self, credential: Credential, token_id: str) -> None:
        caller = await callers.known_caller(self._store, credential)
        for token in await tokens.of_session(self._store, caller.session):
            if _public_id(token.hash) == token_id:
                await self._store.write(tokens.revoke(token.hash))
                return
        raise NotFound(f"This session has no token with the id {quoted(token_id)}: see GET /v1/me/tokens.")

    async def _linked(self, link: str, name: str | None) -> Caller | None:
        maker = await tokens.maker_of_link(self._store, link, clock.now())
        if maker is None:
            return None
        session, old_name = maker
        renaming = sessions.rename(session, name) if name else NOTHING
        trimming = sessions.lock(session) + tokens.trim(session, MOST_TOKENS)
        return callers.with_new_token(session, name or old_name, tokens.use_link(link) + renaming + trimming)

    async def _profile(self, caller: Caller) -> Profile:
        record, takes_challenges = await sessions.profile(self._store, caller.session)
        needed = await memberships.count_needed(self._store, caller.session)
        own_ratings = await ratings.of_session(self._store, caller.session, MOST_RATINGS_SHOWN, clock.now())
        return Profile(caller.session, caller.name, record, needed, takes_challenges, own_ratings)


def _public_id(token_hash: str) -> str:
    return ids.hash_of(token_hash)[:16]
