"""How the engine's time is shared out: evenly between addresses, and within an address between its sessions.

Sessions are free to make, so they cannot be what counts first; but a whole class may sit behind one address.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from contextvars import ContextVar
from typing import NamedTuple, Protocol, TypeVar

_HALF_LIFE_SECONDS = 5.0
_FORGOTTEN_SECONDS = 0.001


class Caller(NamedTuple):
    address: str = ""
    session: Hashable = None


CALLER: ContextVar[Caller] = ContextVar("caller", default=Caller())  # noqa: B039 - a tuple cannot change
"""For whom the task at hand searches."""


class Claim(Protocol):
    caller: Caller
    seconds: float


AnyClaim = TypeVar("AnyClaim", bound=Claim)


class Usage:
    """The seconds that each address and each caller has had of late."""

    def __init__(self) -> None:
        self._seconds: dict[str | Caller, float] = {}
        self._faded_at = 0.0

    def charge(self, caller: Caller, seconds: float, now: float) -> None:
        """Negative `seconds` give back what was charged and not used."""
        if now - self._faded_at > _HALF_LIFE_SECONDS / 10:
            left = 0.5 ** ((now - self._faded_at) / _HALF_LIFE_SECONDS)
            self._seconds = {key: used * left for key, used in self._seconds.items() if used > _FORGOTTEN_SECONDS}
            self._faded_at = now
        for key in (caller.address, caller):
            self._seconds[key] = max(self._of(key) + seconds, 0.0)

    def next_of(self, claims: Sequence[AnyClaim]) -> AnyClaim:
        """The oldest claim of whoever will have had the least once it is met, so that a short search goes first."""
        oldest: dict[Caller, AnyClaim] = {}
        for claim in claims:
            oldest.setdefault(claim.caller, claim)
        of_address: dict[str, AnyClaim] = {}
        for claim in sorted(oldest.values(), key=lambda claim: self._of(claim.caller) + claim.seconds):
            of_address.setdefault(claim.caller.address, claim)
        return min(of_address.values(), key=lambda claim: self._of(claim.caller.address) + claim.seconds)

    def must_yield(self, holder: Caller, claim: Claim) -> bool:
        """Whether the holder of a thread has had more than the claimant will have."""
        if holder.address != claim.caller.address:
            return self._of(holder.address) > self._of(claim.caller.address) + claim.seconds
        return self._of(holder) > self._of(claim.caller) + claim.seconds

    def _of(self, key: str | Caller) -> float:
        return self._seconds.get(key, 0.0)


def seconds_ahead_of(claim: Claim, unfinished: Iterable[tuple[Caller, float]]) -> float:
    """How much of the unfinished work comes first: all the caller's own, and of each rival's at most as much again."""
    caller = claim.caller
    by_session: dict[Hashable, float] = defaultdict(float)
    by_address: dict[Hashable, float] = defaultdict(float)
    for other, seconds in unfinished:
        if other.address == caller.address:
            by_session[other.session] += seconds
        else:
            by_address[other.address] += seconds
    ahead = by_session.pop(caller.session, 0.0)
    for rivals in (by_session, by_address):
        ahead += sum(min(seconds, ahead + claim.seconds) for seconds in rivals.values())
    return ahead
