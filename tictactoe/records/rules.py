"""What other programs call the variants."""

import re
import unicodedata

from tictactoe.errors import InvalidRecord, quoted
from tictactoe.rules.variants import VARIANTS

RULE_NAMES = {name: name.replace("_", " ").title() for name in VARIANTS if name != "exact"} | {"exact": "Standard"}

_EXACT_FIVE, _RENJU = 1, 4
_RULES_OF_LINES = {"freestyle", "exact", "renju", "gravity"}
_RENJU_OPENINGS = re.compile(r"\brif\b|yamaguchi|soos[yoõö]rv|taraguchi|tarannikov|sakata")
_OTHER_GAMES = re.compile(r"\b(?:caro|pente|keryo|ninuki|omok|connect ?(?:6|six)|non)(?![a-z])")
_SAYS_NOTHING = re.compile(r"(?:go.?moku|gobang|swap|long|pro|opening|rules?|[\W\d_])*+")


def variant_of_rule(rule: int) -> str | None:
    """For the Gomocup protocol's number, which is a sum of flags. None if it has others than these."""
    if rule & ~(_EXACT_FIVE | _RENJU):
        return None
    return "renju" if rule & _RENJU else "exact" if rule else "freestyle"


def variant_in(words: str, where: str) -> str | None:
    """The first that fits, so that "standard renju" is renju. A game or a mix that is not played here is refused."""
    letters = _letters(words)
    fitting = [name for name, word in RULE_NAMES.items() if _letters(name) in letters or _letters(word) in letters]
    fitting = [name for name in fitting if not any(other.startswith(f"{name}_") for other in fitting)]
    if _RENJU_OPENINGS.search(words.lower()):
        fitting.insert(0, "renju")
    if _OTHER_GAMES.search(words.lower()) or (fitting[1:] and not _RULES_OF_LINES.issuperset(fitting)):
        raise unknown_rule(words, where)
    return next(iter(fitting), None)


def _letters(words: str) -> str:
    """Without accents, since misère has one."""
    return "".join(filter(str.isalpha, unicodedata.normalize("NFD", words.lower())))


def says_nothing_of_lines(words: str) -> bool:
    """Whether it is only the game's name, or an opening rule such as swap2."""
    return bool(_SAYS_NOTHING.fullmatch(words.lower()))


def unknown_rule(words: str, where: str) -> InvalidRecord:
    message = f"{where} is {quoted(words)}, which is no rule played here: give a variant to read the game under."
    return InvalidRecord(message, "variant", reason="unknown_rule")
