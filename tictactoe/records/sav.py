"""Yixin's `.sav`: a line each for the rows, the columns and the number of moves, then a move a line.

A move is its row and then its column, from 0 at the top left, as Yixin-Board writes them. No rule is stored.
"""

import re

from tictactoe.errors import InvalidRecord, quoted
from tictactoe.records.record import Entry, ImportOptions, Passage, Transcript
from tictactoe.rules.moves import WantedMove

_MOVE = re.compile(r"([0-9]{1,9})(?: ?[,;] ?| )([0-9]{1,9})[,;]*")
_GAP = r"[^\S\n]*+"
_LINE_END = rf"[,;]*+{_GAP}\n\s*+"
# The first move tells it from Connect Four's columns, one to a line.
OPENING = re.compile(
    rf"^{_GAP}(?:[0-9]{{1,9}}{_LINE_END}){{2}}(?:0\s*+\Z|[0-9]{{1,9}}{_LINE_END}[0-9]++(?:[,;]|[^\S\n])++[0-9])",
    re.MULTILINE,
)


def games_in(text: str) -> list[Passage]:
    return Passage.each(text, [found.start() for found in OPENING.finditer(text)])


def read(game: Passage, options: ImportOptions) -> Transcript:
    lines = game.lines()
    rows, columns, count = (int(line.rstrip(",;")) for _, line in lines[:3])
    entries = []
    for number, line in lines[3:]:
        if not (move := _MOVE.fullmatch(line)):
            raise InvalidRecord(f"Line {number}: {quoted(line)} is no move. In a .sav, a move is a row and a column.")
        entries.append(Entry(WantedMove(row=int(move[1]), column=int(move[2])), f"{quoted(line)}, line {number}"))
    if len(entries) != count:
        raise InvalidRecord(f"Line {lines[2][0]} announces {count} moves, but the .sav has {len(entries)}.")
    return Transcript(options.grid((rows, columns)), entries)
