"""How often something may be done: so many times at once, and then at a steady rate."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, NamedTuple, TypeVar

Value = TypeVar("Value")

_MOST_REMEMBERED = 20_000


class Rate(NamedTuple):
    times: int
    seconds: float

    @property
    def interval(self) -> float:
        return self.seconds / self.times


class Recent(Generic[Value]):
    """A value for each key that was used of late."""

    def __init__(self, make: Callable[[], Value]) -> None:
        self._make = make
        self._values: OrderedDict[Hashable, Value] = OrderedDict()

    def __getitem__(self, key: Hashable) -> Value:
        if (value := self._values.get(key)) is None:
            value = self._values[key] = self._make()
            if len(self._values) > _MOST_REMEMBERED:
                self._values.popitem(last=False)
        self._values.move_to_end(key)
        return value


class Allowance:
    """A leaky bucket. Its times are those of `time.monotonic`."""

    __slots__ = ("_at", "_rate", "_spent")

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._spent = self._at = 0.0

    def spent(self, now: float) -> float:
        """How much has been taken and has not come back yet."""
        return max(self._spent - (now - self._at) / self._rate.interval, 0.0)

    def seconds_to_wait(self, now: float) -> float:
        return max(self.spent(now) + 1 - self._rate.times, 0.0) * self._rate.interval

    def spend(self, now: float) -> None:
        self._spent, self._at = self.spent(now) + 1, now
