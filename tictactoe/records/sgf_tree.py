"""Finds the games in an SGF file, and parses one.

sgfmill's grammar takes seconds over a file of nothing but brackets, so it is given only what is short enough to be a
game. The main line, which is all up to the first closing bracket, is parsed apart: no variation can spoil it.
"""

import re
import warnings
from string import ascii_lowercase
from typing import NamedTuple, Protocol

from tictactoe.errors import InvalidRecord, quoted
from tictactoe.records.notes import LONGEST_COMMENT, MOST_MOVES
from tictactoe.records.record import LONGEST_GAME, MOST_GAMES, line_at, require_short

# Python warns of a backslash in one of its docstrings, which would reach a user's terminal.
with warnings.catch_warnings(action="ignore"):
    from sgfmill import sgf_grammar

__all__ = [
    "ANY_MOVE",
    "OPENING",
    "SIDES",
    "Branch",
    "Node",
    "Span",
    "games_in",
    "main_line",
    "place_of",
    "sgf_grammar",
    "whole_tree",
]

Node = dict[str, list[bytes]]

OPENING = re.compile(r"\(\s*+;")
SIDES = ("B", "W")
ANY_MOVE = "MOVE"
"""A private property, for a game of more than two players."""

_LONGEST_TREE = 8 * MOST_MOVES
_LONGEST_VALUE = 2 * LONGEST_COMMENT + 4
"""With its brackets and escapes. A longer one is cut, and is still too long for any use."""
_VALUE = r"\[(?:[^\\\]]++|\\.)*+\]"
_TO_NEXT_BRACKET = re.compile(rf"(?:[^()\[]++|{_VALUE})*+(.?)", re.DOTALL)
_VALUE_OR_ODD_NAME = re.compile(rf"({_VALUE})|\b[a-z]++\b|\b[0-9]++[A-Za-z]++(?=\[)", re.DOTALL)
_MOVE = re.compile(r";\s*+[BW]\[")


class Branch(Protocol):
    sequence: list[Node]
    children: list["Branch"]


class Span(NamedTuple):
    """Where a game lies."""

    text: str
    line: int
    start: int
    end_of_main_line: int = 0
    depth: int = 0
    """How many brackets are open there."""
    end: int = 0
    fault: str | None = None


def games_in(text: str) -> list[Span]:
    games: list[Span] = []
    at = branches = 0
    while True:
        opening = OPENING.search(text, at)
        if stray := _MOVE.search(text, at, opening.start() if opening else len(text)):
            raise InvalidRecord(f"Line {line_at(text, stray.start())}: a move stands outside any game's brackets.")
        if not opening:
            return games
        last = games[-1] if games else Span(text, 1, 0)
        depth, span = 0, Span(text, last.line + text.count("\n", last.start, opening.start()), opening.start())
        for bracket in _TO_NEXT_BRACKET.finditer(text, opening.start()):
            if bracket[1] == "(":
                depth, branches = depth + 1, branches + 1
                if branches > MOST_GAMES:
                    raise InvalidRecord(
                        f"The file has over {MOST_GAMES:,} games and variations: send fewer.",
                        reason="too_many_games",
                        expected=MOST_GAMES,
                    )
            elif bracket[1] == ")":
                span = span if span.depth else span._replace(end_of_main_line=bracket.start(1), depth=depth)
                if not (depth := depth - 1):
                    games.append(span._replace(end=(at := bracket.end())))
                    break
            else:
                unclosed, index = ("a value's [", bracket.start(1)) if bracket[1] else ("the game's (", opening.start())
                fault = f"Line {line_at(text, index)}: {unclosed} is never closed, so the rest of the file is not read."
                return [*games, span._replace(fault=f"{fault} Is it cut short?")]


def main_line(span: Span) -> tuple[Branch, list[Node]]:
    """As a tree, and as its nodes."""
    if span.fault:
        raise InvalidRecord(span.fault)
    data = _tamed(span.text[span.start : span.end_of_main_line] + ")" * span.depth, LONGEST_GAME)
    try:
        tree = sgf_grammar.parse_sgf_game(data)
    except ValueError as failure:
        if rest := data[sgf_grammar.tokenise(data)[1] :].lstrip():
            line = span.line + data.count(b"\n") - rest.count(b"\n")
            raise InvalidRecord(f"Line {line}: {quoted(rest.decode(errors='replace'))} is not SGF.") from None
        raise InvalidRecord(f"The game from line {span.line} is not valid SGF: {failure}.") from None
    return tree, list(sgf_grammar.main_sequence_iter(tree))


def whole_tree(span: Span) -> Branch | None:
    """None if its variations are too long, or are not SGF."""
    try:
        tree: Branch = sgf_grammar.parse_sgf_game(_tamed(span.text[span.start : span.end], _LONGEST_TREE))
    except (ValueError, InvalidRecord):
        return None
    return tree


def place_of(point: str, where: str) -> tuple[int, int]:
    """Its column and row."""
    if not re.fullmatch("[a-zA-Z]{2}", point):
        raise InvalidRecord(f"{where} is no point, which is two letters such as hh.")
    column, row = map(ascii_lowercase.index, point.lower())
    return column, row


def _tamed(game: str, longest: int) -> bytes:
    """In a form that the grammar reads quickly and whole."""
    # Other threads wait for each pass of a pattern, so a pass stops where the game is known to be too long.
    game = _VALUE_OR_ODD_NAME.sub(_tamed_piece, game, count=longest)
    require_short(re.sub(_VALUE, "[", game, count=longest, flags=re.DOTALL), longest)
    return game.encode()


def _tamed_piece(found: re.Match[str]) -> str:
    if not (value := found[1]):
        # The grammar drops small letters, which would leave nothing of `b[hh]`, and refuses renju's `5A`.
        return "OFFERS" if found[0][0].isdigit() else found[0].upper()
    if len(value) > _LONGEST_VALUE:
        return value[:_LONGEST_VALUE] + " " + "\n" * value.count("\n", _LONGEST_VALUE) + "]"
    return value
