"""Ultimate's compiled search, against the rules in Python and a solver that knows only those."""

import json
import random
import threading

import numpy as np
import pytest

from harness.exhaustive import false_claims, faults_of_the_line, preference, values_by_the_rules
from tictactoe.engine import Outcome
from tictactoe.engine.compiled.entry_points import note_ultimate_features
from tictactoe.engine.compiled.state import MAX_GUESS, WIN
from tictactoe.engine.compiled.ultimate.layout import KEY, SYMMETRIES, VALUE_UNIT
from tictactoe.engine.limits import Limit
from tictactoe.engine.searcher import Searcher
from tictactoe.engine.ultimate.root import NETWORK_FILE, Root, read_network, released_network
from tictactoe.rules import variants
from tictactoe.rules.position import Position
from training.ultimate.stages import STAGES, Stage

PLAIN, MAJORITY = (variants.named(name).grid(9, 9, None) for name in ("ultimate", "ultimate_majority"))
both_rules = pytest.mark.parametrize("grid", [PLAIN, MAJORITY], ids=["plain", "majority"])


def random_game(grid, seed):
    """Its positions before each move, and the moves."""
    dice, position = random.Random(seed), Position.empty(grid)
    while not position.is_over:
        yield position, (cell := dice.choice(position.legal_cells()))
        position = position.play(cell)


def endings(grid, empties, count):
    games = (random_game(grid, seed) for seed in range(100 * count))
    late = (next((p for p, _ in game if p.variant.most_plies_left(p) <= empties), None) for game in games)
    return [position for position, _ in zip(filter(None, late), range(count), strict=False)]


def root_of(searcher, position, luck=0):
    searcher.search_for(position.grid)
    return Root(searcher._state, position, luck, Limit())


def game(searcher, grid, bots, seed, nodes=5_000):
    return [move.cell for move in searcher.advisor(grid).play(Position.empty(grid), bots, seed, 0, None, None, nodes)]


@both_rules
def test_a_compiled_move_leads_where_the_rules_lead(searcher, grid, sample):
    for seed in sample(50):
        for position, cell in random_game(grid, seed):
            root, after = root_of(searcher, position, seed), position.play(cell)
            root.play(cell)
            played, value = searcher._state.positions[0, : KEY + 1].tolist(), root.standing()
            if after.is_over:
                assert value == {None: 0, after.turn: WIN, position.turn: -WIN}[after.winner]
            else:
                assert root_of(searcher, after, seed).standing() == value
                assert searcher._state.positions[0, : KEY + 1].tolist() == played


@both_rules
def test_endings_are_proven_whole_and_never_falsely_however_the_search_is_cut(searcher, grid, sample):
    outcomes = set()
    for position in endings(grid, 9, 2 * len(sample(100))):
        values = values_by_the_rules(position)
        for nodes in (1, 3, 10, 40, 200, 1_000_000):
            analysis = searcher.analyse(position, nodes, None, nodes)
            assert not false_claims(analysis, values, position)
        assert all(cell.outcome for cell in analysis.cells)
        chosen = searcher.search_for(grid).choose(position, 0, Limit(), 10)
        assert np.sign(values[chosen]) == np.sign(max(values.values(), key=preference))
        outcomes.add(analysis.outcome)
    assert outcomes == set(Outcome)


@both_rules
def test_a_long_proof_comes_with_its_line_and_holds_after_the_best_move(searcher, grid):
    opposite, lengths = {Outcome.WIN: Outcome.LOSS, Outcome.LOSS: Outcome.WIN, Outcome.DRAW: Outcome.DRAW}, []
    for position in endings(grid, 24, 15):
        analysis = searcher.analyse(position, 0, None, 200_000)
        assert not faults_of_the_line(analysis, position)
        if analysis.outcome and not (after := position.play(analysis.best)).is_over:
            assert searcher.analyse(after, 1, None, 200_000).outcome in (opposite[analysis.outcome], None)
        lengths.append(analysis.plies or 0)
    assert max(lengths) > 10


def test_the_empty_board_gets_guesses_and_a_line_that_can_be_played(searcher):
    position = Position.empty(MAJORITY)
    analysis = searcher.analyse(position, 0, None, 30_000)
    assert (analysis.outcome, len(analysis.cells), analysis.best) == (None, 81, 40)
    assert all(cell.outcome is None and -1 < cell.score < 1 for cell in analysis.cells)
    assert len(analysis.line) > 3
    assert not faults_of_the_line(analysis, position)


def test_there_is_an_answer_when_there_is_no_time(searcher):
    for position, _ in random_game(PLAIN, 3):
        for level in (1, 9, 10):
            assert searcher.search_for(PLAIN).choose(position, 0, Limit(0, 1), level) in position.legal_cells()
        assert not faults_of_the_line(searcher.analyse(position, 0, 0), position)


def test_an_interruption_ends_a_search_without_a_limit(searcher):
    threading.Timer(0.05, setattr, (searcher, "interrupted", True)).start()
    try:
        assert searcher.analyse(Position.empty(PLAIN), 0, None).outcome is None
    finally:
        searcher.interrupted = False


def test_the_seed_alone_decides_a_game(searcher):
    games = [game(searcher, PLAIN, [8, 10], seed, 1_000) for seed in range(4)]
    assert game(Searcher(), PLAIN, [8, 10], 3, 1_000) == games[3]
    assert len(set(map(tuple, games))) > 1


@pytest.mark.parametrize("lower", [1, 3, 5])
def test_higher_levels_win(searcher, lower):
    won = 0
    for seed in range(10):
        bots = [lower + 3, lower][:: 1 - 2 * (seed % 2)]
        won += Position.after(MAJORITY, 2, game(searcher, MAJORITY, bots, seed)).winner == seed % 2
    assert won >= 8


def test_the_weights_say_how_they_were_made():
    with np.load(NETWORK_FILE) as arrays:
        assert json.loads(str(arrays["made"]))["stages"] == list(map(list, STAGES))


@pytest.mark.slow
@pytest.mark.usefixtures("jax")
@both_rules
def test_the_search_computes_what_the_training_fitted_in_every_symmetry(searcher, grid):
    from training.ultimate.model import inputs_of, log_odds

    for position, _ in random_game(grid, 0):
        root_of(searcher, position)
        note_ultimate_features(searcher._state)
        features = searcher._state.features[None].copy()
        fitted = [float(log_odds(released_network(), inputs_of(features, turn))[0]) for turn in range(len(SYMMETRIES))]
        found = [root_of(searcher, position, luck).standing() for luck in range(len(SYMMETRIES))]
        if abs(found[0]) < MAX_GUESS // 8:
            assert sorted(value / VALUE_UNIT for value in found) == pytest.approx(sorted(fitted), abs=0.08)


@pytest.mark.slow
@pytest.mark.usefixtures("jax")
def test_training_learns_from_nothing_and_goes_on_where_it_stopped(tmp_path, capsys):
    from training.ultimate.__main__ import train

    first = read_network(train(tmp_path, [Stage(1, 2_000, 30, 1, 10, 0.005)]))
    second = read_network(train(tmp_path, [Stage(2, 2_000, 30, 2, 300, 0.005)]))
    before, after = (float(line.split()[-1]) for line in capsys.readouterr().out.splitlines())
    assert after < 0.97 * before
    assert not np.array_equal(first.boards, second.boards)
