"""The plan by which the shipped weights were trained."""

from typing import NamedTuple


class Round(NamedTuple):
    positions: int
    nodes: int
    """Searched for each position."""
    epochs: int


ROUNDS = (Round(175_000, 2_500, 8), Round(200_000, 1_200, 12))
