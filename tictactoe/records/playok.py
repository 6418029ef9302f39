"""The text of PlayOK, once kurnik: tags, then numbered pairs of turns.

The tags and the result name seats, not colours: the first turn of each pair is `Black`'s, whatever colour that seat
comes to play. A turn is a stone, the colour that the seat chose, or `--` for neither.
"""

import re
from collections.abc import Mapping

from tictactoe.errors import InvalidRecord, excerpt, quoted
from tictactoe.records.move_list import Lines, moves_and_result
from tictactoe.records.occasion import occasion_of
from tictactoe.records.record import Entry, ImportOptions, Passage, Transcript, cut_names, players_of
from tictactoe.records.results import SCORE, forfeit, result_of
from tictactoe.rules.marks import folded
from tictactoe.rules.moves import CELL_NAME, WantedMove
from tictactoe.rules.standing import Ending
from tictactoe.rules.swap2 import Choice, Opening, stone_count

_COLOURS = ("black", "white")
_READ = (*_COLOURS, "result", "gametype", "date", "event")
_NO_STONE = "--|[–—]"  # word processors make a dash of the two hyphens
_TAG = re.compile(r'\[ *+(\w++)\s++["“]([^"”\n]{0,200}+)["”] *+\]')
_TAGS = re.compile(rf"(?:{_TAG.pattern}\s*+)+")
_UNTAGGED = rf"\b1\.\s*+{CELL_NAME}\s++(?:--\s++2\.|{CELL_NAME}\s++2\.\s*+{CELL_NAME}\s++(?:black|white)\b)"
OPENING = re.compile(rf'\[ *+(?:black|white|gametype)\s++["“][^"”\n]{{0,200}}+["”] *+\]|{_UNTAGGED}', re.IGNORECASE)

_WORD = re.compile(
    rf"(?P<result>{SCORE})(?!\S)|(?P<count>[0-9]++)\.|(?P<turn>{CELL_NAME}|black|white|{_NO_STONE})(?!\S)|\S+"
)
_FIFTH = 4


def games_in(text: str) -> list[Passage]:
    starts = [found.start() for found in _TAGS.finditer(text)]
    return Passage.each(text, starts or [found.start() for found in OPENING.finditer(text)])


def read(game: Passage, options: ImportOptions) -> Transcript:
    block = _TAGS.match(game.file, game.start)
    written = _TAG.findall(block[0] if block else "")
    tags = {name.lower(): value.strip() for name, value in written}
    body = game._replace(start=block.end(), line=game.line + block[0].count("\n")) if block else game
    lines = [(number, folded(line.partition("#")[0]).strip("` ")) for number, line in body.lines()]
    lines = [(number, line) for number, line in lines if line]
    is_playok = "gametype" in tags or bool(re.search("playok|kurnik", tags.get("site", "").lower()))

    black_seat, opening = 0, list[str]()
    if any(re.search(r"(?<!\S)(?:black|white|--)(?!\S)", line) for _, line in lines):
        turns, result = _turns(lines)
        entries = [
            Entry(WantedMove(at=turn), f"'{turn}', line {number}") for number, turn in turns if turn[-1].isdigit()
        ]
        if chosen := [(index, turn) for index, (_, turn) in enumerate(turns) if turn in _COLOURS]:
            index, colour = chosen[-1]
            black_seat = (index + _COLOURS.index(colour)) % 2
            opening = _swap2(sum(turn[-1].isdigit() for _, turn in turns[:index]), black_seat)
        is_renju = len(turns) > 1 and bool(re.fullmatch(_NO_STONE, turns[1][1]))
        grid = options.grid(_sides(tags), "renju" if is_renju else "exact")
        entries = _without_offers(entries) if is_renju else entries
    else:
        grid = options.grid(_sides(tags), "exact" if is_playok else None)
        entries, result = moves_and_result(lines, grid)

    result = _agreed(result, tags.get("result") or "*")
    if black_seat and result and result.winner is not None:
        result = forfeit(result.winner)
    names = [tags.get(_COLOURS[seat], "") for seat in (black_seat, 1 - black_seat)]
    players = players_of(["" if name == "?" else name for name in names])
    occasion = occasion_of(("Date", tags.get("date", "")), ("Event", tags.get("event", "").strip("?")))
    dropped = cut_names(names) | {excerpt(name) for name, _ in written if name.lower() not in _READ}
    if "#" in body.text:
        dropped.add("comments")
    return Transcript(grid, entries, result, players, opening=opening, occasion=occasion, dropped=dropped)


def _swap2(stones: int, black_seat: int) -> list[str]:
    """The opening in which a colour is chosen after so many stones, if that is swap2."""
    for added in ((), (Choice.ADD_TWO,)):
        if stones == stone_count(added):
            return [Opening.SWAP2, *added, Choice.SWAP if black_seat else Choice.STAY]
    return []


def _turns(lines: Lines) -> tuple[list[tuple[int, str]], Ending | None]:
    """Each with its line; and the result. The pairs' numbers are checked, since a lost turn would change the seats."""
    turns: list[tuple[int, str]] = []
    score = None
    for number, line in lines:
        for word in _WORD.finditer(line):
            where = f"Line {number}: {quoted(word[0])}"
            if score:
                raise InvalidRecord(f"{where} comes after the result.")
            if word["turn"]:
                turns.append((number, word["turn"]))
            elif word["result"]:
                score = word["result"]
            elif not word["count"]:
                raise InvalidRecord(f"{where} is no turn, which is a cell such as h8, black, white or --.")
            elif len(turns) % 2 or word["count"] != str(len(turns) // 2 + 1):
                raise InvalidRecord(f"{where} is out of place after {len(turns)} turns: each number has two.")
    return turns, result_of(score or "*")


def _without_offers(stones: list[Entry]) -> list[Entry]:
    """Renju's fifth move is written three times: two are offered, and the chosen one is repeated."""
    offers, rest = stones[_FIFTH : _FIFTH + 2], stones[_FIFTH + 2 :]
    if rest and rest[0].wanted not in [offer.wanted for offer in offers]:
        raise InvalidRecord(f"Move 5 ({rest[0].source}) is neither of the two that were offered.")
    return stones[:_FIFTH] + rest


def _sides(tags: Mapping[str, str]) -> tuple[int, int] | None:
    found = re.match(r"[0-9]+ ?, ?([0-9]{1,9})\b", tags.get("gametype", ""))
    return (int(found[1]), int(found[1])) if found else None


def _agreed(result: Ending | None, tag: str) -> Ending | None:
    if not re.fullmatch(rf"{SCORE}|\?", tag):
        raise InvalidRecord(f"The Result is {quoted(tag)}, which is none of 1-0, 0-1, 1/2-1/2 and *.")
    tagged = None if tag == "?" else result_of(tag)
    if result and tagged and result != tagged:
        raise InvalidRecord(f"The Result is {tag}, but the moves end in another.")
    return result or tagged
