"""Checks of the numbers that callers pass."""

from operator import index
from typing import SupportsIndex

from tictactoe.errors import excerpt


def integer(name: str, value: SupportsIndex) -> int:
    """NumPy's integers will do, and come back as Python's."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}.")
    return index(value)


def bounded(name: str, value: SupportsIndex, least: int, most: int) -> int:
    if not least <= (number := integer(name, value)) <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {excerpt(number)}.")
    return number
