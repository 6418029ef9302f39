"""Boards with coordinates, in colours, and as programs print them."""

import numpy as np
import pytest

from tictactoe.errors import InvalidPosition
from tictactoe.notation.boards import read_board, usual_marks
from tictactoe.notation.diagram import diagram
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position

# After the columns 4453.
CONNECT_FOUR = Position.after(Grid(6, 7, 4, "gravity"), 2, [38, 31, 39, 37])
ROWS = [*["......."] * 4, "...Y...", "..YRR.."]
ARRAY = np.array([[".RY".index(sign) for sign in row] for row in ROWS])
GOMOKU = Position.after(Grid(15, 15, 5), 2, [112, 98, 14])


def read(board, variant=None, **size):
    marks, usual_variant = usual_marks(board)
    return read_board(board, marks, variant=variant or usual_variant, **size)


def drawn(signs=".RY", between="", rows=ROWS):
    return [between.join(signs[".RY".index(sign)] for sign in row) for row in rows]


@pytest.mark.parametrize(
    "board",
    [
        "\n".join(ROWS),
        " ".join(ROWS),
        "".join(ROWS).lower(),
        ROWS,
        "\n".join(drawn("⚪🔴🟡")),
        "\n".join(drawn(["⚫\ufe0f", "🔴", "🟡"], " ")),
        " ".join(drawn("⬜🔴🟡")),
        [list(row) for row in drawn("⚪🔴🟡")],
        "\n".join(["".join(f"{column}\ufe0f\u20e3" for column in range(1, 8)), *drawn("⚪🔴🟡")]),
        "\n".join(["1 2 3 4 5 6 7", *drawn(between=" ")]),
        "\n".join([*ROWS, "-------", "0123456"]),
        "\n".join([*(f"|{row}|" for row in drawn(" RY", "|")), "+-+-+-+-+-+-+-+", " 1 2 3 4 5 6 7"]),
        "\n".join(f"{6 - index} {row}" for index, row in enumerate(drawn(between=" "))),
        "\n".join(["  a b c d e f g", *(f"{index}|{row}|{index}" for index, row in enumerate(drawn(between=" ")))]),
        "\n".join(["Game of the week", "", "```", *ROWS, "```"]),
        "\n".join(drawn(["", "R", "Y"], ",")),
        str(np.array([list(row) for row in drawn(" RY")])),
    ],
)
def test_connect_four_in_its_colours_needs_no_marks_or_variant(board):
    assert read(board) == CONNECT_FOUR


@pytest.mark.parametrize(
    "board",
    [
        str(ARRAY),
        str(ARRAY.astype(float)),
        repr(ARRAY.astype(np.float32)),
        str(np.where(ARRAY == 2, -1.0, ARRAY)),
        str(ARRAY.ravel().astype(float)),
        str(ARRAY.tolist()),
        "\n".join(map(str, ARRAY.tolist())),
        "\n".join(["0 1 2 3 4 5 6", *drawn("012", " ")]),
        "\n".join([*(f"{6 - index} {row}" for index, row in enumerate(drawn("012", " "))), "  1 2 3 4 5 6 7"]),
    ],
)
def test_connect_four_as_a_program_prints_it(board):
    assert read(board, "gravity") == CONNECT_FOUR


@pytest.mark.parametrize("board", ["\n".join(ROWS[::-1]), str(ARRAY[::-1].astype(float)), ARRAY[::-1].tolist()])
def test_a_board_that_is_upside_down_is_told_so(board):
    with pytest.raises(InvalidPosition, match="upside down"):
        read(board, "gravity")


@pytest.mark.parametrize("letters", ["abcdefghijklmno", "ABCDEFGHJKLMNOP", range(1, 16), range(15)])
@pytest.mark.parametrize("signs", [".XO", "·●○", ".⚫⚪", "-BW"])
@pytest.mark.parametrize("layout", ["{0:2} {1}", "{0:02} | {1} | {0}", "{0}: {1}"])
def test_gomoku_with_its_coordinates(letters, signs, layout):
    rows = (" ".join(signs[owner] for owner in GOMOKU.cells[15 * row :][:15]) for row in range(15))
    columns = "   " + " ".join(map(str, letters))
    assert read("\n".join([columns, *(layout.format(15 - n, row) for n, row in enumerate(rows)), columns])) == GOMOKU


def test_star_points_are_empty_and_a_lone_stone_is_not():
    assert read("⚫ . .\n. + .\n. . .") == Position.after(Grid(), 2, [0])


def test_spaces_in_one_line_can_still_be_a_column():
    assert read("XOX XOX OXO OXO ").grid == Grid(4, 4, 4)


def test_a_row_of_indices_is_not_taken_for_coordinates():
    assert read("1 2 3\n4 X 6\n7 8 9") == Position.after(Grid(), 2, [4])


@pytest.mark.parametrize(
    ("board", "size", "reason"),
    [
        ("3 . . .\n2 . X .\n1 . . .\n  a b c d", {}, "coordinates"),
        ("3 . . .\n2 . X .\n1 . . .\n  a b c", {"rows": 4, "columns": 4}, "size"),
        ("3 . . .\n2 . Q .\n1 . . .\n  a b c", {}, "'q'"),
        ("XQO\n...\n...\n...", {}, "'q'"),
        ("O to move\nXO.\n...\n...", {}, "neither a mark"),
        ("[[0. 0.5 1.]\n [0. 0. 0.]\n [0. 0. 0.]]", {}, "'0.5'"),
        ("\n".join([*ROWS[:5], "..YRR."]), {}, "ragged"),
    ],
)
def test_a_slip_is_refused_with_its_cause(board, size, reason):
    with pytest.raises(InvalidPosition, match=reason):
        read(board, **size)


def test_a_diagram_lines_up_wide_marks_and_spells_out_long_ones():
    position = Position.after(Grid(), 2, [4, 2])
    assert diagram(position, ("X", "O")) == "3 . . O\n2 . X .\n1 . . .\n  a b c"
    assert diagram(position, ("🐱", "Ada Lee")) == "3 .  .  X\n2 .  🐱 .\n1 .  .  .\n  a  b  c\nX = Ada Lee"
