"""The network in the search, held against the same network in the training; and the training itself."""

import itertools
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


def turns_of(cells, grid=0, best=None, chances=None):
    from training.samples import TURN, WHOLE

    turns = np.zeros(len(cells), TURN)
    turns["grid"], turns["ply"], turns["cell"], turns["chance"] = grid, range(len(cells)), cells, chances or 500
    turns["liked"][:, 0], turns["shares"][:, 0] = best or cells, WHOLE
    return turns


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
def test_the_search_computes_what_the_training_fitted(network, walk, searcher):
    import jax
    import numba

    from tictactoe.engine.compiled.board.legality import has_fork
    from tictactoe.engine.compiled.board.lines import threats
    from tictactoe.engine.compiled.board.shapes import MAKES_FIVE
    from tictactoe.engine.compiled.evaluation.weights import SCORE_UNIT, URGENCY_UNIT
    from training.inputs import inputs_of, tables
    from training.model import forward
    from training.samples import GRIDS, Samples

    @jax.jit
    def fitted(network, known, batch):
        values, logits, _ = forward(network, inputs_of(known, batch, jax.numpy.zeros(1, int), 400))
        return values[0], logits.reshape(20, 20)

    @numba.njit
    def is_won(state):
        return threats(state, state.turn, MAKES_FIVE) > 0 or has_fork(state, state.turn)

    chooser, compared = random.Random(0), 0
    for (number, grid), count in itertools.product(enumerate(GRIDS), range(3, 32)):
        cells = scattered(chooser, grid, count)
        value, urgencies = walk(Position.empty(grid), cells)
        expected, logits = fitted(network, tables(), Samples(turns_of([*cells, 0], number))[np.array([count])])
        assert value / SCORE_UNIT == pytest.approx(np.clip(float(expected), -50, 50), abs=0.03)
        if is_won(searcher._state):
            continue  # no search ranks its moves, and their logits may not fit in 16 bits
        compared += 1
        ranked, logits = urgencies > 2, np.array(logits)[: grid.rows, : grid.columns].ravel()
        assert (urgencies[ranked] - 1000) / URGENCY_UNIT == pytest.approx(logits[ranked], abs=0.2)
        assert ranked.sum() >= 0.8 * (logits > -30).sum() > 0  # the search leaves fouls out
    assert compared > 80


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
    from training.stages import STAGES

    assert FILE.stat().st_size < 5_000_000
    with np.load(FILE) as arrays:
        made = json.loads(str(arrays["made"]))
    assert made["stages"] == [list(stage) for stage in STAGES]
    assert sum(rounds * positions for rounds, positions, *_ in made["stages"] + made["from"]["stages"]) >= 10_000_000


@pytest.mark.slow
@pytest.mark.usefixtures("jax")
def test_training_starts_from_the_very_network_that_is_shipped(network):
    from training.parameters import network_of, parameters_of

    for again, shipped in zip(network_of(parameters_of(network)), network, strict=True):
        assert np.array(again) == pytest.approx(shipped, abs=1e-3)


@pytest.mark.slow
def test_a_chance_follows_later_searches_until_a_careless_move_or_the_end_of_its_game():
    from training.samples import UNSEARCHED, Samples

    # The second move is careless, and the fourth is a forced block.
    first = turns_of([10, 11, 12, 13, 14], best=[10, 99, 12, -1, 14], chances=[500, 400, 700, UNSEARCHED, 1000])
    batch = Samples(np.concatenate([turns_of([1, 2], chances=[600, 300]), first]))[np.arange(6)]
    assert batch.chances == pytest.approx([0.68, 0.3, 0.58, 0.4, 0.94, 1])
    assert batch.moves[[1, 2, 5], :5].tolist() == [[1, -1, -1, -1, -1], [-1] * 5, [13, 12, 11, 10, -1]]


@pytest.mark.slow
@pytest.mark.usefixtures("jax")
def test_training_learns_from_nothing_and_goes_on_where_it_stopped(tmp_path, capsys):
    from training.__main__ import train
    from training.samples import GRIDS
    from training.stage import Stage

    def policy_losses(*stages):
        train(tmp_path, list(stages), None, threads=2, batch=64)
        return [float(line.split()[-1]) for line in capsys.readouterr().out.splitlines()]

    first, second = Stage(1, 2_000, 30, 1, 2, 0.01), Stage(1, 1_000, 30, 2, 150, 0.01)
    [before], [after] = policy_losses(first), policy_losses(first, second)
    assert after < 0.7 * before

    turns = np.load(tmp_path / "games-1.npz")["turns"]
    games = np.split(turns, np.flatnonzero(turns["ply"] == 0)[1:])
    assert {game["grid"][0] for game in games} == set(range(len(GRIDS)))
    for game in games:
        position = Position.empty(GRIDS[game["grid"][0]])
        for cell in game["cell"].tolist():
            assert cell in position.legal_cells()
            position = position.play(cell)
