"""When and where a game was played, as files say it."""

import re
from collections.abc import Set
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from tictactoe.rules.marks import FORBIDDEN

LONGEST_EVENT = 200

# Only with the year first: 04/05/2019 is two different days.
_DATE = re.compile(r"([0-9]{4})(?:[-./年] ?([0-9]{1,2})[-./月] ?([0-9]{1,2})|([0-9]{2})([0-9]{2}))(?![0-9])")


class Occasion(NamedTuple):
    played_on: date | None = None
    event: str | None = None
    dropped: Set[str] = frozenset()
    """The file's names for those of the two that are not kept whole."""


def occasion_of(day: tuple[str, str], event: tuple[str, str]) -> Occasion:
    """Each comes as the file's name for it and its text."""
    (day_name, day_text), (event_name, event_text) = day, event
    played_on, kept = None, " ".join(FORBIDDEN.sub(" ", event_text).split())
    if found := _DATE.match(day_text.strip()):
        with suppress(ValueError):
            played_on = date(*(int(part) for part in found.groups() if part))
    dropped = {day_name} if day_text.strip("?. ") and (not played_on or "," in day_text) else set()
    if len(kept) > LONGEST_EVENT:
        dropped.add(event_name)
    return Occasion(played_on, kept[:LONGEST_EVENT].strip() or None, dropped)
