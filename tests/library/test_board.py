import copy
import pickle
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tictactoe import Board, IllegalMove

SETUPS = [
    {},
    {"size": 15},
    {"rows": 4, "columns": 9},
    {"variant": "gravity"},
    {"variant": " Renju "},
    {"variant": "exact", "size": 6, "win_length": 4},
]
DOUBLE_THREE_AT_H8 = "f8 a1 g8 a3 h6 a5 h7 a7"


@pytest.mark.parametrize("setup", SETUPS)
def test_defaults_and_cells_are_the_apis(setup, plain_server, client_of):
    board = Board(**setup, moves=["b1", "c1"])
    game = client_of(plain_server).create(**setup, moves=["b1", "c1"], players=[{"kind": "human"}] * 2)
    for name in ("rows", "columns", "win_length", "variant"):
        assert getattr(board, name) == game[name]
    assert list(board.legal_cells) == game["legal_cells"]
    assert [(cell, board.name_of(cell)) for cell in board.moves] == [(m["cell"], m["at"]) for m in game["moves"]]
    assert board.to_array().tolist() == [[[None, "X", "O"].index(mark) for mark in row] for row in game["board"]]


def test_a_set_of_boards_counts_the_known_positions_of_tic_tac_toe():
    seen, level = set(), {Board()}
    while level:
        seen |= level
        level = {board.play(cell) for board in level for cell in board.legal_cells}
    winners = [board.winner for board in seen if board.is_over]
    assert (len(seen), winners.count(0), winners.count(1), winners.count(None)) == (5478, 626, 316, 16)


def test_boards_with_other_rules_differ():
    boards = [Board(size=4), Board(size=4, win_length=3), Board(size=4, players=3), Board(size=4, variant="exact")]
    assert len({*boards, Board(size=4), "text"}) == 5


def test_a_won_game_has_no_turn_and_no_moves():
    board = Board(moves=[0, 3, 1, 4, 2])
    assert (board.winner, board.turn, board.is_over, board.legal_cells) == (0, None, True, ())


def test_three_players_take_turns():
    board = Board(size=4, win_length=3, players=3, moves=[0, 4, 8, 1, 5, 9, 15, 14])
    assert (board.turn, board.play(10).winner) == (2, 2)
    assert str(board) == "4 X X . .\n3 O O . .\n2 A A . .\n1 . . O X\n  a b c d"


def test_nothing_changes_a_board():
    board = Board(moves=[4])
    board.play(0)
    board.to_array()[:] = 2
    for name in ("moves", "turn", "rows", "other"):
        with pytest.raises(AttributeError):
            setattr(board, name, 1)
    assert (board.moves, board.to_array().sum()) == ((4,), 1)


def test_a_move_can_be_given_in_every_way():
    start = Board(variant="gravity")
    ways = [start.drop(3), start.drop(np.int8(3)), start.play(" D1 "), start.play(np.int64(38))]
    ways += [Board(variant="gravity", moves=moves) for moves in ("4", "1. d1", np.array([38]), iter(["d1"]))]
    assert {(board.moves, type(board.moves[0])) for board in ways} == {((38,), int)}


@pytest.mark.parametrize(
    ("attempt", "words"),
    [
        (lambda: Board().play(4).play("b2"), "is taken"),
        (lambda: Board().play(9), "off the board"),
        (lambda: Board().play(-1), "off the board"),
        (lambda: Board().play("d1"), "off the board"),
        (lambda: Board().play("4"), "'4' is no cell"),
        (lambda: Board().drop(0), "only under gravity"),
        (lambda: Board(moves=[0, 3, 1, 4, 2]).play(8), "game is over"),
        (lambda: Board(moves=[0, 1, 0]), r"Move 3 \(moves\[2\]\) cannot be played. Cell 0"),
        (lambda: Board(moves="a1 a1"), "Move 2"),
        (lambda: Board(moves="a1 what"), "'what' is no move"),
        (lambda: Board(variant="gravity").play(0), "empty cell below it"),
        (lambda: Board(variant="gravity").drop(7), "off the board"),
        (lambda: Board(variant="gravity", moves="111111").drop(0), "Column 0 is full"),
        (lambda: Board(variant="renju", moves=DOUBLE_THREE_AT_H8).play("h8"), "two open threes"),
    ],
)
def test_an_illegal_move_says_why(attempt, words):
    with pytest.raises(ValueError, match=words) as refusal:
        attempt()
    assert type(pickle.loads(pickle.dumps(refusal.value))) is IllegalMove


@pytest.mark.parametrize(
    ("setup", "error", "words"),
    [
        ({"size": 0}, ValueError, "size must be from 3 to 20, not 0"),
        ({"size": 4, "rows": 4}, ValueError, "not both"),
        ({"win_length": 4}, ValueError, "win length is 3"),
        ({"players": 9}, ValueError, "players must be from 2 to 8"),
        ({"players": 3, "variant": "renju"}, ValueError, "two players"),
        ({"variant": "chess"}, ValueError, "no variant 'chess'"),
        ({"variant": 4}, TypeError, "variant must be a string"),
        ({"size": 3.0}, TypeError, "size must be an integer"),
        ({"moves": [True]}, TypeError, "not bool"),
        ({"moves": [(1, 1)]}, TypeError, "not tuple"),
    ],
)
def test_a_set_up_that_is_no_game_is_refused(setup, error, words):
    with pytest.raises(error, match=words):
        Board(**setup)


@settings(max_examples=25)
@given(st.sampled_from(SETUPS), st.lists(st.integers(0, 399), max_size=30))
def test_every_kind_of_copy_is_the_same_board(setup, choices):
    board = Board(**setup)
    for choice in choices:
        if cells := board.legal_cells:
            board = board.play(cells[choice % len(cells)])
    for other in (pickle.loads(pickle.dumps(board)), copy.copy(board), copy.deepcopy(board), eval(repr(board))):
        assert (other, hash(other), other.moves) == (board, hash(board), board.moves)


def test_a_pickle_names_nothing_private():
    assert pickle.dumps(Board(), 2).startswith(b"\x80\x02ctictactoe\nBoard\n")
    assert b"service" not in pickle.dumps(Board())


def test_a_notebook_draws_the_board_with_its_forbidden_cells():
    picture = ElementTree.fromstring(Board(variant="renju", moves=DOUBLE_THREE_AT_H8)._repr_svg_())
    assert len(picture.findall(".//*[@class='forbidden']")) == 1


def test_a_refusal_names_a_cell_as_its_caller_did():
    with pytest.raises(IllegalMove, match="Cell b2 is taken"):
        Board().play("b2").play("B2")
    with pytest.raises(IllegalMove, match=r"Cell 4 \(row 1, column 1\) is taken"):
        Board().play("b2").play(4)
