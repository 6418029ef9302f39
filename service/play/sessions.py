"""A session as somebody: its name, its record, and its devices."""

from typing import NamedTuple, TypedDict

from service.competition.ratings import PlayerRating
from service.game.game import Millis
from service.game.results import Tally
from service.play import callers, clock, ids
from service.play.callers import Caller, Credential
from service.play.renaming import Renaming
from service.storage import clubs, codes, memberships, ratings, sessions, tokens
from service.storage.clubs import OwnClub
from service.storage.store import Store
from service.storage.write import NOTHING
from tictactoe.errors import NotFound, quoted
from tictactoe.rules.marks import checked_name

LINK_SECONDS = 600
MOST_RATINGS_SHOWN = 100


class Profile(NamedTuple):
    session: str
    name: str | None
    user: str | None
    record: Tally
    needs_you: int
    takes_challenges: bool
    ratings: list[PlayerRating]
    clubs: list[OwnClub]


class ProfileChanges(TypedDict, total=False):
    name: str | None
    takes_challenges: bool


class Device(NamedTuple):
    id: str
    created_at: Millis
    is_current: bool
    label: str | None


class Sessions:
    def __init__(self, store: Store, renaming: Renaming) -> None:
        self._renaming = renaming
        self._store = store

    async def profile(self, credential: Credential) -> Profile:
        return await self._profile(await callers.known_caller(self._store, credential))

    async def change(self, credential: Credential, changes: ProfileChanges) -> Profile:
        caller, write = await callers.known_caller(self._store, credential), NOTHING
        if "name" in changes:
            old_name, caller = caller.name, caller._replace(name=checked_name(changes["name"], "name"))
            if old_name and not caller.name:
                write += clubs.remove_name(caller.session, old_name)
            write += sessions.rename(caller.session, caller.name)
        if "takes_challenges" in changes:
            write += sessions.take_challenges(caller.session, changes["takes_challenges"])
        if write:
            await self._store.write(write)
            await self._renaming.begin(caller.session)
        return await self._profile(caller)

    async def link(self, credential: Credential) -> tuple[str, Millis]:
        caller = await callers.known_caller(self._store, credential)
        if not (link := await new_link(self._store, caller.session, caller.token_hash)):
            raise callers.unknown_token()
        return link

    async def recovery_code(self, credential: Credential) -> str:
        code = ids.new_recovery_code()
        while True:
            caller = await callers.known_caller(self._store, credential)
            replacing = codes.replace_recovery(ids.hash_of_recovery(code), caller.session, caller.token_hash)
            if await self._store.write(tokens.require(caller.token_hash) + sessions.lock(caller.session) + replacing):
                return code

    async def devices(self, credential: Credential) -> list[Device]:
        caller = await callers.known_caller(self._store, credential)
        return [
            Device(_public_id(token.hash), token.created_at, token.hash == caller.token_hash, token.label)
            for token in await tokens.of_session(self._store, caller.session)
        ]

    async def revoke(self, credential: Credential, token_id: str) -> None:
        caller = await callers.known_caller(self._store, credential)
        for token in await tokens.of_session(self._store, caller.session):
            if _public_id(token.hash) == token_id:
                write = tokens.revoke(token.hash)
                if token.hash != caller.token_hash:  # or it could come back by a code that it made
                    write += codes.revoke_recovery_made_by(token.hash, caller.session)
                await self._store.write(write)
                return
        raise NotFound(f"This session has no token with the id {quoted(token_id)}: see GET /v1/me/tokens.")

    async def _profile(self, caller: Caller) -> Profile:
        record, takes_challenges = await sessions.profile(self._store, caller.session)
        needed = await memberships.count_needed(self._store, caller.session)
        own_ratings = await ratings.of_session(self._store, caller.session, MOST_RATINGS_SHOWN, clock.now())
        own_clubs = await clubs.of_session(self._store, caller.session)
        return Profile(
            caller.session, caller.name, caller.user, record, needed, takes_challenges, own_ratings, own_clubs
        )


async def new_link(store: Store, session: str, token_hash: str | None) -> tuple[str, Millis] | None:
    """With when it expires. None if the session, or the token that makes the link, is gone."""
    link, expires_at = ids.new_token(), clock.now() + LINK_SECONDS * 1000
    is_stored = await store.write(codes.add_link(ids.hash_of(link), session, token_hash, expires_at))
    return (link, expires_at) if is_stored else None


def _public_id(token_hash: str) -> str:
    return ids.hash_of(token_hash)[:16]
