"""The wall clock, which deadlines follow so that they hold across processes and restarts."""

import time

from service.game.game import Millis


def now() -> Millis:
    return time.time_ns() // 1_000_000
