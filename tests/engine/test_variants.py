"""The compiled search and the bots' rules, held against the one owner of each variant's rules."""

import random

import pytest

from harness.boards import crowded_renju, random_position, with_marks
from tictactoe.engine import Outcome
from tictactoe.engine.bots.turns import BotTurns
from tictactoe.engine.compiled.board.shapes import MAKES_FIVE
from tictactoe.engine.compiled.entry_points import trace_line
from tictactoe.engine.compiled.loading import load
from tictactoe.engine.tactics import Survey
from tictactoe.engine.variants import TAUGHT
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position
from tictactoe.rules.strategy import LEVELS, STRATEGIES, Rule
from tictactoe.rules.variants import VARIANTS

RENJU = Grid(15, 15, 5, "renju")
GAMES = [
    (Grid(7, 8, 4), 2),
    (Grid(20, 20, 5), 2),
    (Grid(6, 9, 3, "exact"), 3),
    (Grid(8, 8, 4, "exact"), 2),
    (Grid(9, 9, 5, "renju"), 2),
    (Grid(6, 7, 4, "gravity"), 2),
    (Grid(3, 3, 3, "gravity"), 2),
    (Grid(5, 8, 4, "gravity"), 3),
]


@pytest.fixture(scope="module")
def compiled_view(searcher):
    """The cells that the compiled board lets the player to move take, and those of them that it says win."""
    state = searcher._state

    def view(position):
        load(state, position)
        legal = [cell for cell in position.empty_cells() if trace_line(state, cell, 1)]  # it plays only a legal cell
        return legal, [cell for cell in legal if state.threat[state.code[position.turn, cell]] == MAKES_FIVE]

    return view


def test_every_variant_that_the_searches_were_taught_is_held_against_its_rules():
    assert {type(VARIANTS[grid.variant]) for grid, _ in GAMES} == TAUGHT


def winning_cells(position):
    return [cell for cell in position.legal_cells() if position.play(cell).winning_cells]


@pytest.mark.parametrize(("grid", "players"), GAMES, ids=str)
def test_the_search_and_the_rules_know_which_cells_are_legal_and_which_win(compiled_view, sample, grid, players):
    chooser, wins_seen = random.Random(0), 0
    for _ in range(5) if grid.cell_count > 100 else sample(60) if grid.cell_count > 9 else range(60):
        position = random_position(chooser, grid, players, chooser.randint(grid.cell_count // 3, grid.cell_count))
        wins = winning_cells(position)
        assert compiled_view(position) == (position.legal_cells(), wins), position
        assert Survey(position).win() == wins
        wins_seen += len(wins)
        if not wins:
            again = {c: Position(grid, players, position.play(c).cells, position.turn) for c in position.legal_cells()}
            if grid.cell_count < 100:
                forks = [cell for cell, after in again.items() if not after.is_over and len(winning_cells(after)) > 1]
                assert Survey(position).fork() == forks, position
    assert wins_seen


def test_the_search_judges_nested_fouls_as_the_game_does(compiled_view, sample):
    chooser = random.Random(0)
    for _ in sample(400):
        position = crowded_renju(chooser)
        assert compiled_view(position)[0] == position.legal_cells(), position


@pytest.mark.parametrize(("grid", "players"), [game for game in GAMES if game[0].variant != "freestyle"], ids=str)
def test_every_kind_of_bot_plays_only_legal_moves_to_the_end(searcher, grid, players):
    bots = [*LEVELS, *STRATEGIES.values(), (Rule.FORK, Rule.CENTER, Rule.FIRST_EMPTY)]
    for seed, bot in enumerate(bots):
        position = Position.empty(grid, players)
        turns = BotTurns(position, [bot] * players, seed, 0, None)
        turns.play_with(lambda position, luck, *_: searcher.choose(position, luck, None, 300), 1.0)
        for move in turns.moves:
            position = position.play(move.cell)
        assert position.is_over


def test_the_second_player_wins_by_forcing_the_first_onto_a_foul(searcher):
    # Cell 112 would give X two open threes, and O can make a four on the diagonal that must be blocked there.
    position = with_marks(RENJU, 1, [110, 111, 82, 97, 32], [48, 64, 80, 224])
    analysis = searcher.analyse(position, 0, None, 20_000)
    assert (analysis.outcome, analysis.plies, analysis.best) == (Outcome.WIN, 3, 96)
    assert 112 in position.play(96).forbidden_cells()
    assert 112 not in [cell.cell for cell in searcher.analyse(position.play(96), 0, None, 2_000).cells]


def test_a_line_that_cannot_be_stopped_is_still_a_draw_if_the_first_player_cannot_move(searcher):
    rows = ["XXX.XXO", "OOX.XOX", "XXOOOXO", "OOXOXXO", "XXOOXOO", "OOXXOOX", "XOXOXXX"]
    cells = bytes(".XO".index(mark) for mark in "".join(rows))
    position = Position(Grid(7, 7, 5, "renju"), 2, cells, 1)
    after = position.play(10)
    assert (after.is_over, after.winner, Survey(after).winning_cells(1)) == (True, None, [3])
    outcomes = {cell.cell: cell.outcome for cell in searcher.analyse(position, 0, None, 1_000).cells}
    assert outcomes[10] == Outcome.DRAW


@pytest.mark.parametrize(
    ("rows", "columns", "outcome"),
    [(4, 4, Outcome.DRAW), (4, 5, Outcome.DRAW), (5, 5, Outcome.DRAW), (4, 6, Outcome.LOSS)],
)
def test_small_boards_under_gravity_have_their_known_outcomes(searcher, rows, columns, outcome):
    position = Position.empty(Grid(rows, columns, 4, "gravity"))
    assert searcher.solve(position, None, 5_000_000).bounds.outcome == outcome
