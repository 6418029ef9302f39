"""The network in the search, held against the same network in the training; and the training itself."""

import json
import random

import numpy as np
import pytest

from harness.boards import GOMOKU, with_marks
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position

STRONG, WEAK = [111, 112, 97, 98], [0, 14, 210]


@pytest.fixture(scope="module")
def network(searcher):
    from tictactoe.engine.compiled.evaluation.network_weights import released_network

    return released_network()


@pytest.fixture(scope="module")
def walk(searcher):
    """Plays cells from the root, evaluating where told, and returns the last value and each cell's urgency."""
    import numba

    from tictactoe.engine.compiled.board.lines import pop, push
    from tictactoe.engine.compiled.evaluation.network import network_value, rank_by_network
    from tictactoe.engine.compiled.loading import load
    from tictactoe.engine.compiled.search.moves import next_move, rank_live_cells

    @numba.njit
    def run(state, cells, evaluated, urgencies):
        for index, cell in enumerate(cells):
            if evaluated[index]:
                push(state, cells[-1])  # a side line, whose sums must leave no trace
                network_value(state)
                pop(state)
                network_value(state)
            push(state, cell)
        value = network_value(state)
        rank_live_cells(state)
        rank_by_network(state)
        cell = next_move(state)
        while cell >= 0:
            urgencies[cell] = state.urgency_taken
            cell = next_move(state)
        return value

    def walk(root, cells, evaluated=None):
        load(searcher._state, root)
        urgencies = np.zeros(root.grid.cell_count)
        return run(searcher._state, np.array(cells), np.array(evaluated or [False] * len(cells)), urgencies), urgencies

    return walk


def scattered(chooser, grid, count):
    top, left = chooser.randint(0, grid.rows - 7), chooser.randint(0, grid.columns - 7)
    return chooser.sample([grid.cell_at((top + row, left + column)) for row in range(7) for column in range(7)], count)


def sample_of(state, cells, best):
    from training.samples import SAMPLE

    codes = state.code[[state.turn, 1 - state.turn], : GOMOKU.cell_count]
    return np.array([(codes, state.has_fouls * (1 + state.turn), cells[:-3:-1], best, 0.0)], SAMPLE)


@pytest.mark.slow
@pytest.mark.parametrize("grid", [GOMOKU, Grid(20, 20, 5), Grid(7, 12, 5), Grid(15, 15, 5, "renju")], ids=str)
def test_sums_kept_along_any_path_equal_those_made_afresh(walk, grid):
    chooser = random.Random(repr(grid))
    for count in range(2, 24):
        cells, empty = scattered(chooser, grid, count), Position.empty(grid)
        value, urgencies = walk(empty, cells, [chooser.random() < 0.6 for _ in cells])
        afresh = walk(empty, cells)
        assert (value, urgencies.tolist()) == (afresh[0], afresh[1].tolist())


@pytest.mark.slow
@pytest.mark.usefixtures("jax")
@pytest.mark.parametrize("variant", ["freestyle", "renju"])
def test_the_search_computes_what_the_training_fitted(searcher, network, walk, variant):
    from tictactoe.engine.compiled.evaluation.weights import SCORE_UNIT, URGENCY_UNIT
    from training.model import measure

    chooser, empty = random.Random(variant), Position.empty(Grid(15, 15, 5, variant))
    for count in range(3, 16):
        cells = scattered(chooser, GOMOKU, count)
        value, urgencies = walk(empty, cells)
        _, losses = measure(network, sample_of(searcher._state, cells, urgencies.argmax()), np.zeros(1, int))
        # The search rounds each group down as it pools them.
        assert value / SCORE_UNIT == pytest.approx(np.log(np.expm1(losses[0])), abs=0.15)
        if variant == "freestyle":  # the search leaves fouls out
            assert np.log(np.exp((urgencies - urgencies.max()) / URGENCY_UNIT).sum()) == pytest.approx(
                losses[1], abs=0.04
            )


def test_it_likes_lines_of_its_own_whichever_seat_it_has(searcher):
    for seat, marks in enumerate([(STRONG, WEAK), (WEAK, STRONG)]):
        best = searcher.solve(with_marks(GOMOKU, 1 - seat, *marks).play(224), None, 1_000).cells[0]
        assert best.analysis().score > 0.63


@pytest.mark.slow
def test_its_own_value_says_so_before_any_search(walk):
    for seat, marks in enumerate([(STRONG, WEAK), (WEAK, STRONG)]):
        assert walk(with_marks(GOMOKU, 1 - seat, *marks), [224])[0] > 300


def test_the_weights_are_small_and_say_how_they_were_made(network):
    from tictactoe.engine.compiled.evaluation.network_weights import FILE
    from training.rounds import ROUNDS

    assert FILE.stat().st_size < 5_000_000
    with np.load(FILE) as arrays:
        rounds = json.loads(str(arrays["made"]))["rounds"]
    assert [(made["positions"], made["nodes"], made["epochs"]) for made in rounds] == list(ROUNDS)


@pytest.mark.slow
@pytest.mark.usefixtures("jax")
def test_training_learns_from_nothing_and_goes_on_where_it_stopped(tmp_path, capsys):
    from training.__main__ import Round, train

    first, second = Round(1_000, 30, 1), Round(500, 30, 40)
    train(tmp_path, [first], threads=2)
    capsys.readouterr()
    with np.load(train(tmp_path, [first, second], threads=2)) as arrays:
        before, after = (
            made["held-out losses of value and policy"] for made in json.loads(str(arrays["made"]))["rounds"]
        )
    assert [line for line in capsys.readouterr().out.splitlines() if "played" in line] == ["played round-2-part-0.npy"]
    assert after[1] < 0.85 * before[1]
