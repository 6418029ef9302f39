"""A list of moves: names such as `h8`, or under gravity the columns from 1, with or without move numbers."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import dropwhile, islice
from operator import attrgetter

from tictactoe.errors import InvalidRecord, quoted
from tictactoe.records import header
from tictactoe.records.notes import Line
from tictactoe.records.record import (
    MOST_GAMES,
    Entry,
    GameRecord,
    ImportOptions,
    Transcript,
    numbered_lines,
    require_short,
)
from tictactoe.records.results import SCORE, result_of
from tictactoe.rules.grid import MAX_CELLS, Grid
from tictactoe.rules.marks import folded
from tictactoe.rules.moves import CELL_NAME, WantedMove
from tictactoe.rules.standing import Ending
from tictactoe.rules.variants import VARIANTS

Lines = Sequence[tuple[int, str]]

_RESULT = rf"(?<![^\s,;\"'])(?:{SCORE}|(?<= )1[/⁄]2)(?![^\s,;.\"'])"
_LAST_RESULT = re.compile(rf"({_RESULT})[,;.\"' ]*+$")
# A solver's score is no move. One that could be a column counts as a score only after columns that are run together.
_SIGNED_SCORE = re.compile(r"[^-–]*[ ,;\"]([-–−+][0-9]{1,3}|0)[,;\" ]*+")
_POSITION = re.compile(rf"\"?([0-9]++)[ ,;|\"]++([-–−+]?[0-9]{{1,3}}|{SCORE})[,;\" ]*+")
_TOKEN = re.compile(
    rf"(?P<name>{CELL_NAME})|(?P<result>{_RESULT})|(?P<count>[0-9]++) ?[.):]+|(?P<digits>[0-9]+)"
    r"|[-\s,;.!?|/\[\]\"'`–、]+|(?P<stray>[^\s,;]+)"
)
_WORD = re.compile(r"[^\W\d_]{3}|[^\W\x00-\x7f]")
_DATE = re.compile(r"\d{4}([-./])\d\d\1\d\d|\d\d?([-./])\d\d?\2\d{4}")
_LONE_NAMES = re.compile(rf"\b(?:{CELL_NAME})+\b")
_MOVES_A_LINE = 20
_LONGEST_BARE_LIST = 20 * MAX_CELLS


def games_in(text: str) -> list[Lines]:
    """One game, unless each line is a Connect Four position with its score, as in Pascal Pons's test sets."""
    lines = list(islice(numbered_lines(text), MOST_GAMES + 1))
    positions = []
    for number, line in _body(lines):
        if not (found := _POSITION.fullmatch(line)):
            return [lines]
        positions.append((number, found[1], found[2]))
    if len(positions) < 2 or not any(len(score) < len(moves) or not score.isdigit() for _, moves, score in positions):
        return [lines]
    return [[(number, f"{moves} {score if re.fullmatch(SCORE, score) else '*'}")] for number, moves, score in positions]


def read(lines: Lines, options: ImportOptions) -> Transcript:
    require_short("".join(line for _, line in lines))
    facts = header.facts_in(lines)
    grid = header.grid_of(facts, options)
    if not (body := list(_body(lines))) and not facts:
        raise InvalidRecord("The file has no moves: it is not SGF, psq, PlayOK, .rif, .sav, or a list such as h8 i9.")
    entries, result = moves_and_result(body, grid)
    has_title = len(body) < len(list(_uncommented(lines)))
    notes, dropped = partial(_comments, lines, entries), {"title"} if has_title else set()
    return header.completed(Transcript(grid, entries, result, notes=notes, dropped=dropped), facts)


def moves_in(text: str, grid: Grid) -> list[WantedMove]:
    """For text that holds moves and nothing else, but for a result or a score, which is passed over."""
    if len(text) > _LONGEST_BARE_LIST:
        raise InvalidRecord(f"It has over {_LONGEST_BARE_LIST} characters, which no game needs.")
    text = "\n".join(text.removeprefix("\ufeff").splitlines())
    if len(games := games_in(text)) > 1:
        raise InvalidRecord(f"It has {len(games)} positions, each with its score: send one.", reason="several_games")
    entries, _ = moves_and_result(list(_uncommented(games[0])), grid)
    return [entry.wanted for entry in entries]


