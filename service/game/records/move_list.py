"""A list of moves: names such as `h8`, or under gravity the columns from 1, with or without move numbers."""

import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile

from service.game.errors import InvalidRecord, quoted
from service.game.game import Game
from service.game.grid import MAX_CELLS, Grid
from service.game.marks import folded
from service.game.moves import CELL_NAME, WantedMove
from service.game.records.record import DRAW, Entry, GameRecord, ImportOptions, forfeit, numbered_lines, played_out
from service.game.variants import VARIANTS

_RESULTS = {"1-0": forfeit(1), "0-1": forfeit(0), "1/2-1/2": DRAW, "1⁄2-1⁄2": DRAW, "*": None}
_TOKEN = re.compile(
    rf"(?P<name>{CELL_NAME})|(?P<count>[0-9]+) ?[.):]+|(?P<digits>[0-9]+)|[-\s,;.!?|/\[\]\"'`–、]+|(?P<stray>[^\s,;]+)"
)
_WORD = re.compile(r"[^\W\d_]{3}|[^\W\x00-\x7f]")
_DATE = re.compile(r"\d{4}([-./])\d\d\1\d\d|\d\d?([-./])\d\d?\2\d{4}")
_LONE_NAMES = re.compile(rf"\b(?:{CELL_NAME})+\b")
_MOVES_A_LINE = 20
_LONGEST_BARE_LIST = 20 * MAX_CELLS


def read(text: str, options: ImportOptions) -> GameRecord:
    options.chosen([text])
    grid = options.grid(None)
    lines = [(number, folded(line)) for number, line in numbered_lines(text)]
    if not (lines := list(dropwhile(lambda line: _is_title(line[1]), lines))):
        raise InvalidRecord("The file has no moves: it is not SGF, psq, or a list such as h8 i9 h7.")
    result = None
    number, last_line = lines[-1]
    before, _, last_word = last_line.rpartition(" ")
    if last_word in _RESULTS and re.search(CELL_NAME, before + lines[0][1]):
        result, lines[-1] = _RESULTS[last_word], (number, before)
    return played_out(grid, list(_entries(lines, grid)), result, options)


def moves_in(text: str, grid: Grid) -> list[WantedMove]:
    """For text that holds moves and nothing else."""
    if len(text) > _LONGEST_BARE_LIST:
        raise InvalidRecord(f"It has over {_LONGEST_BARE_LIST} characters, which no game needs.")
    lines = list(numbered_lines(folded(text.removeprefix("\ufeff"))))
    return [entry.wanted for entry in _entries(lines, grid)]


def write(game: Game) -> str:
    names = [game.setup.grid.name_of(move.cell) for move in game.history.played]
    return "".join(" ".join(names[at : at + _MOVES_A_LINE]) + "\n" for at in range(0, len(names), _MOVES_A_LINE))


def _is_title(line: str) -> bool:
    """A line that is mostly moves is never one, so that a slip in it is reported and not skipped."""
    if line.startswith("#") or not re.search("[0-9]", line):
        return not re.fullmatch("[a-z]{1,2}", line)
    return bool(_WORD.search(line) or _DATE.match(line)) and 2 * len(_LONE_NAMES.findall(line)) < len(line.split())


def _entries(lines: Sequence[tuple[int, str]], grid: Grid) -> Iterator[Entry]:
    lines = [(number, line.partition("#")[0]) for number, line in lines]
    has_names = any(re.search(CELL_NAME, line) for _, line in lines)
    played = 0
    for number, line in lines:
        for token in _TOKEN.finditer(line):
            where = f"Line {number}: {quoted(token[0])}"
            if token["stray"]:
                raise InvalidRecord(f"{where} is no move. Move {played + 1} should be a cell such as h8.")
            if count := token["count"] or (has_names and token["digits"]):
                if count.lstrip("0") not in (str(played + 1), str(played // 2 + 1)):
                    raise InvalidRecord(f"{where} is neither a move nor the number of move {played + 1}.")
                continue
            moves = [(token["name"], WantedMove(at=token["name"]))] if token["name"] else []
            if token["digits"]:
                moves = [(text, WantedMove(column=int(text) - 1)) for text in _columns(token["digits"], grid, where)]
            yield from (Entry(move, f"'{text}', line {number}") for text, move in moves)
            played += len(moves)
            if played > MAX_CELLS + 1:
                raise InvalidRecord(f"Line {number}: there are more moves than the largest board has cells.")


def _columns(digits: str, grid: Grid, where: str) -> list[str]:
    """From 1. They can be run together only where none has two digits."""
    allowed = [str(column) for column in range(1, grid.columns + 1)]
    columns = list(digits) if grid.columns <= 9 else [digits]
    if not VARIANTS[grid.variant].marks_drop:
        raise InvalidRecord(f"{where} is no cell such as h8. For columns alone, the variant must be gravity.")
    if not set(columns).issubset(allowed):
        apart = "" if grid.columns <= 9 else ", set apart by spaces"
        raise InvalidRecord(f"{where} is not columns from 1 to {grid.columns}{apart}.")
    return columns
