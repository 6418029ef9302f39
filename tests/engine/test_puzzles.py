from collections import Counter
from functools import cache, reduce
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scripts.make_puzzles import shape
from tictactoe.engine.puzzles.puzzle import Puzzle
from tictactoe.engine.puzzles.shipped import FILE, GRIDS, shipped
from tictactoe.engine.variants import TAUGHT
from tictactoe.errors import NotFound
from tictactoe.rules.grid import DIRECTIONS, Grid
from tictactoe.rules.position import Position
from tictactoe.rules.variants import VARIANTS

# A plain solver, which takes the rules from the game and nothing from the engine.


@cache
def lines_of(grid):
    lines = (
        [(row + down * step, column + right * step) for step in range(grid.win_length)]
        for row in range(grid.rows)
        for column in range(grid.columns)
        for down, right in DIRECTIONS
    )
    inside = (line for line in lines if line[-1][0] < grid.rows and 0 <= line[-1][1] < grid.columns)
    return [sum(1 << row * grid.columns + column for row, column in line) for line in inside]


def gaps(position, seat, most):
    """The empty cells of the lines that the seat could fill in so many moves, the fullest lines first."""
    own, other = (
        sum(1 << cell for cell, owner in enumerate(position.cells) if owner == mark) for mark in (seat + 1, 2 - seat)
    )
    lacking = (line & ~own for line in lines_of(position.grid) if not line & other)
    found = {}
    for gap in sorted((gap for gap in lacking if gap.bit_count() <= most), key=int.bit_count):
        while gap:
            found[gap.bit_length() - 1] = None
            gap ^= 1 << gap.bit_length() - 1
    return list(found)


def after_each(position, cells):
    for cell in dict.fromkeys(cells):
        if not position.variant.refusal(position, cell):
            yield position.play(cell)


def wins_within(position, moves):
    useful = [] if position.is_over else gaps(position, position.turn, moves)
    # With two moves left, the first must add to a line, unless it can be what lets a mark drop in the right place.
    others = position.empty_cells() if useful and moves > 2 - position.variant.marks_drop else []
    return any(keeps_the_win(after, moves - 1) for after in after_each(position, useful + others))


def keeps_the_win(position, moves):
    """Whether the player who has just moved has won, or wins within so many more moves."""
    if position.is_over or not moves:
        return bool(position.winning_cells)
    winner = 1 - position.turn
    replies = gaps(position, position.turn, 1) + gaps(position, winner, moves)
    if not position.variant.limits_moves and gaps(position, winner, 1):
        return all(wins_within(after, moves) for after in after_each(position, replies))  # all else loses at once
    return all(wins_within(after, moves) for after in after_each(position, replies + position.empty_cells()))


def some(variant, wins_in, count):
    alike = [puzzle for puzzle in shipped().values() if (puzzle.grid.variant, puzzle.wins_in) == (variant, wins_in)]
    return Random(0).sample(alike, count)


@pytest.mark.parametrize(
    ("variant", "wins_in", "count"),
    [
        ("gravity", 2, 3),
        ("gravity", 3, 2),
        ("gravity", 4, 1),
        ("freestyle", 2, 2),
        ("freestyle", 3, 1),
        ("renju", 2, 1),
        *(
            pytest.param(*case, marks=pytest.mark.slow)
            for case in [("gravity", 4, 5), ("freestyle", 4, 1), ("renju", 3, 1)]
        ),
    ],
)
def test_a_plain_solver_agrees_with_the_puzzles_and_the_verdicts(searcher, variant, wins_in, count):
    for puzzle in some(variant, wins_in, count):
        position, solver = puzzle.position, searcher.solver(None)
        first, reply, *_ = solver.solution(puzzle)
        assert not wins_within(position, wins_in - 1)
        assert keeps_the_win(position.play(first), wins_in - 1)
        assert not wins_within(position.play(first).play(reply), wins_in - 2), "a longer defence exists"
        for after in list(after_each(position, gaps(position, position.turn, 4)))[:4]:
            cell = next(cell for cell, owner in enumerate(after.cells) if owner != position.cells[cell])
            assert (solver.judge(puzzle, [cell]).state == "on_track") == keeps_the_win(after, wins_in - 1)


def test_a_solution_is_a_legal_win_of_the_stated_length(searcher, sample):
    puzzles = list(shipped().values())[::10]
    for puzzle in (puzzles[number] for number in sample(len(puzzles))):
        solver = searcher.solver(None)
        line = solver.solution(puzzle)
        assert Puzzle.claimed_by(puzzle.id) == puzzle
        assert solver.is_puzzle(puzzle)
        assert len(line) == 2 * puzzle.wins_in - 1
        assert reduce(Position.play, line, puzzle.position).winner == puzzle.position.turn


def test_the_set_is_large_varied_and_small_on_disk():
    puzzles = shipped().values()
    counts = Counter((puzzle.grid, puzzle.wins_in) for puzzle in puzzles)
    for variant, least in {"freestyle": 334, "gravity": 334, "renju": 100}.items():
        assert all(counts[GRIDS[variant], wins_in] >= least for wins_in in (2, 3, 4))
    assert len({(puzzle.grid, shape(puzzle.position)) for puzzle in puzzles}) == len(FILE.read_text().split())
    assert FILE.stat().st_size < 1_000_000


def test_a_turned_or_flipped_position_has_the_same_shape():
    shapes = [shape(Position.after(Grid(), 2, moves)) for moves in ([0, 1], [2, 5], [8, 5], [0, 5])]
    assert shapes[0] == shapes[1] == shapes[2] != shapes[3]


@pytest.mark.parametrize(
    ("puzzle_id", "puzzle"),
    [
        ("AQMDAwIAAAEECKwf", Puzzle(Grid(3, 3, 3), (0, 1, 4, 8), 2)),
        ("AQYHBAIDJh8lHgtv", Puzzle(Grid(6, 7, 4, "gravity"), (38, 31, 37, 30), 2)),
        ("ARQUBQQBAY8AAAEAWUE", Puzzle(Grid(20, 20, 5, "exact"), (399, 0, 256), 4)),
        ("AQ8PBQMCcOD4cg", Puzzle(Grid(15, 15, 5, "renju"), (112, 224), 3)),
    ],
)
def test_an_id_means_what_it_meant_when_it_was_released(puzzle_id, puzzle):
    assert (puzzle.id, Puzzle.claimed_by(puzzle_id)) == (puzzle_id, puzzle)


@pytest.mark.parametrize("variant", [name for name, rules in VARIANTS.items() if type(rules) in TAUGHT])
def test_every_variant_has_ids(variant):
    puzzle = Puzzle(VARIANTS[variant].grid(), (), 2)
    assert Puzzle.claimed_by(puzzle.id) == puzzle


@given(st.text(max_size=30) | st.from_regex(r"AQ[A-Za-z0-9_-]{0,20}", fullmatch=True))
def test_other_text_is_no_id(text):
    with pytest.raises(NotFound):
        Puzzle.claimed_by(text)
