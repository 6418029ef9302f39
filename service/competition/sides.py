"""Who opens: FIDE's rules for colours (C.04.1)."""

from collections.abc import Iterable
from functools import lru_cache

from service.competition.tournament import Sitting

Sides = tuple[int, ...]
"""An entrant's pairings, latest first: 1 where it opened, and -1 where it did not."""


def sides_in(sittings: Iterable[Sitting | None]) -> Sides:
    return tuple(1 if sitting.opens else -1 for sitting in sittings if sitting and sitting.opponent)[::-1]


def breaches(first: Sides, second: Sides) -> int:
    """How many of the two would get the same side a third time running, or three more of one, if `first` opened."""
    return (first[:2] == (1, 1) or sum(first) >= 2) + (second[:2] == (-1, -1) or sum(second) <= -2)


@lru_cache(maxsize=4096)
def must_breach(one: Sides, other: Sides) -> bool:
    return bool(breaches(one, other) and breaches(other, one))


def is_due_to_open(one: Sides, other: Sides) -> bool:
    """Short of a breach, it is whoever has opened less often, and between equals whoever did not when they differed."""
    return (breaches(one, other), sum(one), (*one, 0)) <= (breaches(other, one), sum(other), (*other, 0))


def clash(one: Sides, other: Sides) -> int:
    """How much the two want the same side."""
    return 2 * abs(sum(one) + sum(other)) + (one[:1] == other[:1])
