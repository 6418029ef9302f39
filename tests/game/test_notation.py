from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from service.game.errors import InvalidPosition, InvalidRequest
from service.game.grid import Grid
from service.game.marks import folded
from service.game.notation import read_board
from service.game.position import Position

XO = ("X", "O")


@pytest.mark.parametrize(
    "board",
    [
        "XO..X....",
        "xo..x....",
        "XO-_X    ",
        "XO./.X./...",
        "XO./.X./.../",
        "XO.\n.X.\n...",
        "XO.\n.X.\n...\n",
        "XO.\r\n.X.\r\n...\r\n",
        "XO.\r.X.\r...",
        "\n\nXO.\n.X.\n...\n\n",
        "XO \n X \n   \n",
        "XO..X....\n",
        "\ufeffXO..X....",
        "ＸＯ．．Ｘ．．．．",
        "XO. \n.X. \n... ",
        "\n    XO.\n    .X.\n    ...\n    ",
        "\tXO.\n\t.X.  \n\t...",
        " XO..X.... ",
        "X O .\n. X .\n. . .",
        "X O . . X . . . .",
        "XO \n.X.\n...",
        "XO.\n.X.\n   ",
        ["XO.", ".X.", "..."],
        ["XO ", " X ", "   "],
        ["X", "o", None, "", "x", " ", ".", "-", "_"],
        [["X", "O", None], ["", "X", " "], [".", "-", "_"]],
    ],
)
def test_every_form_of_a_board_reads_the_same(board):
    assert read_board(board, XO) == Position.after(Grid(), 2, [0, 1, 4])


@pytest.mark.parametrize("size", [{"rows": 3}, {"columns": 4}, {"rows": 3, "columns": 4}])
def test_a_flat_board_takes_the_size_given(size):
    assert read_board("X......O....", XO, **size) == Position.after(Grid(3, 4, 3), 2, [0, 7])


@pytest.mark.parametrize(
    ("board", "size"), [("X   /   O/    ", {}), ("XO  /XO  /OX  ", {}), ("X.. /O.. /... ", {"columns": 4})]
)
def test_spaces_are_cells_where_nothing_else_is_empty_or_the_size_says_so(board, size):
    assert read_board(board, XO, **size).grid == Grid(3, 4, 3)


def test_a_pile_of_accents_is_not_normalised():
    # Sorting them takes time that grows with the square of their number.
    pile = "A" + "\u0301" * 100 + "\u0316\uff9e" * 100
    assert folded(pile) == pile
    assert folded("A\u0301" * 100) == "á" * 100


def test_marks_may_be_words_and_emoji():
    family = "👨‍👩‍👧"
    assert read_board(f"cat{family}./.CAT./...", ("cat", family)) == Position.after(Grid(), 2, [0, 1, 4])


@pytest.mark.parametrize(
    ("board", "marks", "wanted", "turn"),
    [
        ("X........", "XO", None, 1),
        ("O........", "XO", None, 0),
        ("XO.......", "XO", None, 0),
        ("XO.......", "XO", 1, 1),
        ("OA.......", "XOA", None, 0),
        ("XA.......", "XOA", None, 1),
        ("XXX/OO./O..", "XO", None, 1),
    ],
)
def test_the_turn_follows_from_the_counts_whoever_opened(board, marks, wanted, turn):
    assert read_board(board, tuple(marks), turn=wanted).turn == turn


@pytest.mark.parametrize(
    ("board", "reason"),
    [
        ("XO./.X/...", "row 1 has 2"),
        ("XO..X...", "8 cells"),
        ("", "no cells"),
        ([], "no cells"),
        ("XO../", "2×2"),
        ("XQ.......", "'q'"),
        ("XX.......", "2 of X, 0 of O"),
        ("XXX/OOO/...", "Both X and O"),
        ("XXX/OO./OO.", "after X had won"),
        ("XXX../OO.OO/...../OO.../XXX..", "after X had won"),
        (["XO", "X..", "..."], "ragged"),
        (["X", ["O"]], "mixes"),
        ("." * 441, "400"),
    ],
)
def test_an_impossible_board_is_refused_with_the_reason(board, reason):
    with pytest.raises(InvalidPosition, match=reason):
        read_board(board, XO, win_length=3)


@given(st.integers(3, 8), st.integers(3, 8), st.integers(2, 8), st.sampled_from(["/", "\n", "\r\n"]), st.data())
def test_any_position_that_play_reaches_reads_back(rows, columns, players, row_end, data):
    position, marks = Position.empty(Grid(rows, columns, 3), players), "XOABCDEF"[:players]
    for cell in data.draw(st.permutations(range(rows * columns)))[: data.draw(st.integers(0, rows * columns))]:
        position = position if position.is_over else position.play(cell)
    flat = "".join(f".{marks}"[owner] for owner in position.cells)
    text = row_end.join(flat[start : start + columns] for start in range(0, len(flat), columns))
    assert read_board(text, tuple(marks), win_length=3) == position


SIGNS = st.sampled_from([*"XOxo.....-_ /\n\r\t\0ßİ"]) | st.characters()
TEXTS = st.lists(SIGNS, max_size=30).map("".join) | st.text("XO....", min_size=9, max_size=9)
CELLS = st.none() | SIGNS | TEXTS
SIDES = st.none() | st.integers(3, 5)


@settings(max_examples=1000)
@given(TEXTS | st.lists(CELLS | st.lists(CELLS, max_size=4), max_size=9), SIDES, SIDES, SIDES)
def test_any_input_is_a_fair_position_or_a_named_refusal(board, rows, columns, win_length):
    with suppress(InvalidPosition, InvalidRequest):
        position = read_board(board, XO, rows=rows, columns=columns, win_length=win_length)
        assert len(position.cells) == position.grid.cell_count
        assert abs(position.cells.count(1) - position.cells.count(2)) <= 1
        assert rows in (None, position.grid.rows)
        assert columns in (None, position.grid.columns)
