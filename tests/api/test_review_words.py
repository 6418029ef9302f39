import random
import re

import pytest

from tictactoe import Board

GOMOKU, GRAVITY = {"size": 15}, {"variant": "gravity"}


def review_of(anyone, think_ms=300, **setup):
    review = anyone.read(anyone.create(**{"players": [{}, {}]} | setup), "review", think_ms=think_ms)
    assert all((move["judgement"] is None) == (move["explanation"] is None) for move in review["moves"])
    for move in (move for move in review["moves"] if move["judgement"]):
        assert move["certain"] != bool(re.match(r"Move \d+ (looks|may)", move["explanation"])), move
    return review


@pytest.mark.parametrize(
    ("setup", "turning_point", "summary"),
    [
        (
            {"moves": [4, 0, 1, 2, 7]},
            4,
            "Move 4 lost the game: O played c3, which left X free to win at b1. b1 would have kept the draw.",
        ),
        ({"moves": [0, 1, 2]}, 3, "Move 3 missed a win: X played c3, after which the best play leads to a draw."),
        ({"size": 4, "win_length": 3, "moves": [5, 0, 6, 4, 7]}, None, "The game was lost from the start"),
        ({"moves": [4, 0, 8, 2]}, None, "No turning point"),
        ({}, None, "no moves"),
    ],
)
def test_a_review_tells_where_the_game_was_lost(anyone, setup, turning_point, summary):
    review = review_of(anyone, 1500, **setup)
    assert (review["turning_point"], review["certain"]) == (turning_point, turning_point is not None)
    assert summary in review["summary"]


def test_a_summary_names_the_move_that_lost_as_well_as_the_missed_win(anyone):
    review = review_of(anyone, moves=[5, 3, 1, 4, 7, 2, 0, 6])
    assert (review["turning_point"], review["plain_mistake"]) == (5, 7)
    assert review["summary"].startswith("Move 5 missed a win: X played b1, ")
    assert "Move 7 lost the game: X played a3, which left O free to win at a1." in review["summary"]
    move = review["moves"][6]
    assert (move["at"], move["best_at"], move["refutation"]) == ("a3", "a1", [6])


def test_a_summary_lists_a_missed_win_before_the_turning_point(anyone):
    review = review_of(anyone, moves="a3 b3 c3 b2 a1 b1")
    assert review["turning_point"] == 5
    assert review["summary"].endswith("b1 would have kept the draw. Earlier, X missed a win at move 3.")


def test_a_summary_counts_the_missed_wins_that_are_too_many_to_list(anyone):
    board, rng = Board(variant="vanishing"), random.Random(2)
    while len(board.moves) < 60:
        board = board.play(rng.choice([cell for cell in board.legal_cells if not board.play(cell).is_over]))
    review = review_of(anyone, variant="vanishing", moves=board.moves)
    turning_point = review["turning_point"]
    earlier = review["moves"][(turning_point - 1) % 2 : turning_point - 1 : 2]
    missed = [str(move["ply"]) for move in earlier if move["judgement"] == "missed_win"]
    assert f"missed a win at moves {', '.join(missed[:5])} and {len(missed) - 5} others." in review["summary"]


@pytest.mark.parametrize(
    ("setup", "moves", "words"),
    [
        (GOMOKU, "h8 a1 i8 c1 j8 o15", "which left X's open three unblocked, so X could play "),
        (GOMOKU, "h8 g8 i8 a1 j8 c1 k8 o15", "which left X's four unblocked, so X could make five at l8."),
        (GOMOKU, "h8 g8 i8 a1 j8 c1 k8 o15 a15", "there was a line to complete. l8 would have won at once."),
        (GRAVITY, "121213", "O played column c, which left X free to win in column a. Column a would have "),
        (GRAVITY, "4437", "O played column g, which left X free to play column "),
    ],
)
def test_a_move_is_explained_by_the_threat_on_the_board(anyone, setup, moves, words):
    assert words in review_of(anyone, moves=moves, **setup)["moves"][-1]["explanation"]


@pytest.mark.parametrize("think_ms", [10, 1000])
def test_a_short_win_that_was_passed_over_is_pointed_out_with_its_puzzle(anyone, think_ms):
    review = review_of(anyone, think_ms, size=15, moves="h8 a1 i8 a3 j8 a5 c13 k8 d2 b10")
    move = review["moves"][6]
    assert (move["judgement"] is not None, move["certain"], move["best_at"] in ("g8", "k8")) == (True, True, True)
    assert anyone.get(f"/v1/puzzles/{move['puzzle_id']}").json()["wins_in"] == 2
    assert "move 7" in review["summary"].lower()


def test_in_a_game_without_puzzles_a_win_in_two_is_pointed_out_all_the_same(anyone):
    review = review_of(anyone, variant="vanishing", moves="a3 b3 c3 a2 b1 b2")
    assert (review["moves"][-1]["best_at"], review["moves"][-1]["puzzle_id"]) == ("a1", None)
    assert "move 6" in review["summary"].lower()


def test_a_game_too_long_for_its_time_is_reviewed_from_where_the_summary_says(anyone):
    review = review_of(anyone, 10, size=20, win_length=20, moves=list(range(160)))
    assert review["summary"].endswith("The game is too long for the time given, so the review starts at move 11.")
    assert [move["ply"] for move in review["moves"]] == list(range(1, 161))
    assert {(move["verdict"], move["judgement"], move["best"] - move["cell"]) for move in review["moves"][:10]} == {
        (None, None, 0)
    }
    assert "too long" not in review_of(anyone, 10, size=15, win_length=15, moves=list(range(210)))["summary"]


def test_a_guess_is_never_said_to_have_lost_the_game(anyone):
    review = review_of(anyone, size=15, moves="h7 h6 i8 g6 k10 i5 i6 j5 k5 g7 j9 l11 g5 f8 j4 e9")
    assert not review["certain"]
    assert "looks like the deciding mistake: X played " in review["summary"]
    assert not any("lost the game" in (move["explanation"] or "") for move in review["moves"])


def test_a_review_s_words_call_the_players_what_the_reader_does(anyone):
    game = anyone.create(players=[{}, {}], moves=[4, 0, 1, 2, 7])
    review = anyone.read(game, "review", sides="Black, White")
    assert "White played c3, which left Black free to win at b1" in review["summary"]
    assert review["moves"][3]["mark"] == "O"
    for sides in ("Black", "Black,", "A,B,C", "A,B\n\x1b"):
        assert anyone.get(f"/v1/games/{game['id']}/review", params={"sides": sides}).status_code == 422
