"""The openings of matches. Run this to print a new openings.json.

An opening is two marks for each player, anywhere on the middle 9×9, fixed by its number. Most favour X heavily, and a
match from those says little, so the file lists the numbers that the engine finds level.
"""

import json
import random
from itertools import count, islice
from pathlib import Path

from bench.engine.players import GOMOKU, shared_searcher
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position

FILE = Path(__file__).with_suffix(".json")
COUNTS = {"reported": 200, "tuning": 400}
"""Changes are tried on one set, and figures come from the other."""
_LEVEL = 0.25
_NODES = (2_000, 40_000)


def opening(number: int, grid: Grid = GOMOKU) -> list[int]:
    top, left = (grid.rows - 9) // 2, (grid.columns - 9) // 2
    middle = [grid.cell_at((top + row, left + column)) for row in range(9) for column in range(9)]
    return random.Random(number).sample(middle, 4)


def level_openings(grid: Grid = GOMOKU, purpose: str = "reported") -> list[list[int]]:
    """Where five in a row has no room, or marks drop, one random mark for each of two players stands in."""
    if min(grid.rows, grid.columns) < 9 or grid.variant == "gravity":
        return [_random_start(grid, random.Random(f"{purpose} {number}")) for number in range(COUNTS[purpose])]
    return [opening(number, grid) for number in json.loads(FILE.read_text())[purpose]]


def _random_start(grid: Grid, chooser: random.Random) -> list[int]:
    first = chooser.choice(Position.empty(grid).legal_cells())
    return [first, chooser.choice(Position.empty(grid).play(first).legal_cells())]


def _is_level(number: int) -> bool:
    position = Position.after(GOMOKU, 2, opening(number))
    scores = (shared_searcher().solve(position, None, nodes).cells[0].analysis().score for nodes in _NODES)
    return all(abs(score or 0) < _LEVEL for score in scores)


if __name__ == "__main__":
    numbers = filter(_is_level, count())
    print(json.dumps({purpose: list(islice(numbers, wanted)) for purpose, wanted in COUNTS.items()}))
