import asyncio
import random

import pytest

from service.engine import Verdict
from service.game.grid import Grid
from service.game.position import Position
from tests.engine.boards import CLASSIC, GOMOKU
from tests.engine.exhaustive import Exhaustive

GOOD, BLUNDER = Verdict.GOOD, Verdict.BLUNDER


def random_game(chooser, grid, players):
    position, cells = Position.empty(grid, players), []
    while not position.is_over:
        cells.append(chooser.choice(position.empty_cells()))
        position = position.play(cells[-1])
    return cells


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
def test_no_verdict_is_false_and_with_two_players_none_is_missing(searcher, grid, players):
    chooser, solver = random.Random(1), Exhaustive(grid, players)
    for seed in range(10):
        cells = random_game(chooser, grid, players)
        if seed % 2:
            del cells[-2:]
        budgets = {
            nodes: searcher.review(grid, players, cells, None, seed, None, nodes).moves
            for nodes in (1, 20, 300, 200_000)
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
                assert budgets[200_000][ply].verdict == truth, (cells, ply)
                assert sign(values[budgets[200_000][ply].best]) == best


def test_on_a_large_board_only_what_is_proven_gets_a_verdict(searcher):
    # X has an open three at the seventh move and plays elsewhere, which lets O finish its own.
    cells = [110, 20, 111, 21, 112, 22, 224, 23, 19, 24]
    reviews = searcher.review(GOMOKU, 2, cells, 1, 0, None, 5_000).moves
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
