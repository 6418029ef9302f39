"""The scale on which the alpha-beta searches speak.

A value beyond MAX_GUESS is a proof: WIN - n wins, and n - WIN loses, n plies from the root. Windows stay within one of
±MAX_GUESS, so a proof is always a cut-off, and is true whichever bound it is stored as.
"""

import math

from tictactoe.engine.compiled.state import MAX_GUESS
from tictactoe.engine.compiled.toolchain.compiler import compiled

PLY = 4
"""Depth is counted in fractions of a move, so that a nearly forced one can cost less."""

UPPER, LOWER, EXACT = 1, 2, 3
"""What a stored value is of the true one."""

_LATENESS = 0.28


@compiled
def reduction(depth: int, tried: int) -> int:
    """How much less deeply a late move is searched at first."""
    return int(math.log(max(depth / PLY, 1.0)) * math.log(tried + 1.0) * _LATENESS * PLY)


@compiled
def shifted(value: int, plies: int) -> int:
    """A proof's distance, counted from so many plies nearer the root."""
    return value - plies if value > MAX_GUESS else value + plies if value < -MAX_GUESS else value
