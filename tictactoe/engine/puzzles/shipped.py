"""The puzzles that come with the package: one id a line in shipped.txt, which scripts/make_puzzles.py writes."""

import random
from datetime import date
from functools import cache
from pathlib import Path

from tictactoe.engine.puzzles.puzzle import Puzzle
from tictactoe.errors import InvalidRequest, quoted
from tictactoe.rules.grid import Grid
from tictactoe.rules.variants import named

FILE = Path(__file__).with_suffix(".txt")
GRIDS = {grid.variant: grid for grid in (Grid(15, 15, 5), named("renju").grid(), named("gravity").grid())}


@cache
def shipped() -> dict[str, Puzzle]:
    return {puzzle_id: Puzzle.unpacked(puzzle_id) for puzzle_id in FILE.read_text(encoding="ascii").split()}


def random_puzzle(variant: str | None, wins_in: int | None) -> Puzzle:
    return random.choice([puzzle for puzzle in _of_variant(variant) if wins_in in (None, puzzle.wins_in)])


def daily_puzzle(variant: str | None, day: date) -> Puzzle:
    """None comes again until all have had their day."""
    puzzles = _of_variant(variant)
    return puzzles[day.toordinal() % len(puzzles)]


def _of_variant(variant: str | None) -> list[Puzzle]:
    name = named(variant).name
    if name not in GRIDS:
        raise InvalidRequest(f"There are no puzzles for {quoted(name)}: choose one of {', '.join(GRIDS)}.", "variant")
    return [puzzle for puzzle in shipped().values() if puzzle.grid.variant == name]
