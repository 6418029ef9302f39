"""Positions for the engine's tests and benchmarks."""

import json
from collections.abc import Iterable
from pathlib import Path
from random import Random
from typing import Any

from tictactoe.engine.tactics import Survey
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position
from tictactoe.rules.variants import VARIANTS

MARKS = ".XOABCDEF"
CLASSIC = Grid(3, 3, 3)
GOMOKU = Grid(15, 15, 5)


def board(text: str, grid: Grid = CLASSIC, players: int = 2) -> Position:
    """Row after row, with `.` for an empty cell and any `/` ignored. X opened."""
    cells = bytes(MARKS.index(mark) for mark in text.replace("/", ""))
    assert len(cells) == grid.cell_count
    return Position(grid, players, cells, sum(map(bool, cells)) % players)


def with_marks(grid: Grid, turn: int, *cells_of_seats: Iterable[int]) -> Position:
    cells = bytearray(grid.cell_count)
    for seat, own in enumerate(cells_of_seats):
        for cell in own:
            cells[cell] = seat + 1
    return Position(grid, len(cells_of_seats), bytes(cells), turn)


def random_position(chooser: Random, grid: Grid, players: int, empties: int, *, quiet: bool = False) -> Position:
    """Random play down to so many empty cells. It makes no line, nor, if `quiet`, leaves one a move from done."""

    def is_allowed(after: Position) -> bool:
        return not after.is_over and not (quiet and Survey(after).block())

    position = Position.empty(grid, players)
    while grid.cell_count - position.ply > empties:
        cells = position.legal_cells()
        chooser.shuffle(cells)
        following = next((after for cell in cells if is_allowed(after := position.play(cell))), None)
        position = following or Position.empty(grid, players)
    return position


def _cases(name: str) -> list[Any]:
    return [json.loads(line) for line in (Path(__file__).with_name("cases") / name).read_text().splitlines()]


def solved_positions() -> list[tuple[Position, dict[int, int]]]:
    """Each position, with the value of each empty cell: n to win in n plies, -n to lose in n, 0 to draw."""
    return [
        (
            board(case["board"], Grid(case["rows"], case["columns"], case["win_length"])),
            {int(cell): value for cell, value in case["values"].items()},
        )
        for case in _cases("solved-positions.jsonl")
    ]


def forced_wins() -> list[tuple[Position, int]]:
    """Each position, with the plies in which continuous fours win it for the player to move."""
    return [(board(case["board"], GOMOKU), case["plies"]) for case in _cases("forced-wins.jsonl")]


def crowded_renju(chooser: Random, side: int = 15) -> Position:
    """A patch thick with the first player's stones, where fouls nest. The first is to move, and nobody has a line."""
    grid, patch = Grid(side, side, 5, "renju"), chooser.randint(6, min(side, 10))
    top, left = chooser.randint(0, side - patch), chooser.randint(0, side - patch)
    places = [(top + row) * side + left + column for row in range(patch) for column in range(patch)]
    cells = bytearray(grid.cell_count)
    for cell in chooser.sample(places, int(len(places) * chooser.uniform(0.25, 0.5))):
        seat = int(chooser.random() < 0.2)
        if not VARIANTS["freestyle"].winning_cells(grid, bytes(cells), cell, seat):
            cells[cell] = seat + 1
    return Position(grid, 2, bytes(cells))
