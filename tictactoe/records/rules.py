"""What other programs call the variants."""

import re

from tictactoe.errors import InvalidRecord, quoted
from tictactoe.rules.variants import VARIANTS

RULE_NAMES = {name: name.title() for name in VARIANTS if name != "exact"} | {"exact": "Standard"}

_EXACT_FIVE, _RENJU = 1, 4
_RENJU_OPENINGS = re.compile(r"\brif\b|yamaguchi|soos[yoõö]rv|taraguchi|tarannikov|sakata")
_OTHER_GAMES = re.compile(r"\b(?:caro|pente|keryo|ninuki|omok|connect ?(?:6|six)|mis[eè]re|non)(?![a-z])")
_SAYS_NOTHING = re.compile(r"(?:go.?moku|gobang|swap|long|pro|opening|rules?|[\W\d_])*+")


def variant_of_rule(rule: int) -> str | None:
    """For the Gomocup protocol's number, which is a sum of flags. None if it has others than these."""
    if rule & ~(_EXACT_FIVE | _RENJU):
        return None
    return "renju" if rule & _RENJU else "exact" if rule else "freestyle"


def variant_in(words: str, where: str) -> str | None:
    """The first that fits, so that "standard renju" is renju. A game that is not played here is refused by name."""
    if _OTHER_GAMES.search(words.lower()):
        raise unknown_rule(words, where)
    if _RENJU_OPENINGS.search(words.lower()):
        return "renju"
    letters = "".join(filter(str.isalpha, words.lower()))
    return next((name for name, word in RULE_NAMES.items() if name in letters or word.lower() in letters), None)


def says_nothing_of_lines(words: str) -> bool:
    """Whether it is only the game's name, or an opening rule such as swap2."""
    return bool(_SAYS_NOTHING.fullmatch(words.lower()))


def unknown_rule(words: str, where: str) -> InvalidRecord:
    message = f"{where} is {quoted(words)}, which is no rule played here: give a variant to read the game under."
    return InvalidRecord(message, "variant")
