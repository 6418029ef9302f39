"""What stands around a board in folded text: its coordinates, a title above it, and a legend below."""

import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile
from string import ascii_lowercase
from typing import NamedTuple

from tictactoe.rules.grid import MAX_SIDE, MIN_SIDE

_SERIES = (
    [str(number) for number in range(1, MAX_SIDE + 1)],
    [str(number) for number in range(MAX_SIDE)],
    list(ascii_lowercase),
    list(ascii_lowercase.replace("i", "")),  # as in Go
)
_COLUMN_COUNTS = {"".join(series[:count]): count for series in _SERIES for count in range(MIN_SIDE, MAX_SIDE + 1)}
_BETWEEN_LABELS = re.compile(r"[\s|│┃║,;()\[\]\ufe0f\u20e3]")  # the last two make keycaps of digits
_STROKES = re.compile(r"[-_+=|:\s─-╿]*")
_LEGEND = re.compile(r"\s*([a-z]) = (.+)")
_TELLS_TURN = re.compile(r"\b(?:moves?|turn|plays?|next)\b")


class Inside(NamedTuple):
    """A board without its coordinates, and the size that they give."""

    lines: Sequence[str]
    rows: int | None
    columns: int | None


def without_legend(lines: Sequence[str], keys: Sequence[str]) -> tuple[Sequence[str], list[str]]:
    """The other lines, and the sign that stands for each mark."""
    lines, signs = _trimmed(lines), {}
    while lines and (found := _LEGEND.fullmatch(lines[-1])) and found[2].strip() in keys:
        signs[found[2].strip()] = found[1]
        lines.pop()
    return lines, [signs.get(key, key) for key in keys]


def without_title(lines: Sequence[str], keys: Sequence[str]) -> Sequence[str]:
    """A row with a slip in it is no title, and neither is a line that may say whose turn it is."""

    lines = _trimmed([line for line in lines if not line.strip().startswith("```")])

    def is_title(line: str) -> bool:
        has_words = len(set(filter(str.isalpha, line)).difference(*keys)) >= 3 and len(line) != len(lines[-1])
        return not line.strip() or (has_words and not _column_count(line) and not _TELLS_TURN.search(line))

    return list(dropwhile(is_title, lines))


def insides(lines: Sequence[str]) -> Iterator[Inside]:
    """Each way in which the lines could be a board with coordinates, those with both kinds first."""
    lines, columns = _trimmed(lines), None
    written = [index for index, line in enumerate(lines) if not _STROKES.fullmatch(line)]
    for end in sorted({*written[:1], *written[-1:]}, reverse=True):
        if (count := _column_count(lines[end])) and columns in (None, count):
            columns = count
            del lines[end]
    # Beside coordinates, a line of dashes is the board's edge if empty cells have another sign.
    others = [line for line in lines if set(line.strip()) != {"-"}]
    if columns and "-" not in "".join(others) and re.search(r"[._0|]|[^\x00-\x7f]", "".join(others)):
        lines = others
    rows = [index for index, line in enumerate(lines) if not _STROKES.fullmatch(line)]
    if MIN_SIDE <= len(rows) <= MAX_SIDE:
        for labels in (series[: len(rows)][::step] for series in _SERIES for step in (-1, 1)):
            for shape in (r"{left}(.*)", r"{left}(.*?) ?{right}", r"(.*?) ?{right}"):
                found = {row: _labelled(shape, label, lines[row]) for row, label in zip(rows, labels, strict=True)}
                if None not in found.values():
                    yield Inside([found.get(index, line) or "" for index, line in enumerate(lines)], len(rows), columns)
    if columns:
        yield Inside(lines, None, columns)


def _labelled(shape: str, label: str, line: str) -> str | None:
    """The row without its label, if it has that one."""
    left, right = rf"[\s|]*+0?{label}(?![0-9]):?", rf"(?<![0-9]){label}\s*+"
    found = re.fullmatch(shape.format(left=left, right=right), line)
    return found[1] if found else None


def _column_count(line: str) -> int | None:
    return _COLUMN_COUNTS.get(_BETWEEN_LABELS.sub("", line))


def _trimmed(lines: Sequence[str]) -> list[str]:
    return list(dropwhile(lambda line: not line.strip(), lines[::-1]))[::-1]
