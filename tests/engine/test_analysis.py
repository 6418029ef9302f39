"""The shape of an analysis, on every kind of board."""

import asyncio
import random

import pytest

from harness.boards import CLASSIC, GOMOKU, board, forced_wins, random_position, solved_positions
from harness.exhaustive import Exhaustive, false_claims, faults_of_the_line, outcome_of
from tictactoe.engine import Outcome
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position

ODD_GAMES = [
    (Grid(19, 19, 19), 2),
    (Grid(19, 19, 3), 2),
    (Grid(19, 19, 5), 8),
    (Grid(19, 19, 5), 2),
    (Grid(3, 19, 19), 3),
    (Grid(19, 3, 4), 2),
    (Grid(3, 4, 4), 8),
    (Grid(9, 9, 6), 2),
]


def play_out(position, line):
    for cell in line:
        position = position.play(cell)
    return position


@pytest.mark.parametrize(("grid", "players"), ODD_GAMES, ids=str)
@pytest.mark.parametrize("nodes", [1, 3_000, 30_000])
def test_every_empty_cell_is_listed_best_first_with_a_playable_line(searcher, grid, players, nodes):
    chooser = random.Random(nodes)
    fullest = grid.cell_count // 2 if grid.win_length < 6 else 1
    for empties in (grid.cell_count, grid.cell_count - 5, fullest if grid.win_length > 3 else grid.cell_count - 30):
        position = random_position(chooser, grid, players, empties)
        analysis = searcher.analyse(position, 0, None, nodes)
        assert sorted(cell.cell for cell in analysis.cells) == position.empty_cells()
        assert analysis.best == analysis.cells[0].cell == analysis.line[0]
        assert play_out(position, analysis.line).ply == position.ply + len(analysis.line)
        scores = [cell.score for cell in analysis.cells if cell.score is not None]
        assert scores == sorted(scores, reverse=True)
        assert all(-1 <= score <= 1 for score in scores)
        assert analysis.depth >= 1
        if players > 2:
            assert {cell.outcome for cell in analysis.cells} <= {None, Outcome.WIN}


def test_the_line_of_a_win_or_a_loss_ends_in_it(searcher):
    for position in [position for position, _ in solved_positions() + forced_wins()]:
        analysis = searcher.analyse(position, 0, None, 60_000)
        if analysis.plies:
            winner = position.turn if analysis.outcome == Outcome.WIN else 1 - position.turn
            assert play_out(position, analysis.line).winner == winner, position
            assert len(analysis.line) <= analysis.plies


@pytest.mark.parametrize("variant", ["freestyle", "exact", "renju"])
@pytest.mark.parametrize("seconds", [0.002, 0.02, None])
def test_a_win_that_needs_threes_has_its_whole_line_however_short_the_time(searcher, variant, seconds):
    moves = [141, 157, 142, 140, 156, 126, 128, 170, 85, 114, 98]
    for played in (moves, moves[:-1]):
        position = Position.after(Grid(15, 15, 5, variant), 2, played)
        assert faults_of_the_line(searcher.analyse(position, 0, seconds, 60_000), position) == []
    position = Position.after(Grid(15, 15, 5, variant), 2, [112, 0, 113, 2, 127, 30])
    analysis = searcher.analyse(position, 0, seconds, 60_000)
    assert faults_of_the_line(analysis, position) == []
    assert seconds or analysis.outcome == Outcome.WIN


def test_a_win_whose_line_cannot_be_traced_is_reported_as_a_guess(searcher, monkeypatch):
    monkeypatch.setattr("tictactoe.engine.searcher.proven_line", lambda *_: ())
    position, _ = forced_wins()[0]
    analysis = searcher.analyse(position, 0, None, 30_000)
    assert (analysis.outcome, analysis.plies, analysis.cells[0].outcome) == (None, None, None)
    assert 0.99 < analysis.cells[0].score < 1


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_classic_board_is_analysed_exactly(engine, players):
    chooser, solver = random.Random(players), Exhaustive(CLASSIC, players)
    for seed in range(100):
        position = random_position(chooser, CLASSIC, players, chooser.randint(1, 7))
        analysis, values = asyncio.run(engine.analyse(position, seed=seed, think_ms=10)), solver.values(position)
        assert false_claims(analysis, values, position) == []
        assert all(cell.outcome == outcome_of(values[cell.cell], players) for cell in analysis.cells)
        assert analysis.line[0] == analysis.best
        assert play_out(position, analysis.line).is_over


def test_the_empty_classic_board_is_a_draw_from_every_cell(engine):
    analysis = asyncio.run(engine.analyse(board("........."), seed=0, think_ms=10))
    assert (analysis.outcome, analysis.plies, len(analysis.line)) == (Outcome.DRAW, None, 9)
    assert {(cell.outcome, cell.score) for cell in analysis.cells} == {(Outcome.DRAW, 0)}


def test_a_larger_board_is_analysed_on_the_pool(engine):
    analysis = asyncio.run(engine.analyse(Position.empty(Grid(3, 4, 3)), seed=0, think_ms=5000))
    assert (analysis.outcome, analysis.plies) == (Outcome.WIN, 7)


def test_no_time_at_all_still_gives_a_legal_cell(searcher):
    position = Position.after(GOMOKU, 2, [112, 113])
    assert searcher.analyse(position, 0, -1.0).best in position.empty_cells()
    assert searcher.choose(position, 0, -1.0) in position.empty_cells()
