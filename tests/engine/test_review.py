import asyncio
import random
from functools import reduce

import pytest

from harness.boards import CLASSIC, GOMOKU, with_marks
from harness.exhaustive import Exhaustive
from tictactoe.engine import Fault, Verdict
from tictactoe.engine.analysis.judging import Estimate, Weighed, judged
from tictactoe.engine.analysis.threats import Threats
from tictactoe.rules.grid import Grid
from tictactoe.rules.moves import cell_named
from tictactoe.rules.position import Position

GOOD, BLUNDER = Verdict.GOOD, Verdict.BLUNDER


def random_game(chooser, grid, players):
    position, cells = Position.empty(grid, players), []
    while not position.is_over:
        cells.append(chooser.choice(position.legal_cells()))
        position = position.play(cells[-1])
    return cells


def named(names):
    return [cell_named(name, GOMOKU) for name in names.split()]


def sign(value):
    return (value > 0) - (value < 0)


def test_a_classic_game_is_judged_move_by_move(engine):
    # O answers a corner with an edge and is lost; X lets it go; O fails to block; X wins.
    reviews = asyncio.run(engine.review(CLASSIC, 2, [0, 1, 2, 8, 6, 3, 4], winner=0, seed=0, think_ms=10)).moves
    assert [review.verdict for review in reviews] == [GOOD, BLUNDER, BLUNDER, BLUNDER, GOOD, GOOD, GOOD]
    assert reviews[1].best == 4


def test_a_game_without_moves_has_an_empty_review(engine):
    assert asyncio.run(engine.review(GOMOKU, 2, [], winner=None, seed=0, think_ms=10)).moves == ()


def test_a_larger_game_is_reviewed_on_the_pool(engine):
    reviews = asyncio.run(engine.review(Grid(3, 4, 3), 2, [4], winner=None, seed=0, think_ms=5000)).moves
    assert [review.verdict for review in reviews] == [BLUNDER]


@pytest.mark.parametrize(("grid", "players"), [(Grid(3, 4, 3), 2), (Grid(4, 4, 4), 2), (Grid(3, 4, 3), 3)], ids=str)
def test_no_verdict_is_false_and_with_two_players_none_is_missing(searcher, sample, grid, players):
    chooser, solver = random.Random(1), Exhaustive(grid, players)
    for seed in sample(10):
        cells = random_game(chooser, grid, players)
        if seed % 2:
            del cells[-2:]
        budgets = {
            nodes: searcher.review(grid, players, cells, None, seed, None, nodes).moves
            for nodes in (1, 2_000, 10_000, 5_000_000)
        }
        for ply in range(grid.cell_count - 8, len(cells)):
            values = solver.values(Position.after(grid, players, cells[:ply]))
            best = max(map(sign, values.values()))
            truth = GOOD if sign(values[cells[ply]]) == best else BLUNDER
            for reviews in budgets.values():
                assert reviews[ply].verdict in (truth, None), (cells, ply)
                if reviews[ply].verdict == BLUNDER:
                    assert sign(values[reviews[ply].best]) > sign(values[cells[ply]])
            if players == 2 or best > 0:
                assert budgets[5_000_000][ply].verdict == truth, (cells, ply)
                assert sign(values[budgets[5_000_000][ply].best]) == best


def test_on_a_large_board_only_what_is_proven_gets_a_verdict(searcher):
    # X has an open three at the seventh move and plays elsewhere, which lets O finish its own.
    cells = [110, 20, 111, 21, 112, 22, 224, 23, 19, 24]
    reviews = searcher.review(GOMOKU, 2, cells, 1, 0, None, 50_000).moves
    assert [review.verdict for review in reviews[:2]] == [None, None]
    assert [review.verdict for review in reviews[6:]] == [BLUNDER, GOOD, GOOD, GOOD]
    assert reviews[6].best in (109, 113)


def test_with_no_time_the_rules_alone_review_the_game(searcher):
    # O leaves X's four unblocked, X overlooks its win, O blocks, and the game stops there.
    cells = [0, 112, 1, 113, 2, 97, 3, 200, 224, 4]
    reviews = searcher.review(GOMOKU, 2, cells, None, 0, 0).moves
    assert [review.best for review in reviews[7:]] == [4, 4, 4]
    assert [review.verdict for review in reviews] == [None] * 9 + [GOOD]
    assert [review.judgement for review in reviews[7:]] == ["mistake", "missed_win", None]
    assert all(review.best not in cells[:ply] for ply, review in enumerate(reviews))

    won = searcher.review(GOMOKU, 2, [*cells[:8], 4], 0, 0, 0).moves
    assert (won[-1].verdict, won[-1].best) == (GOOD, 4)


