"""A hint in words."""

from collections.abc import Mapping
from typing import Any


def prospects(analysis: Mapping[str, Any]) -> str:
    """What the best move of an analysis leads to."""
    own_moves = ((analysis["plies"] or 0) + 1) // 2
    return {
        "win": "It wins at once." if own_moves == 1 else f"It forces a win within {own_moves} moves of yours.",
        "draw": "With best play it is a draw.",
        "loss": "Best play beats every move, and this one holds out longest.",
        None: "That is the engine's guess, not a proof.",
    }[analysis["outcome"]]
