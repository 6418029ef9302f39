"""How the engine's time is shared out: evenly between addresses, and within an address between its sessions.

Sessions are free to make, so they cannot be what counts first; but a whole class may sit behind one address.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from contextvars import ContextVar
from typing import NamedTuple, Protocol, TypeVar

_HALF_LIFE_SECONDS = 5.0
_FORGOTTEN_SECONDS = 0.001


class Requester(NamedTuple):
    address: str = ""
    session: Hashable = None


REQUESTER: ContextVar[Requester] = ContextVar("requester", default=Requester())  # noqa: B039 - a tuple cannot change
"""For whom the task at hand searches."""


class Demand(Protocol):
    requester: Requester
    seconds: float


AnyDemand = TypeVar("AnyDemand", bound=Demand)


class Usage:
    """The seconds that each address and each requester has had of late."""

    def __init__(self) -> None:
        self._seconds: dict[str | Requester, float] = {}
        self._faded_at = 0.0

    def charge(self, requester: Requester, seconds: float, now: float) -> None:
        """Negative `seconds` give back what was charged and not used."""
        if now - self._faded_at > _HALF_LIFE_SECONDS / 10:
            left = 0.5 ** ((now - self._faded_at) / _HALF_LIFE_SECONDS)
            self._seconds = {key: used * left for key, used in self._seconds.items() if used > _FORGOTTEN_SECONDS}
            self._faded_at = now
        for key in (requester.address, requester):
            self._seconds[key] = max(self._of(key) + seconds, 0.0)

    def next_of(self, demands: Sequence[AnyDemand]) -> AnyDemand:
        """The oldest demand of whoever will have had the least once it is met, so that a short search goes first."""
        oldest: dict[Requester, AnyDemand] = {}
        for demand in demands:
            oldest.setdefault(demand.requester, demand)
        of_address: dict[str, AnyDemand] = {}
        for demand in sorted(oldest.values(), key=lambda demand: self._of(demand.requester) + demand.seconds):
            of_address.setdefault(demand.requester.address, demand)
        return min(of_address.values(), key=lambda demand: self._of(demand.requester.address) + demand.seconds)

    def must_yield(self, holder: Requester, demand: Demand) -> bool:
        """Whether the holder of a thread has had more than the one who waits will have."""
        if holder.address != demand.requester.address:
            return self._of(holder.address) > self._of(demand.requester.address) + demand.seconds
        return self._of(holder) > self._of(demand.requester) + demand.seconds

    def _of(self, key: str | Requester) -> float:
        return self._seconds.get(key, 0.0)


def seconds_ahead_of(demand: Demand, unfinished: Iterable[tuple[Requester, float]]) -> float:
    """How much of the unfinished work comes first: the requester's own, and at most as much of each rival's."""
    requester = demand.requester
    by_session: dict[Hashable, float] = defaultdict(float)
    by_address: dict[Hashable, float] = defaultdict(float)
    for other, seconds in unfinished:
        if other.address == requester.address:
            by_session[other.session] += seconds
        else:
            by_address[other.address] += seconds
    ahead = by_session.pop(requester.session, 0.0)
    for rivals in (by_session, by_address):
        ahead += sum(min(seconds, ahead + demand.seconds) for seconds in rivals.values())
    return ahead
