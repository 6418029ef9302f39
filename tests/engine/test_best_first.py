"""The tree search proves nothing false, forgets the search before, and still moves well when its memory is full."""

import random

import pytest

from harness.boards import GOMOKU, crowded_renju, forced_wins, random_position, with_marks
from tictactoe.engine.analysis.study import Study
from tictactoe.engine.compiled.entry_points import grow, plant, prove_cells
from tictactoe.engine.compiled.state import EVERY_CELL, MAX_EDGES, MAX_NODES, MOVER
from tictactoe.engine.limits import Limit
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position

LONGEST_CHECKED = 11


def planted(searcher, position):
    searcher._forget()
    study = Study(searcher._state, position, 0, Limit())
    plant(searcher._state)
    return study


@pytest.mark.parametrize("variant", ["freestyle", "exact", "renju"])
def test_the_exact_search_confirms_its_wins_and_losses(searcher, sample, variant):
    chooser, state, checked = random.Random(variant), searcher._state, [0, 0]
    for number in sample(200):
        position = random_position(chooser, Grid(8, 8, 5, variant), 2, 36 + number % 11, quiet=True)
        study = planted(searcher, position)
        for nodes in (3, 30, 300, 3_000):  # so that it is also stopped in the middle of a proof
            study._run(nodes, grow)
        claims = state["wins_in"].copy()
        searcher._forget()
        for plies in sorted({*claims.ravel().tolist()} & {*range(3, LONGEST_CHECKED + 1)}):
            side = 1 - plies % 2
            claimed = (claims[side] == plies).nonzero()[0].tolist()
            assert Study(state, position, 0, Limit(), claimed)._run(50_000_000, prove_cells, side, plies, EVERY_CELL)
            assert state["wins_in"][side][claimed].all(), (position, claimed, plies)
            checked[side] += len(claimed)
    assert min(checked) > len(sample(200)) / 10


def test_it_finds_the_wins_by_fours_on_its_own(searcher):
    for position, _ in forced_wins():
        planted(searcher, position)._run(30_000, grow)
        assert searcher._state["wins_in"][MOVER].any(), position


def test_a_move_does_not_depend_on_the_searches_before_it(searcher):
    positions = [Position.after(GOMOKU, 2, [112, 113, 97, cell]) for cell in (82, 96, 98, 127, 128)]
    forwards = [(searcher.choose(position, 1, None, 8_000), searcher._state.tree_score) for position in positions]
    backwards = [
        (searcher.choose(position, 1, None, 8_000), searcher._state.tree_score) for position in positions[::-1]
    ]
    assert forwards == backwards[::-1]
    assert len({score for _, score in forwards}) > 1


@pytest.mark.parametrize(("count", "most"), [("node_count", MAX_NODES), ("edge_count", MAX_EDGES)])
def test_a_full_tree_stops_growing_and_keeps_its_move(searcher, count, most):
    state, open_three = searcher._state, with_marks(GOMOKU, 1, [111, 112, 113], [97, 128])
    study = planted(searcher, open_three)
    state[count] = most - 100
    study._run(1_000_000, grow)
    assert most - 100 < state[count] <= most
    assert study.nodes < 100_000
    assert study.best() in (109, 110, 114, 115)


@pytest.mark.parametrize(
    ("seconds", "nodes", "has_tree"),
    [(0.02, None, True), (0.3, 5_000, True), (None, 100_000, True), (None, 100_001, False), (60, 100_001, False)],
)
def test_only_a_short_search_grows_a_tree_and_it_has_room(searcher, seconds, nodes, has_tree):
    state = searcher._state
    state["node_count"] = state["edge_count"] = 0
    searcher.choose(Position.after(GOMOKU, 2, [112, 113, 97, 82]), 0, seconds, nodes)
    assert (state["node_count"] > 0) == has_tree
    assert state["node_count"] < MAX_NODES / 2
    assert state["edge_count"] < MAX_EDGES / 2


def test_it_never_chooses_a_foul(searcher, sample):
    chooser, with_fouls = random.Random(0), 0
    for _ in sample(150):
        position = crowded_renju(chooser)
        legal = position.legal_cells()
        with_fouls += len(legal) < len(position.empty_cells())
        assert searcher.choose(position, 0, None, 3_000) in legal, position
    assert with_fouls > len(sample(150)) / 2
