"""A board as programs print it: a NumPy array, nested lists, or cells with commas between them."""

import re

_CELL = re.compile(r"'([^']*)'|\"([^\"]*)\"|([^\s,]+)")
_ROW = re.compile(r"\[([^\[\]]*+)\]")
_AROUND_ROWS = re.compile(r"(?:[\s,\[\]()]|(?:np\.)?array|tensor|dtype=[^\s)]++|shape=\([\d, ]*+\))*+")


def printed_rows(text: str) -> list[list[str]] | None:
    """For folded text. None if it is no such thing."""
    if (rows := _ROW.findall(text)) and _AROUND_ROWS.fullmatch(_ROW.sub("", text)):
        return [[_plain("".join(cell)) for cell in _CELL.findall(row)] for row in rows]
    lines = [line for line in text.splitlines() if line.strip(" ")]
    for separator in ",;\t":
        if lines and all(separator in line for line in lines):
            return [[_plain(cell.strip(" \"'")) for cell in line.split(separator)] for line in lines]
    return None


def _plain(cell: str) -> str:
    return "" if cell in ("none", "null") else re.sub(r"(?<=[0-9])\.0*$", "", cell)
