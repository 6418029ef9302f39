"""What the engine calls proven is true at every budget, and enough is proven at a modest one."""

import random

import pytest

from harness.boards import GOMOKU, forced_wins, random_position, solved_positions, with_marks
from harness.exhaustive import Exhaustive, false_claims, outcome_of, preference
from tictactoe.engine import Outcome
from tictactoe.engine.analysis.study import Study
from tictactoe.engine.compiled.entry_points import blockade_cells, deepen, prove_cells
from tictactoe.engine.compiled.state import EVERY_CELL
from tictactoe.engine.limits import Limit
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position

BUDGETS = (1, 7, 30, 100, 300, 1_000, 5_000)
AMPLE = 400_000
RENJU = Grid(7, 7, 5, "renju")

SMALL_GAMES = [
    (Grid(3, 4, 3), 2, 9),
    (Grid(4, 4, 3), 2, 9),
    (Grid(4, 4, 4), 2, 9),
    (Grid(3, 7, 4), 2, 9),
    (Grid(5, 5, 4), 2, 9),
    (Grid(6, 6, 5), 2, 9),
    (Grid(8, 8, 6), 2, 8),
    (Grid(3, 19, 7), 2, 8),
    (Grid(3, 4, 3), 3, 8),
    (Grid(4, 4, 3), 3, 8),
    (Grid(5, 5, 3), 3, 7),
    (Grid(5, 5, 4), 3, 8),
    (Grid(5, 4, 3), 4, 7),
    (Grid(4, 5, 3, "exact"), 2, 9),
    (Grid(3, 9, 3, "exact"), 2, 9),
    (Grid(6, 6, 4, "exact"), 2, 9),
    (Grid(5, 5, 3, "exact"), 3, 7),
    (Grid(7, 7, 5, "renju"), 2, 8),
    (Grid(9, 9, 5, "renju"), 2, 8),
    (Grid(4, 4, 3, "gravity"), 2, 12),
    (Grid(4, 5, 4, "gravity"), 2, 13),
    (Grid(6, 7, 4, "gravity"), 2, 12),
    (Grid(3, 8, 4, "gravity"), 2, 10),
    (Grid(4, 5, 3, "gravity"), 3, 11),
]


@pytest.mark.parametrize(("grid", "players", "empties"), SMALL_GAMES, ids=str)
def test_no_false_proof_at_any_budget_and_all_proven_at_an_ample_one(searcher, sample, grid, players, empties):
    chooser, solver = random.Random(repr((grid, players))), Exhaustive(grid, players)
    for seed in sample(12):
        position = random_position(chooser, grid, players, empties - seed % 3, quiet=seed > 3 and players == 2)
        values = solver.values(position)
        for nodes in (*BUDGETS, AMPLE):
            analysis = searcher.analyse(position, seed, None, nodes)
            assert false_claims(analysis, values, position) == [], (position, nodes)
        proven = {cell.cell: cell.outcome for cell in analysis.cells}
        assert proven == {cell: outcome_of(value, players) for cell, value in values.items()}, position


@pytest.mark.parametrize(
    ("grid", "empties"),
    [
        (Grid(4, 4, 3), 11),
        (Grid(5, 5, 4), 14),
        (Grid(7, 7, 5), 24),
        (Grid(6, 6, 4, "exact"), 16),
        (Grid(7, 7, 5, "renju"), 24),
        (Grid(6, 7, 4, "gravity"), 24),
    ],
    ids=str,
)
def test_the_selective_search_never_contradicts_the_exact_one(searcher, sample, grid, empties):
    """Both record proofs, and on boards this small the exact one would otherwise always get there first."""
    chooser, state, checked = random.Random(repr(grid)), searcher._state, 0
    for _ in sample(60):
        position = random_position(chooser, grid, 2, empties, quiet=True)
        study = Study(state, position, 0, Limit())
        for depth in range(1, 9):
            study._run(20_000, deepen, depth, True)
        claims = state["wins_in"].copy()
        for plies in sorted(set(claims.ravel().tolist()) - {0, 1, 2}):
            for side in (0, 1):
                Study(state, position, 0, Limit())._run(AMPLE * 10, prove_cells, side, plies, EVERY_CELL)
                assert state["wins_in"][side][claims[side] == plies].all(), position
                checked += (claims[side] == plies).sum()
    assert checked > len(sample(60)) / 2


