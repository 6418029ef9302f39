"""What the properties of an SGF game mean for five in a row. Black is the first player."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice, zip_longest
from string import ascii_lowercase
from typing import NamedTuple

from tictactoe.errors import InvalidRecord, quoted
from tictactoe.records import header
from tictactoe.records.opening import words_of
from tictactoe.records.record import COLOURS, Entry, GameRecord, ImportOptions, Transcript, players_of
from tictactoe.records.results import DRAW, forfeit
from tictactoe.records.rules import RULE_NAMES, says_nothing_of_lines, unknown_rule, variant_in, variant_of_rule
from tictactoe.records.sgf_tree import LONGEST_VALUE, OPENING, Node, Span, games_in, main_line, sgf_grammar
from tictactoe.rules import variants
from tictactoe.rules.grid import MAX_CELLS, Grid
from tictactoe.rules.marks import DEFAULT_MARKS
from tictactoe.rules.moves import WantedMove
from tictactoe.rules.standing import VOID, Ending, EndReason, Standing, Status

__all__ = ["OPENING", "games_in", "read", "write"]

_SIDES = ("B", "W")
_FORFEITS = {"R": EndReason.RESIGNATION, "T": EndReason.TIMEOUT}
_DRAW = "0|D|DRAW|JIGO|和棋|和局|平局|和"
_WIN = re.compile(
    r"(?:(?P<black>B(?:LACK)?|黑)|W(?:HITE)?|白) *(?:\+ *(?P<how>.*)|(?<=[黑白])(?:中[盘盤])?[胜勝]|(?<=[BW]))"
)
_HOW = re.compile(r"(R)(?:ES\w*)?\b|(T)(?:IME\w*)?\b")
_LARGEST_WITH_TT_AS_PASS = 19
_STANDARD = frozenset(
    re.findall(
        "[A-Z]+",
        "AB AE AN AP AR AW B BL BM BR BT C CA CP CR DD DM DO DT EV FF FG GB GC GM GN GW HA HO IT KM KO L LB LN M MA MN "
        "N OB ON OT OW PB PC PL PM PW RE RO RU SL SO SQ ST SZ TB TE TM TR TW UC US V VW W WL WR WT",
    )
)


class _Play(NamedTuple):
    entries: list[Entry]
    resigned: int | None
    """The colour that did."""
    has_swapped: bool
    """Whether the players changed colours."""
    are_letters_swapped: bool
    """Whether `B` and `W` went with the players when they did."""


def read(game: Span, options: ImportOptions) -> Transcript:
    nodes = main_line(game)
    facts = {name: values for node in reversed(nodes) for name, values in node.items()}
    win_length = _text(facts, "WINLENGTH").strip()
    if not re.fullmatch("[0-9]{0,9}", win_length):
        raise InvalidRecord(f"WINLENGTH is {quoted(win_length)}, which is no number.")
    variant = None if options.overrides_variant else _variant(_text(facts, "RU").strip())
    grid = options.grid(_sides(_text(facts, "SZ").strip()), variant, int(win_length) if win_length else None)
    play = _play(nodes, grid)
    result, doubt = _result(_text(facts, "RE").strip(), play.are_letters_swapped)
    if play.resigned is not None:
        if result and result.seat != play.resigned:
            raise InvalidRecord(f"{COLOURS[play.resigned]} resigns in the moves, but RE has another result.")
        result, doubt = Ending(EndReason.RESIGNATION, play.resigned, 1 - play.resigned), None
    if "ENDING" in facts:
        ending = header.ending_in(header.parsed(_text(facts, "ENDING")), _SIDES)
        # Unless RE has been edited since.
        result = ending if _result_text(ending.standing) == _text(facts, "RE") else result
    names = [_text(facts, f"P{side}") for side in (_SIDES[::-1] if play.has_swapped else _SIDES)]
    players = players_of(names, [_text(facts, f"MARK{side}") for side in _SIDES])
    opening = _text(facts, "SWAPOPENING")
    return Transcript(
        grid, play.entries, result, players, doubt, "OVERRULED" in facts, opening.split(",") if opening else ()
    )


def write(game: GameRecord) -> str:
    grid = game.grid
    size = str(grid.rows) if grid.rows == grid.columns else f"{grid.columns}:{grid.rows}"
    root = {"FF": ["4"], "GM": ["4"], "CA": ["UTF-8"], "SZ": [size], "RU": [RULE_NAMES[grid.variant]]}
    if game.played_on:
        root["DT"] = [game.played_on.isoformat()]
    root |= {f"P{side}": [player.name] for side, player in zip(_SIDES, game.players, strict=True) if player.name}
    if game.standing.status is Status.FINISHED:
        root["RE"] = [_result_text(game.standing)]
    # Private properties, for what SGF has none.
    if grid != variants.named(grid.variant).grid(grid.rows, grid.columns):
        root["WINLENGTH"] = [str(grid.win_length)]
    if game.marks != tuple(DEFAULT_MARKS[:2]):
        root |= {f"MARK{side}": [mark] for side, mark in zip(_SIDES, game.marks, strict=True)}
    if opening := words_of(game.opening, game.choices):
        root["SWAPOPENING"] = [",".join(opening)]
    if game.ending and game.ending != _result(root["RE"][0], False)[0]:
        root["ENDING"] = [header.line_of(header.facts_of_ending(game.ending, _SIDES))]
    if game.ending and game.position.is_over:
        root["OVERRULED"] = ["1"]
    places = (grid.row_and_column(cell) for cell in game.cells)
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
    return str(sgf_grammar.simpletext_value(value).decode())


def _sides(size: str) -> tuple[int, int] | None:
    if not size:
        return None
    if not (found := re.fullmatch(r"([0-9]{1,9})(?: *[:xX] *([0-9]{1,9}))?", size)):
        raise InvalidRecord(f"SZ is {quoted(size)}, which is neither a side nor columns:rows.")
    return int(found[2] or found[1]), int(found[1])


def _variant(rule: str) -> str | None:
    if re.fullmatch("[0-9]{1,9}", rule):
        variant = variant_of_rule(int(rule))
    elif not (variant := variant_in(rule, "RU")) and says_nothing_of_lines(rule):
        return None
    if variant is None:
        raise unknown_rule(rule, "RU")
    return variant


def _result(text: str, are_letters_swapped: bool) -> tuple[Ending | None, str | None]:
    """The result; or none, and why it is in doubt."""
    result = text.upper()
    if result in ("", "?"):
        return None, None
    if result == "VOID":
        return VOID, None
    if re.fullmatch(_DRAW, result):
        return DRAW, None
    if not (found := _WIN.fullmatch(result)):
        raise InvalidRecord(f"RE is {quoted(text)}, which is no result such as B+, W+R, 0 or ?.")
    how = found["how"] or ""
    if re.match(r"(?:D|DRAW\w*|JIGO|TIE|VOID|和.?)\b|[BW] *\+", how):
        return None, f"RE is {quoted(text)}, which is two results, and the board shows neither: keep one."
    loser = int(bool(found["black"]) != are_letters_swapped)
    if reason := _HOW.match(how):
        return Ending(_FORFEITS[reason[1] or reason[2]], loser, 1 - loser), None
    return forfeit(loser), None


def _result_text(standing: Standing) -> str:
    if standing.winner is None:
        return "0" if standing.end_reason is EndReason.DRAW else "Void"
    letters = {EndReason.FORFEIT: "F"} | {reason: letter for letter, reason in _FORFEITS.items()}
    how = letters.get(standing.end_reason or EndReason.LINE, "")
    return f"{_SIDES[standing.winner]}+{how}"


def _play(nodes: Sequence[Node], grid: Grid) -> _Play:
    first_move = next((index for index, node in enumerate(nodes) if node.keys() & _SIDES), len(nodes))
    if any("AE" in node for node in nodes) or any(node.keys() & {"AB", "AW"} for node in nodes[first_move + 1 :]):
        raise InvalidRecord("The record takes stones away (AE), or adds some after move 1 (AB, AW): no game does.")
    _require_no_private_stones(nodes)
    entries, resigned = _set_up(nodes), None
    has_swapped = are_letters_swapped = follows_swap = False
    for side, value in ((name, value) for node in nodes for name in node if name in _SIDES for value in node[name]):
        point, due = value.decode().strip(), len(entries) % 2
        source = quoted(f"{side}[{point}]")
        move, word = f"Move {len(entries) + 1} ({source})", point.lower()
        if resigned is not None:
            raise InvalidRecord(f"{move} comes after a resignation.")
        # After a swap, some programs' letters stay with the colours, and others' with the players.
        if follows_swap:
            are_letters_swapped = side != _SIDES[due]
        colour, follows_swap = _SIDES.index(side) ^ are_letters_swapped, word == "swap"
        if word == "swap":
            has_swapped = not has_swapped
        elif word == "resign":
            resigned = colour
        elif colour != due:
            raise InvalidRecord(f"The colours do not alternate: m{move[1:]} should be {COLOURS[due]}'s.")
        elif not point or (word == "tt" and max(grid.rows, grid.columns) <= _LARGEST_WITH_TT_AS_PASS):
            raise InvalidRecord(f"{move} is a pass, which this game does not have.")
        else:
            column, row = _place(point, move)
            entries.append(Entry(WantedMove(row=row, column=column), source))
    _check_turn(nodes, len(entries))
    return _Play(entries, resigned, has_swapped, are_letters_swapped)


def _require_no_private_stones(nodes: Sequence[Node]) -> None:
    """Some programs keep an opening so, and without it the moves would be another game."""
    for index, node in enumerate(nodes):
        for name in () if node.keys() & _SIDES else sorted(node.keys() - _STANDARD):
            points = re.split(r"[\s,;:]++", b",".join(node[name]).decode().strip())
            # Among the game's facts, two letters alone are more likely a country or a language.
            if all(re.fullmatch("(?:[a-t]{2}|[A-T]{2})", point) for point in points) and (index or len(points) > 1):
                raise InvalidRecord(
                    f"The private property {quoted(name)} seems to hold stones, and SGF does not say whose they are: "
                    "write them as B[..] and W[..], or remove it."
                )


def _check_turn(nodes: Sequence[Node], stones: int) -> None:
    """`PL` says who is to move. Where a move follows it, that move says so too, and has been checked."""
    last = next((node for node in reversed(nodes) if node.keys() & {*_SIDES, "PL"}), {})
    if last.keys() & _SIDES or not (player := _text(last, "PL").strip()):
        return
    if player[0].upper() not in (_SIDES[stones % 2], str(stones % 2 + 1)):
        raise InvalidRecord(
            f"PL gives the turn to {quoted(player)}, but after {(stones + 1) // 2} black stones and {stones // 2} "
            f"white it is {COLOURS[stones % 2]}'s: Black opens, and no turn is passed."
        )


def _set_up(nodes: Sequence[Node]) -> list[Entry]:
    """Stones that were put down without an order, as moves in turn."""
    black, white = (list(islice(_stones(nodes, f"A{side}"), MAX_CELLS)) for side in _SIDES)
    if len(black) - len(white) not in (0, 1):
        raise InvalidRecord(f"Taking turns cannot give the {len(black)} stones of AB and the {len(white)} of AW.")
    return [entry for entry in chain.from_iterable(zip_longest(black, white)) if entry]


def _stones(nodes: Sequence[Node], name: str) -> Iterator[Entry]:
    for value in (value.decode().strip() for node in nodes for value in node.get(name, ())):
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
