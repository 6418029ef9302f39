"""All that a picture shows."""

from typing import NamedTuple

from tictactoe.rules.position import Position


class Scene(NamedTuple):
    position: Position
    played: tuple[int, ...]
    marks: tuple[str, ...]
    forbidden: tuple[int, ...]
    title: str
    coordinates: bool
    numbers: bool
