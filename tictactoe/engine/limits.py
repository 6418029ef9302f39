"""When a search must stop."""

import time
from typing import NamedTuple

UNLIMITED = 1 << 62

SHARE_FOR_THE_LINE, GRACE_NS = 0.05, 25_000_000
"""An analysis keeps this share of its time for the line of its proof, which may also run so far past the end."""


class Limit(NamedTuple):
    deadline_ns: int = UNLIMITED
    nodes: int = UNLIMITED


def deadline_in(seconds: float | None) -> int:
    return UNLIMITED if seconds is None else time.monotonic_ns() + int(seconds * 1e9)


def part_way_to(deadline_ns: int, share: float) -> int:
    now = time.monotonic_ns()
    return now + int((deadline_ns - now) * share)