def moves_and_result(lines: Lines, grid: Grid) -> tuple[list[Entry], Ending | None]:
    """For folded lines without comments."""
    if not lines:
        return [], None
    *others, (number, last) = lines
    result = None
    if found := _LAST_RESULT.search(last):
        last, result = last[: found.start()], result_of(found[1])
    elif VARIANTS[grid.variant].marks_drop:
        last = _without_score(last, grid)
    return list(_entries([*others, (number, last)], grid)), result


def write(game: GameRecord) -> str:
    names = [game.grid.name_of(cell) for cell in game.cells]
    return "".join(" ".join(names[at : at + _MOVES_A_LINE]) + "\n" for at in range(0, len(names), _MOVES_A_LINE))


def write_with_header(game: GameRecord) -> str:
    return f"{header.line_of(header.facts_of(game))}\n{write(game)}"


def _comments(lines: Lines, entries: Sequence[Entry], game: GameRecord) -> tuple[list[Line], set[str]]:
    """Each is on the position after the moves that stand before it."""
    comments = [
        Line(game.cells[: bisect(entries, number, key=attrgetter("line"))], comment.strip())
        for number, line in lines
        if (comment := line.partition("#")[2]) and not header.LINE.match(line)
    ]
    return comments, set()


def _uncommented(lines: Lines) -> Iterator[tuple[int, str]]:
    return ((number, kept) for number, line in lines if (kept := folded(line.partition("#")[0]).strip()))


def _body(lines: Lines) -> Iterator[tuple[int, str]]:
    return dropwhile(lambda line: _is_title(line[1]), _uncommented(lines))


def _is_title(line: str) -> bool:
    """A line that is mostly moves is never one, so that a slip in it is reported and not skipped."""
    if not re.search("[0-9]", line):
        return not re.fullmatch("[a-z]{1,2}", line)
    return bool(_WORD.search(line) or _DATE.match(line)) and 2 * len(_LONE_NAMES.findall(line)) < len(line.split())


def _without_score(line: str, grid: Grid) -> str:
    if found := _SIGNED_SCORE.fullmatch(line):
        return line[: found.start(1)]
    if (found := _POSITION.fullmatch(line)) and found[2].isdigit():
        moves, score = found.groups()
        # No score is over the number of one player's moves.
        if grid.columns <= 9 and len(score) < len(moves) and 2 * int(score) <= grid.cell_count:
            return moves
    return line


def _entries(lines: Lines, grid: Grid) -> Iterator[Entry]:
    has_names = any(re.search(CELL_NAME, line) for _, line in lines)
    played = 0
    for number, line in lines:
        for token in _TOKEN.finditer(line):
            where = f"Line {number}: {quoted(token[0])}"
            if token["result"]:
                raise InvalidRecord(
                    f"{where} is a result, but more follows it: send one game at a time.", reason="several_games"
                )
            if token["stray"]:
                raise InvalidRecord(f"{where} is no move. Move {played + 1} should be a cell such as h8.")
            if count := token["count"] or (has_names and token["digits"]):
                if count.lstrip("0") not in (str(played + 1), str(played // 2 + 1)):
                    raise InvalidRecord(f"{where} is neither a move nor the number of move {played + 1}.")
                continue
            moves = [(token["name"], WantedMove(at=token["name"]))] if token["name"] else []
            if token["digits"]:
                moves = [
                    (text, WantedMove(column=int(text) - 1, first_column=1))
                    for text in _columns(token["digits"], grid, where)
                ]
            yield from (Entry(move, f"'{text}', line {number}", number) for text, move in moves)
            played += len(moves)
            if played > MAX_CELLS + 1:
                raise InvalidRecord(f"Line {number}: there are more moves than the largest board has cells.")


def _columns(digits: str, grid: Grid, where: str) -> list[str]:
    """From 1. They can be run together only where none has two digits."""
    allowed = [str(column) for column in range(1, grid.columns + 1)]
    columns = list(digits[: MAX_CELLS + 2]) if grid.columns <= 9 else [digits]
    if not VARIANTS[grid.variant].marks_drop:
        raise InvalidRecord(
            f"{where} is no cell such as h8. For columns alone, the variant must be gravity.",
            "variant",
            reason="columns_alone",
        )
    if not set(columns).issubset(allowed):
        apart = "" if grid.columns <= 9 else ", set apart by spaces"
        raise InvalidRecord(f"{where} is not columns from 1 to {grid.columns}{apart}.")
    return columns
