"""Which variants have compiled searches. The general bot plays the others from their rules."""

from tictactoe.rules.grid import Grid
from tictactoe.rules.variants import VARIANTS, Variant
from tictactoe.rules.variants.exact import Exact
from tictactoe.rules.variants.freestyle import Freestyle
from tictactoe.rules.variants.gravity import Gravity
from tictactoe.rules.variants.renju import Renju
from tictactoe.rules.variants.ultimate import Ultimate, UltimateMajority

TAUGHT = frozenset({Freestyle, Exact, Renju, Gravity})
"""Those of the searches of k in a row, which read a variant's flags and not its rules: another would mislead them."""

TUNED: frozenset[type[Variant]] = frozenset({Ultimate, UltimateMajority})
"""Those for which `Searcher.search_for` gives the general bot a search of their own."""


def is_taught(grid: Grid) -> bool:
    return type(VARIANTS[grid.variant]) in TAUGHT


def is_gomoku(grid: Grid, players: int) -> bool:
    """Five in a row for two, under any of its rules: the games that the network leads."""
    return players == 2 and grid.win_length == 5 and type(VARIANTS[grid.variant]) in TAUGHT - {Gravity}


def require_taught(variant: Variant) -> None:
    if type(variant) not in TAUGHT:
        raise ValueError(f"The searches of k in a row were not taught {variant.name}: ask the general bot.")
