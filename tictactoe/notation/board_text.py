"""The ways in which the text of a board can be cut into rows of cells.

The text comes with a capital letter in place of each mark, so that a mark such as `|` or `0` is never taken for a sign.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

Rows = Sequence[Sequence[str]]

_BOX_DRAWING = str.maketrans("│┃║─━═┌┬┐├┼┤└┴┘╔╦╗╠╬╣╚╩╝╭╮╰╯", "|||===" + "+" * 22)
_STROKES = re.compile(r"[-+=|:\s]*")
_SHOWN_EMPTY = re.compile(r"[-._e0-9]")
_SPACED = re.compile(r"[^\s|]( [^\s|])+")
_BOXED = re.compile(r"[\[(] *+([^\s\[\]()]|-?[0-9]++|) *+[\])]")
_UNDERLINED = re.compile(r"_[A-Z]_\||\|_[A-Z]_")
_WORD = re.compile(r".|-?[0-9]+")


def layouts(lines: Sequence[str]) -> Iterator[Sequence[Rows]]:
    """Groups of readings, the likeliest first. Those of one group are as likely as each other."""
    lines = [_BOXED.sub(lambda box: f" {box[1] or '.'} ", line.translate(_BOX_DRAWING)) for line in lines]
    if any(map(_UNDERLINED.search, lines)):
        lines = [line.replace("_", " ") for line in lines]
    # Underscores, like dashes, can be empty cells or rules. Where there are both, each has one of those jobs.
    if "-" not in "".join(lines):
        lines = [line.replace("_", "-") for line in lines]
    elif not any(map(_is_dashes, lines)) and not any(map(_is_rule, lines)):
        lines = [line.replace("_", "=") if "__" in line and not line.strip("_| ") else line for line in lines]
    if rows := _rows_on_one_line("\n".join(lines).strip("\n")):
        yield [rows]
    rules = [line.strip() for line in lines if _is_rule(line)]
    with_dashes = _between(lines, rules)
    dashes = [line.strip() for line in lines if _is_dashes(line)]
    if not dashes:
        yield from _cells(with_dashes, rules)
        return
    without_dashes = _between(lines, rules + dashes)
    if _are_placed_as_rules(with_dashes):
        rows, as_cells = [line.strip() for line in without_dashes if line.strip()], _without_blank_ends(with_dashes)
        if re.fullmatch("[A-Z]*", "".join(without_dashes)):
            yield [rows, as_cells]
        if "-" not in "".join(rows):
            yield from _cells(without_dashes, rules + dashes)
        elif all(map(_SPACED.fullmatch, rows)):
            yield [[row.split() for row in rows], as_cells]
    yield from _cells(with_dashes, rules)
    # Among cells that are set apart, an unbroken run of dashes cannot be a row.
    if (unbroken := [line for line in dashes if "--" in line]) and re.search(r"\S[ |]\S|\|", "\n".join(without_dashes)):
        yield from _cells(_between(lines, rules + unbroken), rules + unbroken)


def _rows_on_one_line(text: str) -> list[str] | None:
    """Words of one length, unless the spaces around them could be a column of empty cells."""
    words = text.split()
    if "\n" in text or "|" in text or len(words) < 3 or set(map(len, words)) != {max(len(words[0]), 3)}:
        return None
    return words if _SHOWN_EMPTY.search(text) or text == " ".join(words) else None


def _is_rule(line: str) -> bool:
    return ("+" in line or "=" in line) and bool(_STROKES.fullmatch(line))


def _is_dashes(line: str) -> bool:
    """Whether it could be a rule, or a row of empty cells."""
    is_joined = "--" in line or ("-" in line and "|" in line)
    return is_joined and bool(_STROKES.fullmatch(line)) and not _is_rule(line)


def _are_placed_as_rules(lines: Sequence[str]) -> bool:
    """Between all the rows; or around them, if they are laid out or have empty cells of their own."""
    lines = [line.strip() for line in "\n".join(lines).strip("\n").split("\n")]
    pattern = "".join("-" if _is_dashes(line) else "r" for line in lines)
    rows = [line for line, kind in zip(lines, pattern, strict=True) if kind == "r"]
    if re.fullmatch("-?r(-r)+-?", pattern):
        return True
    if all(map(_SPACED.fullmatch, rows)):
        return bool(re.fullmatch("-?r+-?", pattern)) and "-" in pattern
    return bool(re.fullmatch("-r+-", pattern) and re.search("[._e]", "".join(rows)))


def _between(lines: Sequence[str], rules: Sequence[str]) -> list[str]:
    """The lines that are no rules. Where rules part the rows, blank lines that only give a row its height go too."""
    known = set(rules)
    bands = [list(band) for is_rule, band in groupby(lines, lambda line: line.strip() in known) if not is_rule]
    if sum(bool("".join(band).strip()) for band in bands) > 2:
        bands = [[line for line in band if line.strip(" |")] or [max(band, key=len)] for band in bands]
    return [line for band in bands for line in band]


def _cells(lines: Sequence[str], rules: Sequence[str]) -> Iterator[Sequence[Rows]]:
    if any("|" in line for line in lines):
        yield from _split_at_bars([line for line in lines if line.strip()], rules)
    else:
        yield from _split_at_spaces(lines or [""], is_drawn=bool(rules))


def _split_at_bars(lines: Sequence[str], rules: Sequence[str]) -> Iterator[Sequence[Rows]]:
    cells = [[cell.strip() for cell in line.split("|")] for line in lines]
    if any(row[0] or row[-1] for row in cells):
        yield [cells]
        return
    # The outer bars are a frame, or else the outer columns are empty.
    inside = [line.strip()[1:-1] for line in lines]
    if not any("|" in line for line in inside):
        if all(re.fullmatch("( .)+ ", line) for line in inside):
            yield [[line[1::2] for line in inside]]
        yield from _split_at_spaces(inside, is_drawn=True)
        return
    framed = [row[1:-1] for row in cells]
    corners = [rule[0] in "+|" for rule in rules if "+" in rule or "|" in rule]
    if any(corners) or all(line.startswith("|") for line in lines):
        yield from ([framed], [cells])
    elif corners or all(line.endswith(" ") for line in lines):
        yield from ([cells], [framed])
    else:
        yield [framed, cells]


def _split_at_spaces(lines: Sequence[str], is_drawn: bool) -> Iterator[Sequence[Rows]]:
    """A space is an empty cell, unless empty cells are shown otherwise and the spaces only pad."""
    literal = _without_blank_ends(lines)
    words = [line.split() for line in lines if line.strip()] or [[]]
    is_spaced = all(_WORD.fullmatch(word) for row in words for word in row)
    if _SHOWN_EMPTY.search("".join(lines)):
        rows = [line.split() for line in "\n".join(lines).strip().split("\n")]
        if all(len(row) <= 1 for row in rows):
            yield [["".join(row) for row in rows]]
        elif is_spaced:
            yield [rows]
    elif is_spaced and _are_evenly_spaced(literal):
        yield [words] if is_drawn else [words, literal]
    if not is_drawn:
        yield [literal]
    if not "".join(line[1::2] for line in literal).strip():
        yield [[line[::2] for line in literal]]
    if is_drawn:
        yield [literal]
    if is_spaced:
        yield [words]


def _are_evenly_spaced(lines: Sequence[str]) -> bool:
    shapes = {re.sub(r"\S", "#", line) for line in lines}
    return len(shapes) == 1 and bool(re.fullmatch(r" *#( +)#(\1#)+ *", shapes.pop()))


def _without_blank_ends(lines: Sequence[str]) -> Sequence[str]:
    """Drops blank lines around the board. A line of spaces as wide as the board is a row of empty cells."""
    width = next((len(line) for line in lines if line.strip(" ")), max(map(len, lines)))
    kept = [index for index, line in enumerate(lines) if line.strip(" ") or len(line) == width]
    return lines[kept[0] : kept[-1] + 1]
