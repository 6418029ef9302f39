"""A session as somebody: its name, its record, and its devices."""

from typing import NamedTuple

from service.game.errors import InvalidLink, TokenNotFound, quoted
from service.game.game import Millis
from service.game.marks import checked_name
from service.game.results import Tally
from service.play import callers, clock, ids
from service.play.callers import Caller, Credential
from service.storage import memberships, sessions, tokens
from service.storage.store import Store
from service.storage.write import NOTHING

LINK_SECONDS = 600


class Profile(NamedTuple):
    session: str
    name: str | None
    record: Tally
    needs_you: int


class Device(NamedTuple):
    id: str
    created_at: Millis
    is_current: bool


class Sessions:
    def __init__(self, store: Store) -> None:
        self._store = store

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

    async def rename(self, credential: Credential, name: str | None) -> Profile:
        caller = await callers.known_caller(self._store, credential)
        name = checked_name(name, "name")
        await self._store.write(sessions.rename(caller.session, name))
        return await self._profile(caller._replace(name=name))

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
        raise TokenNotFound(f"This session has no token with the id {quoted(token_id)}: see GET /v1/me/tokens.")

    async def _linked(self, link: str, name: str | None) -> Caller | None:
        maker = await tokens.maker_of_link(self._store, link, clock.now())
        if maker is None:
            return None
        session, old_name = maker
        renaming = sessions.rename(session, name) if name else NOTHING
        return callers.with_new_token(session, name or old_name, tokens.use_link(link) + renaming)

    async def _profile(self, caller: Caller) -> Profile:
        record = await sessions.record(self._store, caller.session)
        return Profile(caller.session, caller.name, record, await memberships.count_needed(self._store, caller.session))


def _public_id(token_hash: str) -> str:
    return ids.hash_of(token_hash)[:16]
