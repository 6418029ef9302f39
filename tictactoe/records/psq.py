"""The format of Piskvork and Gomocup.

A tournament's names and result follow the pairing, not the colours, so neither is read.
"""

import re
from collections.abc import Sequence

from tictactoe.errors import InvalidRecord, quoted
from tictactoe.records import header
from tictactoe.records.record import Entry, GameRecord, ImportOptions, Passage, Transcript, cut_names, players_of
from tictactoe.records.rules import RULE_NAMES, variant_in
from tictactoe.rules import variants
from tictactoe.rules.moves import WantedMove

OPENING = re.compile(r"^[^\w\n]*+piskvorky?[^\w\n]*+(\d{1,9}) ?[x×] ?(\d{1,9})", re.IGNORECASE | re.MULTILINE)

_NUMBERS = re.compile(r"(?:\d{1,3}[.)] ?)?(-?\d{1,9}(?:(?: ?[,;] ?| )-?\d{1,12})+)[,; ]*")
_LEAGUE = re.compile(r"\d[,; ]+([^\W\d][^,;]{2,})[,;]*")
_LONGEST_TRAILER = 6
"""Two names, a code and a result, with room to spare. Any more lines are likely moves in some other form."""
_BROKEN_MOVE = re.compile(r"[1-9]\d*$|\d+ ?[,;]|.*[,;] ?-?\d")
_PERSON = "homo-"
"""Piskvork takes any other name for a program to load."""


def games_in(text: str) -> list[Passage]:
    return Passage.each(text, [found.start() for found in OPENING.finditer(text)])


def read(game: Passage, options: ImportOptions) -> Transcript:
    size = OPENING.match(game.text)
    assert size
    _, *written = game.lines()
    people = [line[len(_PERSON) :] for _, line in written if line.lower().startswith(_PERSON)]
    unquoted = ((n, line.replace('"', "")) for n, line in written if not line.lower().startswith(("#", _PERSON)))
    lines = [(number, line.strip()) for number, line in unquoted if line.strip(",; ")]

    entries: list[Entry] = []
    rows = [_numbers(line) for _, line in lines]
    for (number, line), numbers in zip(lines, rows, strict=True):
        # A last line that lacks the time, where the first has it, has been cut short.
        if not numbers or len(numbers) < min(len(rows[0]), 3):
            break
        entries.append(Entry(WantedMove(row=numbers[1] - 1, column=numbers[0] - 1), f"{quoted(line)}, line {number}"))
    trailer = lines[len(entries) :]
    if trailer and (len(trailer) > _LONGEST_TRAILER or any(rows[len(entries) :]) or _is_broken_move(trailer[0][1])):
        number, line = trailer[0]
        raise InvalidRecord(f"Line {number}: {quoted(line)} is no move. A move is column,row,milliseconds.")
    facts = header.facts_in(written)
    variant = None if options.overrides_variant else _variant(trailer)
    grid = header.grid_of(facts, options, (int(size[2]), int(size[1])), variant)
    names = [_plain(name) for name in people] if len(people) == 2 else ["", ""]
    dropped = cut_names(names)
    if any(any(numbers[2:]) for numbers in rows[: len(entries)]):
        dropped.add("times")
    if any(re.search(r"[^\W\d]", line) and not _LEAGUE.fullmatch(line) for _, line in trailer):
        dropped.add("programs' names")
    return header.completed(Transcript(grid, entries, players=players_of(names), dropped=dropped), facts)


def write(game: GameRecord) -> str:
    grid, winner = game.grid, game.standing.winner
    places = (grid.row_and_column(cell) for cell in game.cells)
    names = [_plain(player.name or "") for player in game.players]
    lines = [
        f"Piskvorky {grid.columns}x{grid.rows}, 0:0, 0",
        *(f"{column + 1},{row + 1},0" for row, column in places),
        *(f"{_PERSON}{name or number}" for number, name in enumerate(names, start=1)),
        "-1",
        f"{0 if winner is None else winner + 1},{RULE_NAMES[grid.variant]}",
    ]
    # What the format has no place for goes last: Piskvork reads no further than the names.
    facts = header.facts_of(game)
    is_usual = grid == variants.named(grid.variant).grid(grid.rows, grid.columns)
    if facts.keys() - {*header.BOARD, "names"} or facts.get("names", names) != names or not is_usual:
        lines.append(header.line_of(facts))
    return "".join(f"{line}\r\n" for line in lines)


def _plain(name: str) -> str:
    """Without separators, or what could be SGF's `CA`. A number is no name: Piskvork numbers its people."""
    plain = " ".join(re.sub(r"[\[,;]", " ", name).split())
    return "" if plain.isdigit() else plain


def _numbers(line: str) -> list[int]:
    found = _NUMBERS.fullmatch(line)
    return [int(number) for number in re.findall(r"-?\d+", found[1])] if found else []


def _is_broken_move(line: str) -> bool:
    return bool(_BROKEN_MOVE.match(line)) and not _LEAGUE.fullmatch(line)


def _variant(trailer: Sequence[tuple[int, str]]) -> str | None:
    for number, line in reversed(trailer):
        if league := _LEAGUE.fullmatch(line):
            return variant_in(league[1], f"Line {number}: the league")
    return None
