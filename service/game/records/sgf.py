"""What the properties of an SGF game mean for five in a row. Black is the first player."""

import codecs
import encodings
import re
from collections.abc import Iterator, Sequence
from encodings.aliases import aliases
from itertools import chain, islice, zip_longest
from string import ascii_lowercase

from service.game import variants
from service.game.errors import InvalidRecord, InvalidRequest, quoted
from service.game.game import Game
from service.game.grid import MAX_CELLS, Grid
from service.game.marks import DEFAULT_MARKS, LONGEST_NAME, checked_marks, checked_name
from service.game.moves import WantedMove
from service.game.records.record import (
    COLOURS,
    DRAW,
    Entry,
    GameRecord,
    ImportOptions,
    forfeit,
    played_out,
)
from service.game.records.rules import RULE_NAMES, variant_in, variant_of_rule
from service.game.records.sgf_tree import LONGEST_VALUE, OPENING, Node, games_in, main_line, sgf_grammar
from service.game.setup import Kind, WantedPlayer
from service.game.standing import EndDetail, Ending, EndReason, Standing, Status

__all__ = ["OPENING", "declared_encoding", "read", "write"]

_SIDES = ("B", "W")
_FORFEITS = {"R": EndReason.RESIGNATION, "T": EndReason.TIMEOUT}
_ENCODING = re.compile(rb"(?<![A-Za-z])CA\s*\[\s*([\w.: -]{1,40})\]", re.IGNORECASE)
_LARGEST_WITH_TT_AS_PASS = 19


def declared_encoding(file: bytes) -> str | None:
    """It applies before parsing, since some encodings have a backslash or a bracket inside a character."""
    if file.startswith(codecs.BOM_UTF8) or not (found := _ENCODING.search(file)):
        return None
    name = encodings.normalize_encoding(found[1].decode().lower())
    # Python has codecs that are no character sets, and some of them take minutes over a large file.
    return name if name in aliases or name in aliases.values() else None


def read(text: str, options: ImportOptions) -> GameRecord:
    nodes = main_line(text, options.chosen(games_in(text)))
    facts = {name: values for node in reversed(nodes) for name, values in node.items()}
    win_length = _text(facts, "WINLENGTH").strip()
    if not re.fullmatch("[0-9]{0,9}", win_length):
        raise InvalidRecord(f"WINLENGTH is {quoted(win_length)}, which is no number.")
    variant = None if options.variant else _variant(_text(facts, "RU").strip())
    grid = options.grid(_sides(_text(facts, "SZ").strip()), variant, int(win_length) if win_length else None)
    record = played_out(grid, _entries(nodes, grid), _result(_text(facts, "RE").strip()), options)
    return record._replace(players=_players(facts))


def write(game: Game) -> str:
    grid = game.setup.grid
    size = str(grid.rows) if grid.rows == grid.columns else f"{grid.columns}:{grid.rows}"
    root = {"FF": ["4"], "GM": ["4"], "CA": ["UTF-8"], "SZ": [size], "RU": [RULE_NAMES[grid.variant]]}
    root |= {f"P{side}": [player.name] for side, player in zip(_SIDES, game.players, strict=True) if player.name}
    if game.status is Status.FINISHED:
        root["RE"] = [_result_text(game.standing)]
    # Private properties, for what SGF has none.
    if grid != variants.named(grid.variant).grid(grid.rows, grid.columns):
        root["WINLENGTH"] = [str(grid.win_length)]
    if game.marks != tuple(DEFAULT_MARKS[:2]):
        root |= {f"MARK{side}": [mark] for side, mark in zip(_SIDES, game.marks, strict=True)}
    places = (grid.row_and_column(move.cell) for move in game.history.played)
    moves = ({_SIDES[ply % 2]: [ascii_lowercase[x] + ascii_lowercase[y]]} for ply, (y, x) in enumerate(places))
    tree = sgf_grammar.Coarse_game_tree()
    tree.sequence = [
        {name: [sgf_grammar.escape_text(value.encode()) for value in values] for name, values in node.items()}
        for node in (root, *moves)
    ]
    return str(sgf_grammar.serialise_game_tree(tree).decode())


def _text(node: Node, name: str) -> str:
    value = node.get(name, [b""])[0]
    if len(value) > LONGEST_VALUE:
        raise InvalidRecord(f"The value of {name} is over {LONGEST_VALUE} bytes long.")
    try:
        return str(sgf_grammar.simpletext_value(value).decode())
    except UnicodeDecodeError:
        raise InvalidRecord(f"{name} is not in the file's encoding: save it as UTF-8, or name it in CA.") from None