def reviewed(searcher, cells, grid=GOMOKU, players=2, nodes=50_000):
    return searcher.review(grid, players, cells, Position.after(grid, players, cells).winner, 0, None, nodes)


IGNORED_THREE = [112, 111, 113, 97, 114, 115, 110, 83, 127, 69, 82, 125]


def test_ignoring_an_open_three_is_the_turning_point_until_an_earlier_loss_is_proven(searcher):
    review = reviewed(searcher, IGNORED_THREE, nodes=20_000)
    move = review.moves[8]
    assert (review.turning_point, review.is_certain, review.plain_mistake) == (9, False, None)
    assert (move.judgement, move.fault, move.best in (69, 125)) == ("mistake", Fault.LEFT_A_FORK, True)


def test_a_position_that_is_proven_lost_is_no_turning_point_but_may_hold_the_plain_mistake(searcher):
    cells = [
        cell_named(name, GOMOKU)
        for name in ["h7", "h6", "i8", "g6", "k10", "i5", "i6", "j5", "k5", "g7", "j9", "l11", "g5", "f8", "j4", "e9"]
    ]
    review = reviewed(searcher, cells, nodes=200_000)
    assert review.moves[review.turning_point - 1].score_before > -1
    assert (review.turning_point < 13, review.is_certain, review.plain_mistake) == (True, False, 13)
    move = review.moves[12]
    assert (move.score_before, move.judgement, GOMOKU.name_of(move.best) in ("f8", "j4")) == (-1, "mistake", True)


def test_a_cell_that_is_only_too_far_to_be_refuted_is_no_better_move(searcher):
    # A longer search proves that X was lost after move 7. This one refutes all that is near before move 9.
    review = reviewed(searcher, named("h7 h6 i8 g6 k10 i5 i6 j5 k5 g7 j9 l11 g5 f8 j4 e9"), nodes=800_000)
    move = review.moves[8]
    assert (review.turning_point, move.judgement, GOMOKU.name_of(move.best)) == (7, None, "k5")


def test_moves_that_are_not_judged_still_count_in_every_ply(searcher):
    cells = named("h8 g8 i8 a1 j8 c1 k8 o15 l8")
    review = searcher.review(GOMOKU, 2, cells, 0, 0, None, 1, unjudged=3)
    assert (review.unjudged, review.turning_point, review.moves[7].best) == (3, 8, cells[8])
    assert searcher.review(GOMOKU, 2, cells[:2], None, 0, None, 50_000, unjudged=3).unjudged == 2


def test_a_review_repeats_whatever_was_searched_before(searcher):
    first = reviewed(searcher, IGNORED_THREE)
    reviewed(searcher, IGNORED_THREE[:9], nodes=20_000)
    assert reviewed(searcher, IGNORED_THREE) == first


@pytest.mark.parametrize(
    ("crosses", "noughts", "defences"),
    [
        pytest.param("h8 i8 j8", "a1 c1 o15", "g8 k8", id="an open three"),
        pytest.param("h8 i8 k8", "a1 c1 o15", "g8 j8 l8", id="a broken three"),
        pytest.param("h8 i8 j8", "a1 b1 c1", "g8 k8", id="a four only puts it off"),
        pytest.param("h8 i8 j8 h9 h10", "a1 c1 o15 m15 o1", "", id="two open threes"),
        pytest.param("h8 i8 j8 k8", "g8 a1 c1 o15", "l8", id="a four"),
        pytest.param("h8 i8 j8 k8", "e1 a1 c1 o15", "", id="an open four"),
    ],
)
def test_the_moves_that_stop_a_threat(crosses, noughts, defences):
    position = with_marks(GOMOKU, 1, named(crosses), named(noughts))
    assert sorted(map(GOMOKU.name_of, Threats(position).defences)) == defences.split()


@pytest.mark.parametrize("nodes", [1, 50_000, pytest.param(1_000_000, marks=pytest.mark.slow)])
def test_leaving_a_four_unblocked_is_a_mistake_even_in_a_lost_game(searcher, nodes):
    move = reviewed(searcher, [111, 112, 0, 113, 30, 114, 60, 115, 90, 116], nodes=nodes).moves[8]
    assert (move.judgement, move.best, move.fault) == ("mistake", 116, Fault.LEFT_A_LINE)


def test_each_win_that_was_passed_over_is_named_but_the_winner_has_no_turning_point(searcher):
    review = reviewed(searcher, [112, 111, 113, 2, 114, 4, 115, 6, 200, 8, 202, 10, 204, 12, 116])
    assert [(move.judgement, move.best) for move in review.moves[8:13:2]] == [("missed_win", 116)] * 3
    assert review.turning_point % 2 == 0


