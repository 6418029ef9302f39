"""A club: a pool that has an owner, and members under names of their own."""

from collections.abc import Sequence
from hmac import compare_digest
from typing import NamedTuple

from service.game import errors
from tictactoe.errors import InvalidRequest, quoted
from tictactoe.rules.marks import mark_key

MOST_MEMBERS = 1000
POOL_PREFIX = "club:"


class Member(NamedTuple):
    session: str
    name: str | None
    """None for an owner whose session had none, and once its session has removed it."""
    has_own_name: bool = False
    """Whether the name came from the session."""


class Club(NamedTuple):
    id: str
    name: str
    owner: str
    invite: str
    version: int = 1
    members: Sequence[Member] = ()
    """In the order in which they joined."""

    def member(self, session: str | None) -> Member | None:
        return next((member for member in self.members if member.session == session), None)


def pool_of(club_id: str) -> str:
    return POOL_PREFIX + club_id


def not_a_member() -> errors.NotAMember:
    return errors.NotAMember("This is for the members of a club, and you are none: ask its owner for the invite.")


def require_owner(club: Club, session: str) -> None:
    if session != club.owner:
        raise errors.NotTheOwner("Only the club's owner can do that.")


def admitted(club: Club, session: str, invite: str | None, name: str | None, default_name: str | None) -> Member:
    """The session as a member. One that is a member already needs no invite, and may change its name."""
    present = club.member(session)
    if not present and not compare_digest(club.invite.encode(), (invite or "").encode()):
        raise errors.InvalidInvite("That invite is not this club's, or has been replaced: ask its owner for the link.")
    if present and name is None:
        return present
    if not present and len(club.members) >= MOST_MEMBERS:
        raise InvalidRequest(f"This club is full: it has {MOST_MEMBERS:,} members.")
    if (name := name or default_name) is None:
        raise InvalidRequest("'name' is required, since your session has none.", "name")
    if mark_key(name) in {mark_key(other.name) for other in club.members if other.name and other is not present}:
        raise errors.NameTaken(f"Another member is called {quoted(name)}: choose another name.")
    return Member(session, name, name == default_name)
