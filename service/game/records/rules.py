"""What other programs call the variants."""

from service.game.variants import VARIANTS

RULE_NAMES = {name: name.title() for name in VARIANTS if name != "exact"} | {"exact": "Standard"}

_EXACT_FIVE, _RENJU = 1, 4


def variant_of_rule(rule: int) -> str | None:
    """For the Gomocup protocol's number, which is a sum of flags. None if it has others than these."""
    if rule & ~(_EXACT_FIVE | _RENJU):
        return None
    return "renju" if rule & _RENJU else "exact" if rule else "freestyle"


def variant_in(words: str) -> str | None:
    """The first that fits, so that "standard renju" is renju."""
    letters = "".join(filter(str.isalpha, words.lower()))
    return next((name for name, word in RULE_NAMES.items() if name in letters or word.lower() in letters), None)
