"""The rules that differ from game to game: its state, which cells may be played, what a move does, and who wins."""

from tictactoe.errors import InvalidRequest, quoted
from tictactoe.rules.grid import DEFAULT_VARIANT
from tictactoe.rules.variants.exact import Exact
from tictactoe.rules.variants.freestyle import Freestyle
from tictactoe.rules.variants.gravity import Gravity
from tictactoe.rules.variants.misere import Misere
from tictactoe.rules.variants.renju import Renju
from tictactoe.rules.variants.ultimate import Ultimate, UltimateMajority
from tictactoe.rules.variants.vanishing import Vanishing
from tictactoe.rules.variants.variant import EMPTY, Variant

__all__ = ["EMPTY", "VARIANTS", "Variant", "named"]

VARIANTS: dict[str, Variant] = {
    variant.name: variant
    for variant in (
        Freestyle(),
        Exact(),
        Renju(),
        Gravity(),
        Misere(),
        Vanishing(),
        Ultimate(),
        UltimateMajority(),
    )
}

_CONNECT_FOUR = 'For Connect Four, send "variant": "gravity".'
_GOMOKU = 'For gomoku, send "size": 15 with "variant": "freestyle", or "exact" if six in a row do not win.'
_TIC_TAC_TOE = 'For tic-tac-toe, send "size": 3 with "variant": "freestyle".'
_GAMES = {
    **dict.fromkeys(("connect4", "connectfour", "c4", "fourinarow", "4inarow"), _CONNECT_FOUR),
    **dict.fromkeys(("gomoku", "gobang", "fiveinarow", "5inarow", "standard"), _GOMOKU),
    **dict.fromkeys(("tictactoe", "noughtsandcrosses", "classic"), _TIC_TAC_TOE),
}
"""What to send for a game that is asked for by its usual name."""


def named(name: str | None) -> Variant:
    """In any letter case. With no name, the default."""
    try:
        return VARIANTS[DEFAULT_VARIANT if name is None else name.strip().lower().replace("è", "e")]
    except KeyError:
        advice = _GAMES.get("".join(filter(str.isalnum, str(name).lower())), "")
        message = f"There is no variant {quoted(name or '')}: choose one of {', '.join(VARIANTS)}. {advice}"
        raise InvalidRequest(message.strip(), "variant") from None
