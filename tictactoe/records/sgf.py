"""What the properties of an SGF game mean for five in a row. Black is the first player."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from tictactoe.errors import InvalidRecord, quoted
from tictactoe.records import header
from tictactoe.records.occasion import occasion_of
from tictactoe.records.record import COLOURS, Entry, ImportOptions, Transcript, cut_names, players_of
from tictactoe.records.rules import says_nothing_of_lines, unknown_rule, variant_in, variant_of_rule
from tictactoe.records.sgf_notes import notes_in
from tictactoe.records.sgf_results import result_in, result_text
from tictactoe.records.sgf_tree import ANY_MOVE, OPENING, SIDES, Node, Span, games_in, main_line, place_of, sgf_grammar
from tictactoe.rules.grid import MAX_CELLS, Grid
from tictactoe.rules.moves import WantedMove
from tictactoe.rules.standing import Ending, EndReason

__all__ = ["OPENING", "games_in", "read"]

_LONGEST_FACT = 10_000
_LARGEST_WITH_TT_AS_PASS = 19
_STANDARD = frozenset(
    re.findall(
        "[A-Z]+",
        "AB AE AN AP AR AW B BL BM BR BT C CA CP CR DD DM DO DT EV FF FG GB GC GM GN GW HA HO IT KM KO L LB LN M MA MN "
        "N OB OFFERS ON OT OW PB PC PL PM PW RE RO RU SL SO SQ ST SZ TB TE TM TR TW UC US V VW W WL WR WT",
    )
)


class _Play(NamedTuple):
    entries: list[Entry]
    stones: int
    """How many of them were set up."""
    resigned: int | None
    """The seat that did."""
    has_swapped: bool
    """Whether the players changed colours."""
    has_white_begun: bool
    flip: bool
    """Whether `W` is the first seat in the end: White began, or the letters went with the players in a swap."""


def read(game: Span, options: ImportOptions) -> Transcript:
    tree, nodes = main_line(game)
    facts = {name: values for node in reversed(nodes) for name, values in node.items()}
    if "HEADER" in facts:
        return _of_many(header.parsed(_text(facts, "HEADER")), nodes, options)._replace(
            notes=partial(notes_in, game, tree, (False, False))
        )
    variant = None if options.overrides_variant else _variant(_text(facts, "RU").strip())
    grid = options.grid(_sides(_text(facts, "SZ").strip()), variant, _number(facts, "WINLENGTH"))
    play = _play(nodes, grid)
    result, doubt = result_in(_text(facts, "RE").strip(), play.flip)
    if play.resigned is not None:
        if result and result.seat != play.resigned:
            colour = COLOURS[play.resigned ^ play.has_white_begun]
            raise InvalidRecord(f"{colour} resigns in the moves, but RE has another result.")
        result, doubt = Ending(EndReason.RESIGNATION, play.resigned, 1 - play.resigned), None
    if "ENDING" in facts:
        ending = header.ending_in(header.parsed(_text(facts, "ENDING")), SIDES)
        # Unless RE has been edited since.
        result = ending if result_text(ending.standing, play.flip) == _text(facts, "RE") else result
    names = [_text(facts, f"P{side}") for side in SIDES][:: -1 if play.has_swapped != play.has_white_begun else 1]
    marks = [_text(facts, f"MARK{side}") for side in SIDES]
    opening = _text(facts, "SWAPOPENING")
    return Transcript(
        grid,
        play.entries,
        result,
        players_of(names, [marks[1] or "O", marks[0] or "X"] if play.has_white_begun else marks),
        doubt,
        is_overruled="OVERRULED" in facts,
        opening=opening.split(",") if opening else (),
        occasion=occasion_of(*((name, _text(facts, name)) for name in ("DT", "EV"))),
        setup_moves=play.stones or _number(facts, "SETUPMOVES") or 0,
        notes=partial(notes_in, game, tree, (play.has_white_begun, play.flip)),
        dropped=cut_names(names),
    )


def _of_many(facts: header.Facts, nodes: Sequence[Node], options: ImportOptions) -> Transcript:
    """A game of more than two players, as this library writes it."""
    points = (value.decode() for node in nodes for value in node.get(ANY_MOVE, ()))
    entries = [_entry(point, quoted(f"{ANY_MOVE}[{point}]")) for point in points]
    return header.completed(Transcript(header.grid_of(facts, options), entries), facts)


def _text(node: Node, name: str) -> str:
    value = node.get(name, [b""])[0]
    if len(value) > _LONGEST_FACT:
        raise InvalidRecord(f"The value of {name} is over {_LONGEST_FACT:,} bytes long.")
    return str(sgf_grammar.simpletext_value(value).decode())


def _number(node: Node, name: str) -> int | None:
    if not re.fullmatch("[0-9]{0,9}", text := _text(node, name).strip()):
        raise InvalidRecord(f"{name} is {quoted(text)}, which is no number.")
    return int(text) if text else None


def _entry(point: str, source: str, where: str | None = None) -> Entry:
    column, row = place_of(point, where or source)
    return Entry(WantedMove(row=row, column=column), source)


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


def _play(nodes: Sequence[Node], grid: Grid) -> _Play:
    first_move = next((index for index, node in enumerate(nodes) if node.keys() & SIDES), len(nodes))
    if any("AE" in node for node in nodes) or any(node.keys() & {"AB", "AW"} for node in nodes[first_move + 1 :]):
        raise InvalidRecord("The record takes stones away (AE), or adds some after move 1 (AB, AW): no game does.")
    _require_no_private_stones(nodes)
    entries, has_white_begun = _set_up(nodes, _first_turn(nodes[: first_move + 1]), grid)
    stones, resigned, flip = len(entries), None, has_white_begun
    has_swapped = follows_swap = False
    for side, value in ((name, value) for node in nodes for name in node if name in SIDES for value in node[name]):
        point, due = value.decode().strip(), len(entries) % 2
        source = quoted(f"{side}[{point}]")
        move, word = f"Move {len(entries) + 1} ({source})", point.lower()
        if resigned is not None:
            raise InvalidRecord(f"{move} comes after a resignation.")
        # After a swap, some programs' letters stay with the colours, and others' with the players.
        if follows_swap:
            flip = side != SIDES[due]
        colour, follows_swap = SIDES.index(side) ^ flip, word == "swap"
        if word == "swap":
            has_swapped = not has_swapped
        elif word == "resign":
            resigned = colour
        elif colour != due:
            raise InvalidRecord(
                f"The colours do not alternate: m{move[1:]} should be {COLOURS[due ^ has_white_begun]}'s."
            )
        elif not point or (word == "tt" and max(grid.rows, grid.columns) <= _LARGEST_WITH_TT_AS_PASS):
            raise InvalidRecord(f"{move} is a pass, which this game does not have.")
        else:
            entries.append(_entry(point, source, move))
    _check_turn(nodes, len(entries), has_white_begun)
    return _Play(entries, stones, resigned, has_swapped, has_white_begun, flip)


def _require_no_private_stones(nodes: Sequence[Node]) -> None:
    """Some programs keep an opening so, and without it the moves would be another game."""
    for index, node in enumerate(nodes):
        for name in () if node.keys() & SIDES else sorted(node.keys() - _STANDARD):
            points = re.split(r"[\s,;:]++", b",".join(node[name]).decode().strip())
            # Among the game's facts, two letters alone are more likely a country or a language.
            if all(re.fullmatch("(?:[a-t]{2}|[A-T]{2})", point) for point in points) and (index or len(points) > 1):
                raise InvalidRecord(
                    f"The private property {quoted(name)} seems to hold stones, and SGF does not say whose they are: "
                    "write them as B[..] and W[..], or remove it."
                )


def _check_turn(nodes: Sequence[Node], stones: int, has_white_begun: bool) -> None:
    """`PL` says who is to move. Where a move follows it, that move says so too, and has been checked."""
    last = next((node for node in reversed(nodes) if node.keys() & {*SIDES, "PL"}), {})
    due = (stones + has_white_begun) % 2
    if not last.keys() & SIDES and _first_turn([last]) not in (None, due):
        raise InvalidRecord(
            f"PL gives the turn to {quoted(_text(last, 'PL'))}, but after these {stones} stones it is "
            f"{COLOURS[due]}'s: no turn is passed, and in renju Black opens."
        )


def _first_turn(nodes: Sequence[Node]) -> int | None:
    """The colour of the last node's move, or else of the last `PL`."""
    for node in reversed(nodes):
        if said := next((name for name in node if name in SIDES), _text(node, "PL").strip()):
            return int(said[0].upper() in "W2")
    return None


def _set_up(nodes: Sequence[Node], turn: int | None, grid: Grid) -> tuple[list[Entry], bool]:
    """Stones that were put down without an order, listed in turn; and whether White began."""
    black, white = (list(islice(_stones(nodes, f"A{side}"), MAX_CELLS)) for side in SIDES)
    has_white_begun = bool(white) and len(white) + (turn == 1) > len(black) and grid.variant != "renju"
    first, second = (white, black) if has_white_begun else (black, white)
    if len(first) - len(second) not in (0, 1):
        raise InvalidRecord(f"Taking turns cannot give the {len(black)} stones of AB and the {len(white)} of AW.")
    return [entry for entry in chain.from_iterable(zip_longest(first, second)) if entry], has_white_begun


def _stones(nodes: Sequence[Node], name: str) -> Iterator[Entry]:
    for value in (value.decode().strip() for node in nodes for value in node.get(name, ())):
        source = quoted(f"{name}[{value}]")
        corner, _, opposite = value.partition(":")
        columns, rows = zip(place_of(corner, source), place_of(opposite or corner, source), strict=True)
        for row in range(min(rows), max(rows) + 1):
            for column in range(min(columns), max(columns) + 1):
                yield Entry(WantedMove(row=row, column=column), source)
