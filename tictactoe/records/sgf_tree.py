"""Finds the games in an SGF file, and parses the main line of one.

sgfmill's grammar takes seconds over a file of nothing but brackets, so it is given only that line: all up to the first
closing bracket. The rest is merely skipped.
"""

import re
import warnings
from typing import NamedTuple

from tictactoe.errors import InvalidRecord, quoted
from tictactoe.records.record import LONGEST_GAME, MOST_GAMES, line_at, require_short

# Python warns of a backslash in one of its docstrings, which would reach a user's terminal.
with warnings.catch_warnings(action="ignore"):
    from sgfmill import sgf_grammar

__all__ = ["LONGEST_VALUE", "OPENING", "Node", "Span", "games_in", "main_line", "sgf_grammar"]

Node = dict[str, list[bytes]]

OPENING = re.compile(r"\(\s*+;")
LONGEST_VALUE = 1000
"""Of those that are read. Of a longer one, such as a comment, only that it is too long may be kept."""

_VALUE = r"\[(?:[^\\\]]++|\\.)*+\]"
_TO_NEXT_BRACKET = re.compile(rf"(?:[^()\[]++|{_VALUE})*+(.?)", re.DOTALL)
_MOVE = re.compile(r";\s*+[BW]\[")


class Span(NamedTuple):
    """Where a game's main line lies, and how many brackets are open at its end."""

    text: str
    start: int
    end: int
    depth: int


def games_in(text: str) -> list[Span]:
    games: list[Span] = []
    at = branches = 0
    while True:
        opening = OPENING.search(text, at)
        if stray := _MOVE.search(text, at, opening.start() if opening else len(text)):
            raise InvalidRecord(f"Line {line_at(text, stray.start())}: a move stands outside any game's brackets.")
        if not opening:
            return games
        depth, span = 0, None
        for bracket in _TO_NEXT_BRACKET.finditer(text, opening.start()):
            if bracket[1] == "(":
                depth, branches = depth + 1, branches + 1
                if branches > MOST_GAMES:
                    raise InvalidRecord(f"The file has over {MOST_GAMES:,} games and variations: send fewer.")
            elif bracket[1] == ")":
                span = span or Span(text, opening.start(), bracket.start(1), depth)
                if not (depth := depth - 1):
                    games.append(span)
                    at = bracket.end()
                    break
            else:
                unclosed, index = ("a value's [", bracket.start(1)) if bracket[1] else ("the game's (", opening.start())
                raise InvalidRecord(f"Line {line_at(text, index)}: {unclosed} is never closed. Is the file cut short?")


def main_line(span: Span) -> list[Node]:
    game = span.text[span.start : span.end] + ")" * span.depth
    # Other threads wait for each pass of a pattern, so a pass stops where the game is known to be too long.
    game = re.sub(
        rf"({_VALUE})|\b[a-z]++\b|\b[0-9]++[A-Za-z]++(?=\[)", _tamed, game, count=LONGEST_GAME, flags=re.DOTALL
    )
    require_short(re.sub(_VALUE, "[", game, count=LONGEST_GAME, flags=re.DOTALL))
    data = game.encode()
    try:
        return list(sgf_grammar.main_sequence_iter(sgf_grammar.parse_sgf_game(data)))
    except ValueError as failure:
        first_line = line_at(span.text, span.start)
        if rest := data[sgf_grammar.tokenise(data)[1] :].lstrip():
            line = first_line + data.count(b"\n") - rest.count(b"\n")
            raise InvalidRecord(f"Line {line}: {quoted(rest.decode(errors='replace'))} is not SGF.") from None
        raise InvalidRecord(f"The game from line {first_line} is not valid SGF: {failure}.") from None


def _tamed(found: re.Match[str]) -> str:
    """A value or a property's name, in a form that the grammar reads quickly and whole."""
    if not (value := found[1]):
        # It drops small letters, which would leave nothing of `b[hh]`. Renju's `5A`, an offer, becomes a comment.
        return "C" if found[0][0].isdigit() else found[0].upper()
    if len(value) > 2 * LONGEST_VALUE:
        return "[" + "?" * (LONGEST_VALUE + 1) + "\n" * value.count("\n") + "]"
    return value
