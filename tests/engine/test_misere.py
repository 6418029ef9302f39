"""Misère, held against a solver that tries every move."""

import random

import pytest

from harness.exhaustive import false_claims, preference, values_by_the_rules
from tictactoe.engine import Outcome
from tictactoe.engine.general.advisor import Advisor
from tictactoe.engine.general.plain_search import PlainSearch
from tictactoe.rules.position import Position
from tictactoe.rules.variants import named

MISERE = named("misere")
ADVISOR = Advisor(PlainSearch())


def every_open_position():
    layer = {Position.empty(MISERE.grid())}
    while layer:
        yield from sorted(layer, key=lambda position: position.cells)
        moves = (position.play(cell) for position in layer for cell in position.legal_cells())
        layer = {position for position in moves if not position.is_over}


def test_only_the_centre_draws():
    analysis = ADVISOR.analyse(Position.empty(MISERE.grid()), 0, 0)
    assert {cell.cell: cell.outcome for cell in analysis.cells} == dict.fromkeys(range(9), Outcome.LOSS) | {4: "draw"}


def test_on_3x3_every_outcome_is_proven_and_the_expert_is_perfect(sample):
    positions = list(every_open_position())
    assert len(positions) == 4520
    for number in sample(len(positions)):
        position = positions[number]
        values, analysis = values_by_the_rules(position), ADVISOR.analyse(position, number, 0)
        assert not false_claims(analysis, values, position)
        assert all(cell.outcome for cell in analysis.cells)
        [move] = ADVISOR.play(position, [10, 10], number, 0, 1, 0)
        assert values[move.cell] == max(values.values(), key=preference)


@pytest.mark.parametrize("sides", [(3, 4, 3), (4, 4, 3), (4, 4, 4), (5, 5, 4)], ids=str)
def test_on_larger_boards_nothing_is_called_proven_that_is_not(sample, sides):
    grid, outcomes = MISERE.grid(*sides), set()
    for number in sample(40):
        dice, position = random.Random(number), Position.empty(grid)
        while len(position.empty_cells()) > 8:
            moves = [after for cell in position.legal_cells() if not (after := position.play(cell)).is_over]
            position = dice.choice(moves or [Position.empty(grid)])
        for nodes in (1, 2000, 100_000):
            analysis = ADVISOR.analyse(position, 0, None, nodes)
            assert not false_claims(analysis, values_by_the_rules(position), position)
            outcomes |= {cell.outcome for cell in analysis.cells}
    assert outcomes > {None}


def test_whoever_runs_out_of_time_loses_only_if_they_could_still_make_a_line():
    position = Position.after(MISERE.grid(), 2, [0, 4, 8, 1, 7, 6, 2])
    assert (position.can_win(0), position.can_win(1)) == (False, True)
