from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tictactoe.errors import InvalidPosition, InvalidRequest
from tictactoe.notation.boards import read_board
from tictactoe.rules.grid import Grid
from tictactoe.rules.marks import folded
from tictactoe.rules.position import Position
from tictactoe.rules.variants import VARIANTS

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
        "X|O|_\n_|X|_\n | | ",
        "X|O|-\n-|X|-\n-|-|-",
        "X|O|-\n-----\n-|X|-\n-----\n-|-|-",
        "X|O|\n-|-|-\n|X|\n-|-|-\n||",
        " X | O |   \n---+---+---\n   | X |   \n---+---+---\n   |   |   \n",
        " X | O |\n---|---|---\n   | X |\n---|---|---\n   |   |",
        "X | O |  \r\n---------\r\n  | X |  \r\n---------\r\n  |   |  ",
        "XO.\n---\n.X.\n---\n...",
        "XO.\n===\n.X.\n===\n...",
        "XO \n---\n X \n---\n   ",
        "X O .\n-----\n. X .\n-----\n. . .",
        "X O  \n-----\n  X  \n-----\n     ",
        "X O .\n. X .\n. . .\n-----",
        "X O .\n\n. X .\n\n. . .",
        "+---+---+---+\n| X | O |   |\n+---+---+---+\n|   | X |   |\n+---+---+---+\n|   |   |   |\n+---+---+---+",
        "\n  +-+-+-+\n  |X|O| |\n  | |X| |\n  | | | |\n  +-+-+-+\n  ",
        "┌───┬───┬───┐\n│ X │ O │   │\n├───┼───┼───┤\n│   │ X │   │\n├───┼───┼───┤\n│   │   │   │\n└───┴───┴───┘",
        "---------\n| X O   |\n|   X   |\n|       |\n---------",
        "+---+\n|XO |\n| X |\n|   |\n+---+",
        "| X | O | . |\n|---|---|---|\n| . | X | . |\n| . | . | . |",
        "   |   |\n X | O |\n---+---+---\n   |   |\n   | X |\n---+---+---\n   |   |\n   |   |",
        ["X|O| ", "-+-+-", " |X| ", "-+-+-", " | | "],
        [[1, 2, 0], [0, 1, 0], [0, 0, 0]],
        [[1, -1, 0], [0, 1, 0], [0, 0, 0]],
        [1, 2, None, None, 1, None, None, None, None],
        ["1", "-1", "0", "0", "1", "0", "0", "0", "0"],
        "120010000",
        "[X][O][ ]\n[ ][X][ ]\n[ ][ ][ ]",
        "[X] [O] []/[] [X] []/[] [] []",
        "[X][O][_][_][X][_][_][_][_]",
        "( X )( O )( 3 )\n( 4 )( X )( 6 )\n( 7 )( 8 )( 9 )",
        "3 [X][O][ ]\n2 [ ][X][ ]\n1 [ ][ ][ ]\n   a  b  c",
        "XOeeXeeee",
        "XOE EXE EEE",
        "x o e\ne x e\ne e e",
        "X,O,E\nE,X,E\nE,E,E",
        "X|O|e\n-----\ne|X|e\n-----\ne|e|e",
        ["X", "O", "empty", "empty", "X", *["Empty"] * 4],
        "XO.\n___\n.X.\n___\n...",
        "X|O| \n___\n |X| \n___\n | | ",
        "X|O|_\n_____\n_|X|_\n_____\n_|_|_",
        "X O .\n___\n. X .\n___\n. . .",
        "X O -\n_____\n- X -\n_____\n- - -",
        " X | O |   \n___|___|___\n   | X |   \n___|___|___\n   |   |   ",
        "_X_|_O_|___\n___|_X_|___\n   |   |   ",
        "1 X|O| \n  _____\n2  |X| \n  _____\n3  | | ",
        "XO_\n_X_\n___",
        " 1 -1  0\n 0  1  0\n 0  0  0",
        ["X", "O", 0, 0, "X", 0, 0, 0, 0],
        ["X", "O", 2, 3, "X", 5, 6, 7, 8],
        [["X", "O", "3"], ["4", "X", "6"], ["7", "8", "9"]],
        "X | O | 3\n--+---+--\n4 | X | 6\n--+---+--\n7 | 8 | 9",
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


@pytest.mark.parametrize(
    ("board", "rows", "columns"),
    [
        ("X   O/     /     ", 3, 5),
        ("XO./---/...", 3, 3),
        ("XO_/___/___/___/X__", 5, 3),
        ("XO-/---/---/---/X--", 5, 3),
        ("---/XOX/OXO/OXO/---", 5, 3),
        ("X../.O./.../---", 4, 3),
        ("X O X/- - -/O X O", 3, 3),
    ],
)
def test_spaces_and_dashes_that_can_be_cells_stay_cells(board, rows, columns):
    assert read_board(board, XO).grid == Grid(rows, columns, 3)


@pytest.mark.parametrize("board", ["X O X\nO O X\nX X O", "XOX\n---\nOOX\n---\nXXO"])
def test_the_size_settles_what_could_be_two_boards(board):
    assert read_board(board, XO, rows=3, columns=3).cells == bytes([1, 2, 1, 2, 2, 1, 1, 1, 2])
    assert read_board("X O  /  X  /     ", XO, columns=3) == Position.after(Grid(), 2, [0, 1, 4])


