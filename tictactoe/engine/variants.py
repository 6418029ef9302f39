"""The variants that the engine was taught. It reads a variant's flags and not its rule, so another would mislead it."""

from tictactoe.errors import InvalidRequest
from tictactoe.rules.variants import Variant
from tictactoe.rules.variants.exact import Exact
from tictactoe.rules.variants.freestyle import Freestyle
from tictactoe.rules.variants.gravity import Gravity
from tictactoe.rules.variants.renju import Renju

TAUGHT = frozenset({Freestyle, Exact, Renju, Gravity})
"""docs/engine.md says what to check before one is added."""


def require_taught(variant: Variant) -> None:
    if type(variant) not in TAUGHT:
        raise InvalidRequest(
            f"The engine was not taught the variant {variant.name}, so it cannot play or analyse it.", "variant"
        )
