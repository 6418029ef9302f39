import random

import pytest
from renju.check_forbid import get_foul_type

from harness.boards import crowded_renju, with_marks
from tictactoe.errors import IllegalMove, InvalidRequest
from tictactoe.rules import variants
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position

RENJU = Grid(15, 15, 5, "renju")


def on_the_middle_row(text, grid=RENJU, turn=0):
    """The position, and the cell marked `*`."""
    start = 7 * 15 + 2
    first, second = ([start + place for place, mark in enumerate(text) if mark == own] for own in "XO")
    return with_marks(grid, turn, first, second), start + text.index("*")


@pytest.mark.parametrize(
    ("rows", "columns", "count"), [(3, 4, 12_031), (4, 3, 6_000), pytest.param(4, 4, 161_029, marks=pytest.mark.slow)]
)
def test_gravity_reaches_the_known_number_of_positions(rows, columns, count):
    layer, reached = {Position.empty(variants.named("gravity").grid(rows, columns))}, set()
    while layer:
        reached |= {position.cells for position in layer}
        layer = {position.play(cell) for position in layer if not position.is_over for cell in position.legal_cells()}
    assert len(reached) == count


def test_a_mark_drops_and_a_full_column_is_refused():
    position = Position.after(Grid(3, 4, 4, "gravity"), 2, [8, 4, 0])
    assert (position.drop(1), position.legal_cells()) == (9, [9, 10, 11])
    with pytest.raises(IllegalMove, match="drops to cell 9"):
        position.play(1)
    with pytest.raises(IllegalMove, match="Column 0 is full"):
        position.drop(0)


@pytest.mark.parametrize(
    ("variant", "text", "turn", "wins"),
    [
        ("freestyle", "XXX*XX", 0, True),
        ("exact", "XXX*XX", 0, False),
        ("exact", "OOO*OO", 1, False),
        ("exact", "XX*XX.X", 0, True),
        ("renju", "OOO*OO", 1, True),
        ("renju", "XX*XX", 0, True),
    ],
)
def test_whether_a_line_wins(variant, text, turn, wins):
    position, cell = on_the_middle_row(text, Grid(15, 15, 5, variant), turn)
    assert (position.play(cell).winner == turn) == wins


@pytest.mark.parametrize(
    ("text", "foul"),
    [("XXX*XX", "an overline"), ("X.X*X.X", "two fours"), ("XX.*X.XX", "two fours"), (".XX*X.", None)],
)
def test_fouls_on_one_line(text, foul):
    position, cell = on_the_middle_row(text)
    assert position.forbidden_cells().get(cell) == foul
    assert not Position(RENJU, 2, position.cells, 1).forbidden_cells()


def test_two_open_threes_are_refused_with_the_reason_but_not_beside_a_five():
    position = with_marks(RENJU, 0, [110, 111, 82, 97], [])
    with pytest.raises(IllegalMove, match=r"Cell 112 .* two open threes"):
        position.play(112)
    assert with_marks(RENJU, 0, [110, 111, 82, 97, 48, 64, 80, 96], []).play(112).winner == 0


def test_forbidden_cells_agree_with_an_independent_judge():
    chooser, fouls = random.Random(0), 0
    for _ in range(60):
        position = crowded_renju(chooser)
        board = [list(position.cells[start : start + 15]) for start in range(0, 225, 15)]
        theirs = [cell for cell in position.empty_cells() if get_foul_type(board, *divmod(cell, 15))]
        assert list(position.forbidden_cells()) == theirs, position
        fouls += len(theirs)
    assert fouls > 200


@pytest.mark.parametrize(
    ("name", "asked", "shape"),
    [
        ("Renju ", (), (15, 15, 5)),
        ("gravity", (), (6, 7, 4)),
        ("gravity", (3, 3), (3, 3, 3)),
        ("gravity", (3, 9), (3, 9, 4)),
        ("exact", (20, 20), (20, 20, 5)),
        (None, (), (3, 3, 3)),
    ],
)
def test_each_variant_has_its_defaults(name, asked, shape):
    grid = variants.named(name).grid(*asked)
    assert (grid.rows, grid.columns, grid.win_length) == shape


@pytest.mark.parametrize(
    ("name", "asked", "words"), [("renju", (15, 15, 4), "five"), ("renju", (4, 4), "too small"), ("go", (), "renju")]
)
def test_what_a_variant_cannot_have_is_refused(name, asked, words):
    with pytest.raises(InvalidRequest, match=words):
        variants.named(name).grid(*asked)


def test_a_line_needs_room_and_moves_enough():
    position = Position.after(Grid(), 2, [0, 4, 8, 1, 7, 6, 2, 5])
    assert not position.can_win(1)
    assert Position.after(Grid(), 2, [0, 4, 8, 1, 7, 6, 2]).can_win(0)