@pytest.mark.parametrize(
    ("board", "marks"),
    [
        ("x|0|-\n-|x|-\n-|-|-", "x0"),
        ("|-./.|./...", "|-"),
        ("21./.2./...", "21"),
        ("+=./.+./...", "+="),
        ("OX..O....", "OX"),
    ],
)
def test_a_mark_wins_over_any_other_meaning_of_its_sign(board, marks):
    assert read_board(board, tuple(marks)) == Position.after(Grid(), 2, [0, 1, 4])


def test_indices_may_have_two_digits():
    board = " X  2  3  4\n 5  6  7  8\n 9 10  O 12\n13 14 15 16"
    assert read_board(board, XO) == Position.after(Grid(4, 4, 4), 2, [0, 10])


def test_a_flat_board_of_the_variant_s_usual_size_needs_no_size():
    position = read_board("." * 38 + "X...", XO, variant="gravity")
    assert (position.grid, position.turn) == (Grid(6, 7, 4, "gravity"), 1)


@pytest.mark.parametrize(
    ("variant", "board", "reason"),
    [
        ("gravity", "..../.X../..../O...", "row 1, column 1 floats"),
        ("gravity", "..../..../X.../O...", "cannot stack"),
        ("gravity", "..../XXXX/..../OO.O", "No game can end"),
        ("gravity", "O.../X.../XO../XO../XO.X", "No game can end"),
        ("gravity", "...X/..X./.XOO/XOXO", "No game can end"),
        ("renju", "O..../...../.....", "first of the marks opens"),
        ("renju", "XXXXXX./O.O.O.O/.O.O...", "overline"),
    ],
)
def test_a_board_that_its_variant_cannot_reach_is_refused(variant, board, reason):
    with pytest.raises(InvalidPosition, match=reason):
        read_board(board, XO, variant=variant)


def test_an_overline_wins_only_where_the_variant_says_so():
    board = "XXXXXX./O.O.O.O/.O....."
    assert [read_board(board, XO, win_length=5, variant=name).winner for name in ("freestyle", "exact")] == [0, None]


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
        ("XXXXXX/OO.OO./.....O", "after X had won"),
        ("X0./.../...", "numbers on the board"),
        (["X", 1, 2, 3, "O", 5, 6, 8, 7], "numbers on the board"),
        ([1, 2, -1, 0, 0, 0, 0, 0, 1], "numbers on the board"),
        ([1, 0, None, None, None, None, None, None, None], "numbers on the board"),
        ([1, 2, 3, 0, 0, 0, 0, 0, 0], "numbers on the board"),
        ("X|OX|.\n.|.|.\n.|.|.", "'ox'"),
        ("X O X\nO O X\nX X O", "3×3 or 3×5"),
        ("XOX\n---\nOOX\n---\nXXO", "3×3 or 5×3"),
        ("X O -\n-----\n- X -\n-----\n- - -", "3×3 or 5×5"),
        (" |X| | |\n | | | |\n | | | |", "3×3 or 3×5"),
        ("." * 441, "400"),
    ],
)
def test_an_impossible_board_is_refused_with_the_reason(board, reason):
    with pytest.raises(InvalidPosition, match=reason):
        read_board(board, XO, win_length=3)


def _framed(rows):
    rule = "+---" * len(rows[0]) + "+"
    return f"{rule}\n" + "".join(f"| {' | '.join(row).replace('.', ' ')} |\n{rule}\n" for row in rows)


STYLES = [
    lambda rows: "/".join(map("".join, rows)),
    lambda rows: "\r\n".join(map(" ".join, rows)),
    lambda rows: "\n".join(map("|".join, rows)).replace(".", "_"),
    lambda rows: f"\n{'+'.join('-' * len(rows[0]))}\n".join(map("|".join, rows)).replace(".", " "),
    lambda rows: [[".XOABCDEF".index(sign) for sign in row] for row in rows],
    _framed,
]


@settings(max_examples=300)
@given(
    st.sampled_from([name for name, rules in VARIANTS.items() if rules.first_state is None]),
    st.integers(3, 8),
    st.integers(5, 8),
    st.integers(2, 8),
    st.randoms(use_true_random=True),
)
def test_any_position_that_play_reaches_reads_back(variant, rows, columns, players, chance):
    win_length, players = 5 if variant == "renju" else 3, 2 if VARIANTS[variant].is_for_two else players
    position, marks = Position.empty(Grid(rows, columns, win_length, variant), players), tuple("XOABCDEF"[:players])
    for _ in range(chance.randrange(rows * columns)):
        position = position if position.is_over else position.play(chance.choice(position.legal_cells()))
    flat = [".XOABCDEF"[owner] for owner in position.cells]
    for style in STYLES:
        board = style([flat[start : start + columns] for start in range(0, len(flat), columns)])
        assert read_board(board, marks, win_length=win_length, variant=variant) == position


SIGNS = st.sampled_from([*"XOxo.....--_ ||+=012/\n\r\t\0ßİ"]) | st.characters()
TEXTS = st.lists(SIGNS, max_size=30).map("".join) | st.text("XO....", min_size=9, max_size=9)
CELLS = st.none() | st.integers(-1, 9) | SIGNS | TEXTS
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
