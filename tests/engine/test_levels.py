import asyncio
import random
from collections import Counter
from itertools import pairwise

import pytest

from harness.boards import CLASSIC, GOMOKU, with_marks
from service.engine import Engine
from tictactoe.engine.bots.intuition import by_eye
from tictactoe.engine.bots.levels import Skill, skills
from tictactoe.engine.bots.turns import BotTurns
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position
from tictactoe.rules.strategy import LEVELS, MAX_LEVEL, STRATEGIES, Difficulty, Rule

SHARP = Skill(0, 0, 0, 0.1, 0, 0)


def game(searcher, grid, bots, seed):
    turns = BotTurns(Position.empty(grid, len(bots)), bots, seed, 0, None)
    turns.play_with(lambda position, luck, _, nodes: searcher.choose(position, luck, None, nodes or 3_000), 1.0)
    return turns.moves


def results_of(searcher, grid, players, ours, theirs, games):
    """Ours takes each seat in turn, and theirs the rest."""
    results = Counter()
    for seed in range(games):
        seat = seed % players
        moves = game(searcher, grid, [ours if turn == seat else theirs for turn in range(players)], seed)
        won = Position.after(grid, players, [move.cell for move in moves]).winner
        results["drawn" if won is None else "won" if won == seat else "lost"] += 1
    return results


def test_the_table_has_every_level_below_the_expert_and_none_is_worse_at_anything():
    assert [*skills(), MAX_LEVEL] == list(LEVELS)
    for lower, higher in pairwise(skills().values()):
        assert all(better <= worse for worse, better in zip(lower[:4], higher[:4], strict=True))
        assert higher.searches >= lower.searches
        assert higher.nodes >= lower.nodes
        assert higher != lower


@pytest.mark.parametrize(
    ("grid", "players", "lower", "higher"),
    [(GOMOKU, 2, 1, 4), (GOMOKU, 2, 4, 7), (Grid(6, 7, 4, "gravity"), 2, 2, 7), (Grid(7, 7, 4), 3, 1, 7)],
    ids=str,
)
def test_a_higher_level_wins_more_than_its_share(searcher, grid, players, lower, higher):
    results = results_of(searcher, grid, players, higher, lower, games=24)
    assert results["won"] > results["lost"] / (players - 1), results


def test_the_few_nodes_of_a_middle_level_reach_the_networks_tree(searcher):
    searching = SHARP._replace(searches=1, nodes=skills()[6].nodes).in_game(GOMOKU, 2)
    results = results_of(searcher, GOMOKU, 2, searching, SHARP, games=24)
    assert results["won"] > 3 * results["lost"], results


def test_among_three_players_searching_beats_playing_by_eye(searcher):
    results = results_of(searcher, Grid(12, 12, 4), 3, SHARP._replace(searches=1, nodes=3_000), SHARP, games=18)
    assert results["won"] > results["lost"], results


@pytest.mark.parametrize("step", [1, 15, 14, 16], ids=["row", "column", "one diagonal", "the other"])
def test_the_weakest_level_takes_its_win_four_times_in_five(step):
    line = [82 + step * place for place in range(5)]
    position = with_marks(GOMOKU, 0, line[1:], [82 + step * 5, 0, 30, 60])
    assert sum(by_eye(position, skills()[1], random.Random(seed)).cell == line[0] for seed in range(400)) >= 320


def test_level_10_plays_as_the_expert_does(searcher):
    expert = STRATEGIES[Difficulty.EXPERT]
    for grid in (CLASSIC, Grid(7, 7, 5)):
        assert game(searcher, grid, [10, 10], 3) == game(searcher, grid, [expert, expert], 3)


def test_a_level_plays_the_same_however_much_time_it_has(engine):
    def moves(think_ms):
        return asyncio.run(engine.play(Position.empty(GOMOKU), [6, 7], seed=1, resets=0, think_ms=think_ms, at_most=8))

    assert moves(50_000) == moves(500_000)


def test_the_weakest_levels_need_no_engine_thread():
    closed = Engine(1)
    closed.close()
    assert asyncio.run(closed.play(Position.empty(GOMOKU), [1, 2], seed=0, resets=0, think_ms=10))


@pytest.mark.parametrize("level", [1, 3])
def test_a_weak_level_stays_near_the_action_and_names_released_rules(searcher, level):
    for seed in range(5):
        moves = game(searcher, GOMOKU, [level, level], seed)
        places = [GOMOKU.row_and_column(move.cell) for move in moves]
        for ply, (row, column) in enumerate(places):
            assert min(max(abs(row - r), abs(column - c)) for r, c in places[:ply] or [(7, 7)]) <= 2
        assert {move.rule for move in moves} <= {Rule.WIN, Rule.BLOCK, Rule.FORK, Rule.HEURISTIC}


def test_a_diagonal_threat_is_overlooked_more_often_than_a_straight_one():
    def blocks(theirs, cell):
        position, skill = with_marks(GOMOKU, 0, [112, 130, 140], theirs), SHARP._replace(misses_four=0.4)
        return sum(by_eye(position, skill, random.Random(seed)) == (cell, Rule.BLOCK) for seed in range(300))

    assert 100 < blocks([0, 16, 32, 48], 64) < 180 < blocks([0, 1, 2, 3], 4) < 260


def test_a_lost_position_is_still_defended():
    position = with_marks(GOMOKU, 0, [0, 30, 60], [110, 111, 112, 113])
    assert {by_eye(position, SHARP, random.Random(seed)).cell for seed in range(20)} <= {109, 114}


def test_a_sharp_eye_stops_an_open_three_and_drops_no_mark_below_a_winning_cell():
    three = with_marks(GOMOKU, 0, [96, 128], [110, 111, 112])
    assert {by_eye(three, SHARP, random.Random(seed)).cell for seed in range(20)} <= {109, 113}
    waiting = with_marks(Grid(6, 7, 4, "gravity"), 0, [35, 37, 41, 34], [36, 28, 29, 30])
    assert 38 not in {by_eye(waiting, SHARP._replace(temperature=5), random.Random(seed)).cell for seed in range(40)}


def test_a_level_does_not_follow_its_search_far_from_the_action():
    position = Position.after(GOMOKU, 2, [112, 113, 97])
    for searched, rule in ((0, Rule.HEURISTIC), (127, Rule.MINIMAX)):
        turns = BotTurns(position, [None, SHARP._replace(searches=1, nodes=100)], 0, 0, None)
        turns.play_with(lambda *_, cell=searched: cell, 1.0)
        assert (turns.moves[0].rule, turns.moves[0].cell > 60) == (rule, True)
