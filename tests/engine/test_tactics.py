"""Each of the eight rules, asked as the server asks."""

import asyncio
import random
from collections import Counter

import pytest

from harness.boards import CLASSIC, GOMOKU, board, random_position, with_marks
from tictactoe.engine.tactics import Survey
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position
from tictactoe.rules.strategy import STRATEGIES, Difficulty, Rule


def moves_of(engine, position, strategy, seeds=40):
    async def ask():
        strategies = [strategy] * position.player_count
        return [
            (await engine.play(position, strategies, seed=seed, resets=0, think_ms=5000, at_most=1))[0]
            for seed in range(seeds)
        ]

    return asyncio.run(ask())


@pytest.mark.parametrize(
    ("rule", "position", "cells"),
    [
        (Rule.WIN, board("XX./OO./..."), {2}),
        (Rule.WIN, with_marks(GOMOKU, 0, [16, 17, 18, 19], [50, 60, 70, 80]), {15, 20}),
        (Rule.WIN, with_marks(GOMOKU, 0, [0, 1, 2, 4, 5], [50, 60, 70, 80, 90]), {3}),
        (Rule.BLOCK, board("XX./.O./..."), {2}),
        (Rule.BLOCK, with_marks(Grid(5, 5, 3), 0, [12, 14], [0, 1], [20, 21]), {2}),
        (Rule.BLOCK, with_marks(Grid(5, 5, 3), 1, [0, 1], [12, 9], [20, 21]), {22}),
        (Rule.FORK, board("XO./.X./..O"), {3, 6}),
        (Rule.FORK, with_marks(GOMOKU, 0, [110, 111, 112], [0, 2, 4]), {109, 113}),
        (Rule.CENTER, board("X../.../..."), {4}),
        (Rule.CENTER, Position.empty(Grid(4, 4, 3)), {5, 6, 9, 10}),
        (Rule.CENTER, with_marks(Grid(3, 4, 3), 1, [5], []), {6}),
        (Rule.FIRST_EMPTY, board("XO./.X./..."), {2}),
        (Rule.RANDOM, board("XOX/.O./.X."), {3, 5, 6, 8}),
        (Rule.HEURISTIC, board(".../.../..."), {4}),
        (Rule.HEURISTIC, board(".../.X./..."), {0, 2, 6, 8}),
        (Rule.MINIMAX, board("X../.../..."), {4}),
        (Rule.MINIMAX, board("X../.O./..X"), {1, 3, 5, 7}),
        (Rule.MINIMAX, board("...O/.X../....", Grid(3, 4, 3)), {6}),
    ],
)
def test_a_rule_plays_all_of_its_cells_and_no_other(engine, rule, position, cells):
    moves = moves_of(engine, position, (rule,) if rule is Rule.RANDOM else (rule, Rule.RANDOM))
    assert {move.cell for move in moves} == cells
    assert {move.rule for move in moves} == {rule}


@pytest.mark.parametrize("position", [board(".../.X./..."), with_marks(Grid(5, 5, 4), 0, [3, 4, 5, 12], [14, 15, 16])])
def test_rules_without_a_move_give_way_to_the_next(engine, position):
    strategy = (Rule.WIN, Rule.BLOCK, Rule.FORK, Rule.CENTER, Rule.FIRST_EMPTY)
    assert {(move.cell, move.rule) for move in moves_of(engine, position, strategy)} == {(0, Rule.FIRST_EMPTY)}


def test_the_order_of_rules_decides(engine):
    position = board("XX./OO./...")
    assert moves_of(engine, position, (Rule.BLOCK, Rule.WIN, Rule.RANDOM))[0].cell == 5
    assert moves_of(engine, position, (Rule.WIN, Rule.BLOCK, Rule.RANDOM))[0].cell == 2


def test_random_is_uniform(engine):
    counts = Counter(move.cell for move in moves_of(engine, Position.empty(CLASSIC), (Rule.RANDOM,), seeds=9000))
    assert all(880 < counts[cell] < 1120 for cell in range(9))


@pytest.mark.parametrize("difficulty", [Difficulty.MEDIUM, Difficulty.HARD, Difficulty.EXPERT])
@pytest.mark.parametrize(("text", "cell", "rule"), [(".X..O.OXX", 2, Rule.WIN), ("XO..X....", 8, Rule.BLOCK)])
def test_from_medium_up_no_bot_overlooks_a_win_or_a_threat(engine, difficulty, text, cell, rule):
    assert {(move.cell, move.rule) for move in moves_of(engine, board(text), STRATEGIES[difficulty])} == {(cell, rule)}


@pytest.mark.parametrize(("grid", "players"), [(Grid(4, 4, 3), 2), (Grid(5, 7, 4), 2), (Grid(6, 4, 3), 3)], ids=str)
def test_win_block_and_fork_agree_with_trying_every_move(grid, players):
    def winning_cells(position, seat):
        theirs = Position(grid, players, position.cells, seat)
        return [cell for cell in position.empty_cells() if theirs.play(cell).winner == seat]

    chooser = random.Random(0)
    for _ in range(60):
        position = random_position(chooser, grid, players, chooser.randint(grid.cell_count // 2, grid.cell_count))
        survey, turn = Survey(position), position.turn
        threats = (winning_cells(position, (turn + wait) % players) for wait in range(1, players))
        assert survey.win() == winning_cells(position, turn)
        assert survey.block() == next(filter(None, threats), [])
        if not survey.win():
            forks = [cell for cell in position.empty_cells() if len(winning_cells(position.play(cell), turn)) > 1]
            assert survey.fork() == forks
