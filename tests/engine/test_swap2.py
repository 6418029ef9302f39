"""A bot's side of swap2."""

import pytest

from tictactoe.engine.bots.swap2 import chosen_seat, level_stones
from tictactoe.rules.grid import Grid
from tictactoe.rules.moves import cell_named
from tictactoe.rules.position import Position

GOMOKU = Grid(15, 15, 5)
MINUTE = 60


def after(names):
    return Position.after(GOMOKU, 2, [cell_named(name, GOMOKU) for name in names.split()])


@pytest.mark.parametrize("seconds", [0, MINUTE])
@pytest.mark.parametrize(("stones", "seat"), [("h8 a1 i9", 0), ("a1 h8 o15", 1), ("a1 h8 o15 i9 a15", 1)])
def test_it_takes_the_colour_that_is_ahead(searcher, stones, seat, seconds):
    assert chosen_seat(after(stones), True, searcher.solve, 0, seconds) == seat


@pytest.mark.parametrize(
    ("position", "count"),
    [(after(""), 3), (Position.empty(Grid(13, 20, 5, "exact"), 2), 3), (after("i14 j13 i13"), 2)],
)
def test_its_stones_leave_neither_colour_far_ahead(searcher, position, count):
    cells = level_stones(position, count, searcher.solve, 1, MINUTE)
    assert len(cells) == count
    for cell in cells:
        position = position.play(cell)
    assert abs(searcher.solve(position, None, 50_000).cells[0].guess) < 0.35


def test_its_openings_vary_with_the_luck_however_short_the_time(searcher):
    openings = [tuple(level_stones(after(""), 3, searcher.solve, luck, 0)) for luck in (*range(10), 0)]
    assert len(set(openings)) == 10
