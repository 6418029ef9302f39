"""The general bot, on a game that exists only here, so that it can know nothing but the rules."""

import asyncio
import random

import pytest

from harness.exhaustive import false_claims, preference, values_by_the_rules
from tictactoe.engine import Verdict
from tictactoe.engine.general.advisor import Advisor
from tictactoe.engine.general.plain_search import PlainSearch
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position
from tictactoe.rules.strategy import LEVELS, STRATEGIES, Difficulty, Rule
from tictactoe.rules.variants import VARIANTS, Variant
from tictactoe.rules.variants.variant import OWNERS


class OtherColumn(Variant):
    name = "other_column"
    rule = "A line wins. No move may be in the column of the one before."

    def play(self, position, cell):
        cells = position.cells[:cell] + OWNERS[position.turn] + position.cells[cell + 1 :]
        line = self.winning_cells(position.grid, cells, cell, position.turn)
        return position.then(cells, position.turn if line else None, line, cell % position.grid.columns)

    def refusal(self, position, cell):
        return "is in the same column" if cell % position.grid.columns == position.state else None

    def legal_cells(self, position):
        return [cell for cell in position.empty_cells() if not self.refusal(position, cell)]


SMALL, LARGER, LARGE = (Grid(*sides, OtherColumn.name) for sides in ((3, 3, 3), (4, 4, 3), (6, 6, 4)))
ADVISOR = Advisor(PlainSearch())


@pytest.fixture(autouse=True)
def _known_variant(monkeypatch):
    monkeypatch.setitem(VARIANTS, OtherColumn.name, OtherColumn())


def open_positions(grid, plies, count):
    dice, found = random.Random(0), []
    while len(found) < count:
        position = Position.empty(grid)
        for _ in range(dice.choice(plies)):
            position = position if position.is_over else position.play(dice.choice(position.legal_cells()))
        found += [] if position.is_over else [position]
    return found


def game(grid, bots, seed, nodes=4000):
    return [move.cell for move in ADVISOR.play(Position.empty(grid), bots, seed, 0, None, None, nodes)]


def test_a_small_game_is_solved_however_short_the_time():
    for position in open_positions(SMALL, range(8), 60):
        values, analysis = values_by_the_rules(position), ADVISOR.analyse(position, 0, 0)
        assert not false_claims(analysis, values, position)
        assert all(cell.outcome for cell in analysis.cells)
        [move] = ADVISOR.play(position, [10, 10], 0, 0, 1, 0)
        assert values[move.cell] == max(values.values(), key=preference)


@pytest.mark.parametrize("nodes", [1, 600, 500_000])
def test_in_a_larger_game_nothing_is_called_proven_that_is_not(nodes):
    positions = open_positions(LARGER, range(5, 11), 12)
    analyses = [ADVISOR.analyse(position, 0, None, nodes) for position in positions]
    for position, analysis in zip(positions, analyses, strict=True):
        assert not false_claims(analysis, values_by_the_rules(position), position)
        assert all(cell.outcome or abs(cell.score or 0) < 1 for cell in analysis.cells)
    assert all(cell.outcome for analysis in analyses for cell in analysis.cells) == (nodes > 600)


@pytest.mark.parametrize("grid", [SMALL, LARGE], ids=str)
def test_every_bot_plays_legal_moves_to_the_end_and_repeats_them(grid):
    for seed, bot in enumerate([*LEVELS, *STRATEGIES.values(), (Rule.FORK, Rule.CENTER, Rule.FIRST_EMPTY)]):
        cells = game(grid, [bot, 3], seed, 300)
        assert Position.after(grid, 2, cells).is_over
        assert cells == game(grid, [bot, 3], seed, 300)


@pytest.mark.parametrize(("weaker", "stronger"), [(STRATEGIES[Difficulty.EASY], 3), (3, 10)], ids=str)
def test_a_stronger_bot_wins_most_games(weaker, stronger):
    seats = [[stronger, weaker], [weaker, stronger]]
    winners = [Position.after(LARGE, 2, game(LARGE, seats[seed % 2], seed)).winner for seed in range(10)]
    assert sum(winner == seed % 2 for seed, winner in enumerate(winners)) >= 7


def test_a_review_calls_a_move_a_blunder_just_if_it_worsens_the_outcome(engine):
    for seed in range(10):
        cells = game(SMALL, [1, 1], seed)
        winner = Position.after(SMALL, 2, cells).winner
        review = asyncio.run(engine.review(SMALL, 2, cells, winner=winner, seed=0, think_ms=10))
        for ply, (cell, move) in enumerate(zip(cells, review.moves, strict=True)):
            values = values_by_the_rules(Position.after(SMALL, 2, cells[:ply]))
            outcomes = {each: (value > 0) - (value < 0) for each, value in values.items()}
            assert move.verdict == (Verdict.GOOD if outcomes[cell] == max(outcomes.values()) else Verdict.BLUNDER)


def test_the_event_loop_goes_on_while_it_thinks(engine):
    async def turns_of_the_loop():
        move = asyncio.create_task(engine.play(Position.empty(LARGE), [10, None], seed=0, resets=0, think_ms=200))
        turns = 0
        while not move.done():
            turns += 1
            await asyncio.sleep(0.001)
        assert len(move.result()) == 1
        return turns

    assert asyncio.run(turns_of_the_loop()) > 5


def test_an_interrupted_search_answers_at_once():
    analysis = Advisor(PlainSearch(lambda: True)).analyse(Position.empty(LARGE), 0, 60)
    assert len(analysis.cells) == LARGE.cell_count
    assert analysis.nodes < 1000


def test_the_searches_of_k_in_a_row_refuse_it(searcher):
    with pytest.raises(ValueError, match="not taught other_column"):
        searcher.choose(Position.empty(LARGE), 0, 0.01)
