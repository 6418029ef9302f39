"""The rules that differ from game to game: which cells may be played, and what wins."""

from service.game.errors import InvalidRequest, quoted
from service.game.grid import DEFAULT_VARIANT
from service.game.variants.exact import Exact
from service.game.variants.freestyle import Freestyle
from service.game.variants.gravity import Gravity
from service.game.variants.renju import Renju
from service.game.variants.variant import EMPTY, Variant

__all__ = ["EMPTY", "VARIANTS", "Variant", "named"]

VARIANTS: dict[str, Variant] = {variant.name: variant for variant in (Freestyle(), Exact(), Renju(), Gravity())}


def named(name: str | None) -> Variant:
    """In any letter case. With no name, the default."""
    try:
        return VARIANTS[DEFAULT_VARIANT if name is None else name.strip().lower()]
    except KeyError:
        raise InvalidRequest(
            f"There is no variant {quoted(name or '')}: choose one of {', '.join(VARIANTS)}.", "variant"
        ) from None
