"""The text that players choose: marks, names and labels."""

import re
import unicodedata
from collections.abc import Sequence

from tictactoe.errors import DuplicateMark, InvalidPlayerCount, InvalidRequest, quoted

MIN_PLAYERS = 2
MAX_PLAYERS = 8
LONGEST_MARK = 16
LONGEST_NAME = 40
LONGEST_LABEL = 64
DEFAULT_MARKS = "XOABCDEF"

# Controls, line breaks, overrides of the writing direction, and what UTF-8 or XML cannot carry. Other format
# characters stay, since emoji are joined with them.
FORBIDDEN = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_INVISIBLE_CATEGORIES = {"Zs", "Cf", "Mn"}
_MOST_ACCENTS = 4 * LONGEST_MARK
_BLANK_GLYPHS = "\u115f\u1160\u2800\u3164\uffa0"


def folded(text: str) -> str:
    """The form in which letter case and Unicode form make no difference."""
    if len(text) > _MOST_ACCENTS and not text.isascii() and _has_endless_accents(text):
        return text  # it is no mark in any form, and sorting its accents would take seconds
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())


def _has_endless_accents(text: str) -> bool:
    classes = bytes(unicodedata.combining(unicodedata.normalize("NFKD", char)[0]) for char in text)
    return max(map(len, classes.split(b"\0"))) > _MOST_ACCENTS


def mark_key(mark: str) -> str:
    """Equal for two marks that are the same mark."""
    return folded(mark).strip()


def seat_of(mark: str, marks: Sequence[str], field: str) -> int:
    key = mark_key(mark)
    for seat, known in enumerate(marks):
        if mark_key(known) == key:
            return seat
    raise InvalidRequest(f"No player has the mark {quoted(mark)}: the marks are {', '.join(marks)}.", field)


def checked_name(name: str | None, field: str) -> str | None:
    if name is None:
        return None
    _check_text(name, "name", LONGEST_NAME, field)
    return None if _is_blank(name) else name


def checked_label(label: str | None, field: str) -> str | None:
    """A tag or a pool."""
    if label is not None:
        _check_text(label, field, LONGEST_LABEL, field)
    return label if label and label.strip() else None


def checked_marks(wanted: Sequence[str | None], field: str, suffix: str = "") -> tuple[str, ...]:
    """One mark for each player, with the first unused default wherever none was wanted."""
    if not MIN_PLAYERS <= len(wanted) <= MAX_PLAYERS:
        raise InvalidPlayerCount(f"A game has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {len(wanted)}.", field)
    taken: dict[str, str] = {}
    for seat, mark in enumerate(wanted):
        if mark is None:
            continue
        place = f"{field}[{seat}]{suffix}"
        _check_text(mark, "mark", LONGEST_MARK, place)
        if _is_blank(mark):
            raise InvalidRequest("A mark cannot be blank: use a letter, a word or an emoji.", place)
        key = mark_key(mark)
        if key in taken:
            raise DuplicateMark(
                f"{quoted(taken[key])} and {quoted(mark)} are the same mark: give each player its own.", place
            )
        taken[key] = mark
    unused = (mark for mark in DEFAULT_MARKS if mark.lower() not in taken)
    return tuple(mark or next(unused) for mark in wanted)


def _check_text(text: str, what: str, longest: int, field: str) -> None:
    if len(text) > longest:
        raise InvalidRequest(f"A {what} has at most {longest} characters, not {len(text)}.", field)
    if found := FORBIDDEN.search(text):
        raise InvalidRequest(f"A {what} cannot hold control characters: remove U+{ord(found[0]):04X}.", field)


def _is_blank(text: str) -> bool:
    return all(unicodedata.category(char) in _INVISIBLE_CATEGORIES or char in _BLANK_GLYPHS for char in text)
