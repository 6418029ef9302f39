"""What stands for each mark in a cell, where room is short."""

import unicodedata
from collections.abc import Sequence
from itertools import pairwise

_JOINER = "\u200d"
_AS_EMOJI = "\ufe0f"
SKIN_TONES = "🏻🏼🏽🏾🏿"


def labels_of(marks: Sequence[str], room: float) -> list[str]:
    """A mark that is wider than `room` ems is cut to its first letter or two, or else to a letter and its seat."""

    def forms(mark: str) -> list[str]:
        return [mark] if ems(mark) <= room else ["".join(letters_of(mark.strip())[:count]) for count in (1, 2)]

    labels: list[str] = []
    for seat, mark in enumerate(marks):
        others = {form for other in (*marks[:seat], *marks[seat + 1 :]) for form in forms(other)}
        free = (form for form in forms(mark) if form == mark or (form not in others and ems(form) <= room))
        labels.append(next(free, f"{forms(mark)[0]}{seat + 1}"))
    return labels if len(set(labels)) == len(labels) else [str(seat + 1) for seat in range(len(marks))]


def ems(text: str) -> float:
    """A generous guess at the width, since the reader's font is not known."""
    # What follows a zero-width joiner merges into the emoji before it.
    return max(1, sum(_width(char) for before, char in pairwise(" " + text) if before != _JOINER))


def letters_of(text: str) -> list[str]:
    """Each with its accents, and each emoji whole."""
    letters: list[str] = []
    for char in text:
        ends_a_flag = letters and len(letters[-1]) == 1 and _is_half_a_flag(letters[-1]) and _is_half_a_flag(char)
        is_attached = unicodedata.category(char) in ("Mn", "Mc", "Me", "Cf") or char in SKIN_TONES
        if letters and (is_attached or ends_a_flag or letters[-1].endswith(_JOINER)):
            letters[-1] += char
        else:
            letters.append(char)
    return letters


def _is_half_a_flag(char: str) -> bool:
    return "🇦" <= char <= "🇿"


def _width(char: str) -> float:
    if char == _AS_EMOJI:
        return 0.5
    if unicodedata.category(char) in ("Mn", "Me", "Cf") or char in SKIN_TONES:
        return 0
    if _is_half_a_flag(char):
        return 0.63
    if char.isascii():
        return 1.1 if char in "MWmw@%" else 0.7 if char.islower() or char.isdigit() or char == " " else 0.85
    return 1.25
