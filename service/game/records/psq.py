"""The format of Piskvork and Gomocup. Its names and result follow the pairing, not the colours, so neither is read."""

import re
from collections.abc import Sequence

from service.game.errors import InvalidRecord, quoted
from service.game.game import Game
from service.game.moves import WantedMove
from service.game.records.record import (
    COLOURS,
    Entry,
    GameRecord,
    ImportOptions,
    line_at,
    numbered_lines,
    played_out,
)
from service.game.records.rules import RULE_NAMES, variant_in

OPENING = re.compile(r"^[^\w\n]*+piskvorky?[^\w\n]*+(\d{1,9}) ?[x×] ?(\d{1,9})", re.IGNORECASE | re.MULTILINE)

_NUMBERS = re.compile(r"(?:\d{1,3}[.)] ?)?(-?\d{1,9}(?:(?: ?[,;] ?| )-?\d{1,12})+)[,; ]*")
_LEAGUE = re.compile(r"\d[,; ]+([^\W\d][^,;]{2,})[,;]*")
_LONGEST_TRAILER = 6
"""Two names, a code and a result, with room to spare. Any more lines are likely moves in some other form."""
_BROKEN_MOVE = re.compile(r"[1-9]\d*$|\d+ ?[,;]|.*[,;] ?-?\d")


def read(text: str, options: ImportOptions) -> GameRecord:
    header = options.chosen(list(OPENING.finditer(text)))
    following = OPENING.search(text, header.end())
    game = text[header.start() : following.start() if following else None].replace('"', "")
    _, *lines = ((n, line) for n, line in numbered_lines(game, line_at(text, header.start())) if line.strip(",; "))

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
    grid = options.grid((int(header[2]), int(header[1])), None if options.variant else _variant(trailer))
    return played_out(grid, entries, None, options)


def write(game: Game) -> str:
    grid, winner = game.setup.grid, game.standing.winner
    places = (grid.row_and_column(move.cell) for move in game.history.played)
    lines = [
        f"Piskvorky {grid.columns}x{grid.rows}, 11:11, 0",
        *(f"{column + 1},{row + 1},0" for row, column in places),
        # The format cannot quote, so a name is kept from looking like any other line.
        *(f"{colour}: {re.sub('[,;]', ' ', p.label)}" for colour, p in zip(COLOURS, game.players, strict=True)),
        "-1",
        f"{0 if winner is None else winner + 1},{RULE_NAMES[grid.variant]}",
    ]
    return "".join(f"{line}\r\n" for line in lines)


def _numbers(line: str) -> list[int]:
    found = _NUMBERS.fullmatch(line)
    return [int(number) for number in re.findall(r"-?\d+", found[1])] if found else []


def _is_broken_move(line: str) -> bool:
    return bool(_BROKEN_MOVE.match(line)) and not _LEAGUE.fullmatch(line)


def _variant(trailer: Sequence[tuple[int, str]]) -> str | None:
    for number, line in reversed(trailer):
        if league := _LEAGUE.fullmatch(line):
            if league[1].lower().startswith("caro"):
                raise InvalidRecord(f"Line {number}: caro is not played here. Give a variant to read the game under.")
            return variant_in(league[1])
    return None
