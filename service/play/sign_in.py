"""Every way of signing in. Each finds a session or makes one, and all end in the same write of a token."""

import hmac
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from service.engine.scheduling.shares import REQUESTER
from service.game import errors
from service.play import callers, clock, ids
from service.play.allowance import Allowance, Rate, Recent
from service.play.callers import Caller, Credential
from service.play.renaming import Renaming
from service.play.sessions import LINK_SECONDS
from service.storage import codes, sessions, tokens, users
from service.storage.store import Store
from service.storage.users import User
from service.storage.write import NOTHING, Write
from tictactoe.errors import InvalidRequest
from tictactoe.rules.marks import checked_name

if TYPE_CHECKING:
    from service.play.issuer import Issuer

MOST_TOKENS = 100

_WRONG_JOIN_CODES = Rate(10, 60)
"""For an address. A class can mistype, and a word cannot be guessed."""


class Access(NamedTuple):
    """Who may come in."""

    is_closed: bool = False
    join_code: str | None = None
    issuer: "Issuer | None" = None


class Device(NamedTuple):
    """What a sign-in is for."""

    credential: Credential
    """What it has so far."""
    name: str | None = None
    label: str | None = None
    replaces_token: bool = False
    """Whether the new token takes the place of the credential's, as a cookie does."""


class Proof(NamedTuple):
    """At most one of these is given."""

    link: str | None = None
    recovery: str | None = None
    id_token: str | None = None
    join_code: str | None = None
    is_operator: bool = False


class SignedIn(NamedTuple):
    token: str
    session: str
    name: str | None


class _Entry(NamedTuple):
    session: str
    name: str | None
    write: Write = NOTHING
    revokes_others: bool = False


_Way = Callable[[Caller | None], Awaitable[_Entry]]
"""Finds the session, given the one that the device has."""


class SignIn:
    def __init__(self, store: Store, access: Access, renaming: Renaming) -> None:
        self._renaming = renaming
        self.access = access
        self._store = store
        self._wrong_join_codes = Recent(partial(Allowance, _WRONG_JOIN_CODES))

    async def with_proof(self, device: Device, proof: Proof) -> SignedIn:
        if proof.link is not None:
            return await self._enter(device, partial(self._by_link, ids.hash_of(proof.link.strip())))
        if proof.recovery is not None:
            return await self._enter(device, partial(self._by_recovery, ids.hash_of_recovery(proof.recovery)))
        if proof.id_token is not None:
            if not self.access.issuer:
                raise InvalidRequest("This server has no sign-in provider, so it takes no id_token.", "id_token")
            return await self.as_user(device, await self.access.issuer.user_of(proof.id_token.strip()))
        if proof.join_code is not None:
            self._require_join_code(proof.join_code)
            return await self._enter(device, _admitted)
        if proof.is_operator:
            return await self._enter(device, _admitted)
        if self.access.is_closed:
            raise self._closed()
        return await self._enter(device._replace(credential=Credential()), _new)

    async def as_user(self, device: Device, user: User) -> SignedIn:
        """For a user whom the issuer has vouched for."""
        return await self._enter(device, partial(self._of_user, user))

    async def require_admitted(self, credential: Credential) -> None:
        caller = await self._holder_of(credential)
        if not (caller and caller.is_admitted):
            raise self._closed()

    async def _enter(self, device: Device, way: _Way) -> SignedIn:
        name, label = checked_name(device.name, "name"), checked_name(device.label, "label")
        while True:  # after a lost race, the way finds the winner's session, or refuses
            holder = await self._holder_of(device.credential)
            session, old_name, write, revokes_others = await way(holder)
            held = holder.token_hash if holder and holder.session == session else None
            if name and name != old_name:
                write += sessions.rename(session, name)
            if held and device.replaces_token and device.credential.token and not revokes_others:
                token = device.credential.token  # a second would be listed as a device that nobody has
            else:
                token = ids.new_token()
                write += sessions.lock(session) + tokens.add(ids.hash_of(token), session, clock.now(), label)
                write += tokens.trim(session, MOST_TOKENS)
            if revokes_others:
                # A token that is replaced goes too, since somebody may have planted it.
                kept = None if device.replaces_token else held
                write += tokens.revoke_others(session, ids.hash_of(token), kept) + codes.revoke_all(session)
            if not write or await self._store.write(write):
                callers.SESSION_ID.set(session)
                if name:
                    await self._renaming.begin(session)
                return SignedIn(token, session, name or old_name)

    async def _holder_of(self, credential: Credential) -> Caller | None:
        """An unknown token is no session here, and no fault."""
        return (await callers.identify(self._store, credential._replace(deliberate=False)))[0]

    async def _by_link(self, link: str, _: Caller | None) -> _Entry:
        if not (owner := await codes.owner_of_link(self._store, link, clock.now())):
            raise errors.InvalidLink(
                f"That link is unknown, used, or more than {LINK_SECONDS // 60} minutes old: "
                "make a new one on a device that is signed in."
            )
        return _Entry(*owner, codes.use_link(link))

    async def _by_recovery(self, code: str, _: Caller | None) -> _Entry:
        if not (owner := await codes.owner_of_recovery(self._store, code)):
            raise errors.InvalidLink("That recovery code is unknown, or has been replaced by a newer one.")
        return _Entry(*owner, codes.use_recovery(code))

    async def _of_user(self, user: User, holder: Caller | None) -> _Entry:
        if known := await users.session_of(self._store, user):
            entry = _Entry(*known)
        elif holder and holder.user is None:
            entry = _Entry(holder.session, holder.name, users.adopt(holder.session, user), revokes_others=True)
        else:
            session = ids.new_session_id(now := clock.now())
            entry = _Entry(session, None, users.add_session(session, user, now))
        # An open server may take accounts that it will not want once it is closed.
        return (
            entry._replace(write=entry.write + users.admit(entry.session, clock.now()))
            if self.access.is_closed
            else entry
        )

    def _require_join_code(self, given: str) -> None:
        if self.access.join_code is None:
            raise errors.InvalidInvite("This server has no join code.")
        wrong, now = self._wrong_join_codes[REQUESTER.get().address], time.monotonic()
        if wait := wrong.seconds_to_wait(now):
            raise errors.RateLimited("Too many wrong join codes have come from your address", wait)
        if not hmac.compare_digest(self.access.join_code.encode(), given.strip().encode()):
            wrong.spend(now)
            raise errors.InvalidInvite("That is not this server's join code: ask whoever runs it.")

    def _closed(self) -> errors.SessionRequired:
        ways = {"a join_code": self.access.join_code, "an id_token": self.access.issuer}
        offered = " or ".join(way for way, is_open in ways.items() if is_open)
        remedy = f"send {offered} to POST /v1/sessions" if offered else "ask whoever runs it for a token"
        return errors.SessionRequired(f"This server is for its members: {remedy}.")


async def _new(_: Caller | None) -> _Entry:
    session = ids.new_session_id(now := clock.now())
    return _Entry(session, None, sessions.add(session, None, now))


async def _admitted(holder: Caller | None) -> _Entry:
    entry = _Entry(holder.session, holder.name) if holder else await _new(holder)
    return entry._replace(write=entry.write + users.admit(entry.session, clock.now()))