def _sides(size: str) -> tuple[int, int] | None:
    if not size:
        return None
    if not (found := re.fullmatch(r"([0-9]{1,9})(?: *[:xX] *([0-9]{1,9}))?", size)):
        raise InvalidRecord(f"SZ is {quoted(size)}, which is neither a side nor columns:rows.")
    return int(found[2] or found[1]), int(found[1])


def _variant(rule: str) -> str | None:
    if rule.lower() in ("", "gomoku"):
        return None
    if variant := variant_of_rule(int(rule)) if re.fullmatch("[0-9]{1,9}", rule) else variant_in(rule):
        return variant
    raise InvalidRecord(f"RU is {quoted(rule)}, which is no rule played here: give a variant to read the game under.")


def _result(text: str) -> Ending | None:
    result = text.upper()
    if result in ("", "?", "VOID"):
        return None
    if result in ("0", "D", "DRAW", "JIGO"):
        return DRAW
    if not (found := re.match(r"([BW]) *(?:\+ *(.?)|$)", result)):
        raise InvalidRecord(f"RE is {quoted(text)}, which is no result such as B+, W+R, 0 or ?.")
    winner = _SIDES.index(found[1])
    return Ending(_FORFEITS[found[2]], 1 - winner, winner) if found[2] in _FORFEITS else forfeit(1 - winner)


def _result_text(standing: Standing) -> str:
    if standing.winner is None:
        return "0"
    letters = {reason: letter for letter, reason in _FORFEITS.items()}
    how = "F" if standing.end_detail is EndDetail.RULING else letters.get(standing.end_reason or EndReason.LINE, "")
    return f"{_SIDES[standing.winner]}+{how}"


def _players(facts: Node) -> tuple[WantedPlayer, ...]:
    try:
        marks = checked_marks([_text(facts, f"MARK{side}") or None for side in _SIDES], "marks")
        names = [checked_name(_text(facts, f"P{side}")[:LONGEST_NAME], "name") for side in _SIDES]
    except InvalidRequest as refusal:
        raise InvalidRecord(f"The record's players cannot be used. {refusal}") from None
    return tuple(WantedPlayer(Kind.HUMAN, mark, name) for mark, name in zip(marks, names, strict=True))


def _entries(nodes: Sequence[Node], grid: Grid) -> list[Entry]:
    first_move = next((index for index, node in enumerate(nodes) if node.keys() & _SIDES), len(nodes))
    if any("AE" in node for node in nodes) or any(node.keys() & {"AB", "AW"} for node in nodes[first_move + 1 :]):
        raise InvalidRecord("The record takes stones away (AE), or adds some after move 1 (AB, AW): no game does.")
    entries = _set_up(nodes)
    for node in nodes[first_move:]:
        for side, value in ((name, value) for name in node if name in _SIDES for value in node[name]):
            point, number = value.decode(errors="replace").strip(), len(entries) + 1
            source = quoted(f"{side}[{point}]")
            if side != _SIDES[len(entries) % 2]:
                raise InvalidRecord(
                    f"The colours do not alternate: move {number} ({source}) should be {COLOURS[len(entries) % 2]}'s."
                )
            if not point or (point.lower() == "tt" and max(grid.rows, grid.columns) <= _LARGEST_WITH_TT_AS_PASS):
                raise InvalidRecord(f"Move {number} ({source}) is a pass, which this game does not have.")
            column, row = _place(point, f"Move {number} ({source})")
            entries.append(Entry(WantedMove(row=row, column=column), source))
    return entries


def _set_up(nodes: Sequence[Node]) -> list[Entry]:
    """Stones that were put down without an order, as moves in turn."""
    black, white = (list(islice(_stones(nodes, f"A{side}"), MAX_CELLS)) for side in _SIDES)
    if len(black) - len(white) not in (0, 1):
        raise InvalidRecord(f"Taking turns cannot give the {len(black)} stones of AB and the {len(white)} of AW.")
    return [entry for entry in chain.from_iterable(zip_longest(black, white)) if entry]


def _stones(nodes: Sequence[Node], name: str) -> Iterator[Entry]:
    for value in (value.decode(errors="replace").strip() for node in nodes for value in node.get(name, ())):
        source = quoted(f"{name}[{value}]")
        corner, _, opposite = value.partition(":")
        columns, rows = zip(_place(corner, source), _place(opposite or corner, source), strict=True)
        for row in range(min(rows), max(rows) + 1):
            for column in range(min(columns), max(columns) + 1):
                yield Entry(WantedMove(row=row, column=column), source)


def _place(point: str, where: str) -> tuple[int, int]:
    """Its column and row."""
    if not re.fullmatch("[a-zA-Z]{2}", point):
        raise InvalidRecord(f"{where} is no point, which is two letters such as hh.")
    column, row = map(ascii_lowercase.index, point.lower())
    return column, row