def test_passing_over_a_win_and_still_winning_is_an_inaccuracy(searcher):
    move = reviewed(searcher, [110, 0, 111, 2, 112, 4, 113, 30, 200, 109, 114]).moves[8]
    assert (move.judgement, move.verdict, move.score_after, move.best in (109, 114)) == ("inaccuracy", GOOD, 1, True)


@pytest.mark.parametrize("grid", [Grid(4, 4, 3), Grid(4, 4, 3, "gravity"), Grid(3, 4, 3, "exact")], ids=str)
def test_every_short_win_that_was_passed_over_is_named_and_no_other(searcher, grid):
    chooser, solver, count = random.Random(3), Exhaustive(grid, 2), 0
    for _ in range(8):
        cells = random_game(chooser, grid, 2)
        for ply, move in list(enumerate(reviewed(searcher, cells, grid, nodes=400_000).moves))[3:]:
            values = solver.values(Position.after(grid, 2, cells[:ply]))
            quickest = min((plies for plies in values.values() if plies > 0), default=0)
            is_missed = 3 <= quickest <= 7 and values[cells[ply]] != quickest
            assert move.missed_win_in == ((quickest + 1) // 2 if is_missed else None), (cells, ply)
            assert not is_missed or (move.is_certain and values[move.best] == quickest)
            count += is_missed
    assert count


def test_among_three_the_last_who_could_block_is_to_blame(engine):
    review = asyncio.run(engine.review(CLASSIC, 3, [0, 3, 6, 1, 4, 7, 2], winner=0, seed=0, think_ms=300))
    assert (review.turning_point, review.moves[5].judgement, review.moves[5].best) == (6, "mistake", 2)
    assert review.moves[4].judgement != "mistake"


def test_a_game_lost_from_the_start_has_no_turning_point(searcher):
    review = reviewed(searcher, [5, 0, 6, 4, 7], Grid(4, 4, 3))
    assert review.turning_point is None
    assert {move.score_before for move in review.moves[1::2]} == {-1}


def test_a_game_lost_slowly_and_resigned_still_has_its_costliest_move_named():
    position = Position.empty(GOMOKU)
    moves = []
    for cell, (before, after) in enumerate([(0, -0.15), (0.15, 0.15), (-0.15, -0.45), (0.45, 0.45), (-0.45, -0.6)]):
        threats = Threats(position), Threats(position.play(2 * cell))
        moves.append(Weighed(*threats, 2 * cell, Estimate(guess=after), 112, Estimate(guess=before)))
        position = position.play(2 * cell)
    review = judged(moves, winner=1)
    assert (review.turning_point, review.moves[2].judgement) == (3, "mistake")
    assert judged(moves, winner=None).turning_point is None


@pytest.mark.parametrize(
    ("grid", "players"),
    [(Grid(4, 4, 4), 2), (Grid(4, 5, 4, "gravity"), 2), (Grid(4, 4, 3, "exact"), 2), (Grid(4, 4, 3), 3)],
    ids=str,
)
def test_scores_and_judgements_agree_with_each_other_and_with_the_truth(searcher, grid, players):
    chooser, solver = random.Random(2), Exhaustive(grid, players)
    for nodes in (1, 5_000, 100_000) * 3:
        cells = random_game(chooser, grid, players)
        review = reviewed(searcher, cells, grid, players, nodes)
        for ply, move in enumerate(review.moves):
            position = Position.after(grid, players, cells[:ply])
            assert -1 <= move.score_after <= move.score_before <= 1
            assert move.best in position.legal_cells()
            assert move.judgement is None or move.best != cells[ply]
            assert (move.judgement == "missed_win") == (move.score_before == 1 > move.score_after)
            assert move.judgement or not move.refutation
            end = reduce(Position.play, move.refutation, position.play(cells[ply]))
            if move.judgement and abs(move.score_after) == 1:
                assert (end.winner == position.turn, end.winner is None) == (move.score_after == 1, False)
            if ply >= grid.cell_count - 8:
                values = solver.values(position)
                for score, cell in ((move.score_before, move.best), (move.score_after, cells[ply])):
                    assert abs(score) < 1 or score == sign(values[cell]), (cells, ply)
                assert not move.is_exact or move.score_before == max(map(sign, values.values()))
                assert not move.is_exact or move.score_after == sign(values[cells[ply]])
        if review.turning_point:
            assert review.moves[review.turning_point - 1].score_before > -1
            assert (review.turning_point - 1) % players != Position.after(grid, players, cells).winner
            assert review.moves[review.turning_point - 1].judgement in ("mistake", "missed_win")