@pytest.mark.parametrize(
    ("grid", "empties"),
    [(Grid(5, 5, 4), 20), (Grid(6, 6, 4), 18), (Grid(7, 7, 5), 26), (Grid(6, 6, 4, "exact"), 15), (RENJU, 16)],
    ids=str,
)
def test_the_game_of_blocking_never_denies_a_win_that_the_exact_search_finds(searcher, sample, grid, empties):
    chooser, state, safe, won = random.Random(repr(grid)), searcher._state, 0, 0
    for number in sample(40):
        position, side = random_position(chooser, grid, 2, empties - number // 2 % 2, quiet=True), number % 2
        searcher._forget()
        Study(state, position, 0, Limit())._run(AMPLE, blockade_cells, side, EVERY_CELL)
        claims = state["no_win_in"][side] >= state["empties"]
        assert Study(state, position, 0, Limit())._run(AMPLE * 50, prove_cells, side, empties, EVERY_CELL)
        assert not state["wins_in"][side][claims].any(), position
        safe, won = safe + claims.sum(), won + (state["wins_in"][side] > 0).sum()
    assert min(safe, won) > len(sample(40)) / 4


def test_solved_positions_are_never_misjudged_and_are_proven_whole(searcher):
    for position, values in solved_positions():
        for nodes in (*BUDGETS, AMPLE):
            analysis = searcher.analyse(position, 0, None, nodes)
            assert false_claims(analysis, values, position) == [], (position, nodes)
        assert all(cell.outcome for cell in analysis.cells), position
        assert analysis.outcome is not None


def test_minimax_takes_the_quickest_win_and_the_slowest_loss(searcher):
    for position, values in solved_positions():
        best = max(values.values(), key=preference)
        assert values[searcher.choose(position, 1, None, AMPLE)] == best, position


@pytest.mark.parametrize(("position", "by_fours"), forced_wins(), ids=range(len(forced_wins())))
def test_wins_by_continuous_fours_are_found_and_carried_through(searcher, position, by_fours):
    analysis = searcher.analyse(position, 0, None, 30_000)
    assert analysis.outcome == Outcome.WIN
    assert analysis.plies <= by_fours

    winner, plies = position.turn, 0
    while not position.is_over:
        position, plies = position.play(searcher.choose(position, plies, None, 30_000)), plies + 1
    assert position.winner == winner
    assert plies <= by_fours


@pytest.mark.parametrize(
    ("size", "outcome"),
    [(size, Outcome.WIN) for size in [(3, 4, 3), (4, 4, 3), (6, 5, 4), (6, 6, 4)]]
    + [(size, Outcome.DRAW) for size in [(4, 4, 4), (5, 4, 4), (5, 5, 4), (5, 5, 5), (6, 6, 5), (7, 7, 5)]],
    ids=str,
)
def test_empty_boards_are_proven(searcher, size, outcome):
    assert searcher.solve(Position.empty(Grid(*size)), None, 3 * AMPLE).bounds.outcome == outcome


def test_a_guess_is_not_called_a_proof(searcher):
    analysis = searcher.analyse(Position.after(GOMOKU, 2, [112, 113]), 0, None, 50_000)
    assert (analysis.outcome, analysis.plies) == (None, None)
    assert all(-1 < cell.score < 1 for cell in analysis.cells if cell.outcome is None)


def test_an_open_three_is_no_win_when_the_other_side_is_quicker(searcher):
    position = with_marks(GOMOKU, 0, [110, 111, 112, 224], [30, 31, 32, 33])
    analysis = searcher.analyse(position, 0, None, 20_000)
    assert analysis.best == 34
    assert {(cell.outcome, cell.plies) for cell in analysis.cells[1:]} == {(Outcome.LOSS, 2)}


def test_the_weights_rank_every_cell_above_zero(searcher):
    """A rank of 0 leaves a cell out, which is the one way that a new set of weights could spoil a proof."""
    assert searcher._state["urgency"].min() > 0
