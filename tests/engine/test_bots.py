"""The difficulties, their randomness, and the turns of one request."""

import asyncio
import random
from functools import cache

import pytest

from harness.boards import CLASSIC, GOMOKU, board, random_position, with_marks
from harness.exhaustive import Exhaustive, preference
from service.engine import Engine
from tictactoe.engine import small_boards
from tictactoe.engine.bots.intuition import near_the_action
from tictactoe.engine.bots.turns import BotTurns
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position
from tictactoe.rules.strategy import STRATEGIES, Difficulty, Rule

EASY, MEDIUM, HARD, EXPERT = (STRATEGIES[difficulty] for difficulty in Difficulty)
EMPTY = Position.empty(CLASSIC)


def choices(position, strategy):
    return small_boards.choices(position, strategy)[1]


@cache
def winners(position, strategy, seat):
    """Who can win, over every move of the person and every choice of the bot in the seat."""
    if position.is_over:
        return frozenset([position.winner])
    cells = choices(position, strategy) if position.turn == seat else position.empty_cells()
    return frozenset().union(*(winners(position.play(cell), strategy, seat) for cell in cells))


@cache
def person_forces_a_win(position, strategy, seat):
    if position.is_over:
        return position.winner == 1 - seat
    if position.turn == seat:
        return all(person_forces_a_win(position.play(cell), strategy, seat) for cell in choices(position, strategy))
    return any(person_forces_a_win(position.play(cell), strategy, seat) for cell in position.empty_cells())


def play(engine, position, strategies, seed=0, resets=0, **options):
    moves = asyncio.run(engine.play(position, strategies, seed=seed, resets=resets, think_ms=5000, **options))
    return tuple(move.cell for move in moves)


@pytest.mark.parametrize("seat", [0, 1])
def test_expert_loses_no_line_of_play(seat):
    assert winners(EMPTY, EXPERT, seat) == {seat, None}


def test_minimax_takes_the_quickest_win_and_the_slowest_loss_in_every_classic_position():
    solver, layer, count = Exhaustive(CLASSIC, 2), {EMPTY}, 0
    while layer:
        for position in layer:
            values = solver.values(position)
            best = max(values.values(), key=preference)
            assert set(choices(position, (Rule.MINIMAX,))) == {cell for cell in values if values[cell] == best}
        count += len(layer)
        layer = {
            after for position in layer for cell in position.empty_cells() if not (after := position.play(cell)).is_over
        }
    assert count == 4520


def test_a_fork_beats_medium():
    forked = board("X.O/.O./X.X")
    assert winners(forked, MEDIUM, 1) >= {0}
    assert person_forces_a_win(forked, MEDIUM, 1)


def test_x_can_beat_hard():
    assert person_forces_a_win(EMPTY, HARD, 1)


def test_the_classic_board_and_bots_without_minimax_need_no_pool():
    closed = Engine(1)
    closed.close()
    assert len(play(closed, EMPTY, [EXPERT, EXPERT])) == 9
    assert len(play(closed, Position.empty(GOMOKU), [HARD, None])) == 1


@pytest.mark.parametrize("strategy", [EASY, MEDIUM, HARD, EXPERT])
@pytest.mark.parametrize("grid", [CLASSIC, Grid(4, 4, 4)], ids=str)
def test_a_seed_repeats_its_game_and_other_seeds_and_resets_vary_it(engine, strategy, grid):
    def game(seed, resets):
        return play(engine, Position.empty(grid), [strategy] * 2, seed, resets)

    by_seed = [game(seed, 0) for seed in range(16)]
    assert by_seed == [game(seed, 0) for seed in range(16)]
    assert len(set(by_seed)) > 3
    assert len({game(0, resets) for resets in range(16)}) > 3


def test_games_vary_on_a_large_board(searcher):
    position = Position.after(GOMOKU, 2, [112])
    assert len({searcher.choose(position, random.Random(n).getrandbits(64), None, 3_000) for n in range(12)}) > 2


def test_nothing_left_by_an_earlier_search_changes_a_result(searcher):
    chooser = random.Random(0)
    games = [(GOMOKU, 2, 8), (GOMOKU, 2, 20), (Grid(5, 5, 4), 2, 2), (Grid(7, 7, 4), 3, 6), (Grid(19, 19, 6), 2, 9)]
    positions = [random_position(chooser, grid, players, grid.cell_count - marks) for grid, players, marks in games]

    def results(searcher, position):
        return searcher.choose(position, 5, None, 25_000), searcher.analyse(position, 5, None, 25_000)

    fresh = {position: results(type(searcher)(), position) for position in positions}
    for position in positions + positions[::-1]:
        assert results(searcher, position) == fresh[position]


def test_a_table_whose_generations_run_out_starts_afresh(searcher):
    from tictactoe.engine.compiled.state import MAX_GENERATION

    position = Position.after(GOMOKU, 2, [112, 113, 97])
    searcher._state["generation"] = MAX_GENERATION - 1
    assert len({searcher.analyse(position, 0, None, 10_000) for _ in range(3)}) == 1
    assert searcher._state["generation"] == 2


@pytest.mark.parametrize(
    ("grid", "players"),
    [(GOMOKU, 2), pytest.param(Grid(19, 19, 5), 2, marks=pytest.mark.slow), (Grid(9, 9, 4), 2)],
    ids=str,
)
def test_minimax_beats_hard_on_large_boards(searcher, grid, players):
    for seed in range(4):
        seat = seed % 2 if grid.win_length > 4 else 0
        strategies = [EXPERT if turn == seat else HARD for turn in range(players)]
        turns = BotTurns(Position.empty(grid, players), strategies, seed, 0, None)
        turns.play_with(lambda position, luck, *_: searcher.choose(position, luck, None, 15_000), 1.0)
        assert Position.after(grid, players, [move.cell for move in turns.moves]).winner == seat


def test_a_lost_expert_defends_near_the_action(searcher):
    cells = [53, 55, 173, 100, 85, 86, 71, 114, 72, 69, 83, 113, 99, 115, 112, 116, 117, 130, 102, 87, 57, 43]
    position = Position.after(GOMOKU, 2, cells)
    near = near_the_action(position, position.legal_cells())
    assert all(searcher.choose(position, 0, None, nodes) in near for nodes in (4_000, 8_000, 30_000))


def test_bots_stop_at_a_persons_turn_at_the_end_and_when_told(engine):
    four_players = Position.empty(Grid(6, 6, 4), 4)
    assert len(play(engine, four_players, [EASY, HARD, None, EASY])) == 2
    assert len(play(engine, four_players, [EASY] * 4, at_most=3)) == 3
    assert play(engine, four_players, [None, EASY, EASY, EASY]) == ()
    assert play(engine, board("XX./OO./..."), [MEDIUM, MEDIUM]) == (2,)
    assert play(engine, Position.after(CLASSIC, 2, [0, 4, 8, 1, 7, 6, 2, 5, 3]), [None, EXPERT]) == ()
    assert play(engine, Position.after(CLASSIC, 2, [0, 3, 1, 4, 2]), [None, EXPERT]) == ()


def test_the_searches_of_one_request_share_its_time(monkeypatch):
    now, shares = 0.0, []

    def search(position, luck, seconds, nodes):
        nonlocal now
        shares.append(seconds)
        now += seconds if len(shares) > 1 else 0
        return position.empty_cells()[0]

    monkeypatch.setattr("tictactoe.engine.bots.turns.monotonic", lambda: now)
    BotTurns(Position.empty(GOMOKU, 5), [EXPERT, EASY, EXPERT, EXPERT, None], 0, 0, None).play_with(search, 0.3)
    assert shares == pytest.approx([0.1, 0.15, 0.15])


def test_among_three_the_search_builds_on_its_own_lines_and_knows_who_is_ahead(searcher):
    grid = Grid(11, 11, 5)
    ahead, behind = [59, 60, 49, 71], [0, 10, 110, 120]

    def best_cell(own, next_players):
        return searcher.analyse(with_marks(grid, 0, own, next_players, [5, 55, 65, 115]), 0, None, 3_000).cells[0]

    assert best_cell(ahead, behind).score > 0 > best_cell(behind, ahead).score
    row, column = grid.row_and_column(best_cell(ahead, behind).cell)
    assert max(abs(row - 5), abs(column - 5)) <= 2


def test_under_gravity_the_search_beats_the_rules(searcher):
    grid = Grid(8, 9, 4, "gravity")
    for seed in range(6):
        turns = BotTurns(Position.empty(grid), [EXPERT, HARD] if seed % 2 else [HARD, EXPERT], seed, 0, None)
        turns.play_with(lambda position, luck, *_: searcher.choose(position, luck, None, 5_000), 1.0)
        assert Position.after(grid, 2, [move.cell for move in turns.moves]).winner == 1 - seed % 2
    stacked = with_marks(grid, 0, [66, 67, 58, 57], [63, 71, 54, 62])
    assert searcher.analyse(stacked.play(49).play(45), 0, None, 50).cells[0].score > 0


def test_the_memory_of_the_smallest_board_is_bounded():
    chooser = random.Random(0)
    for _ in range(300):
        small_boards.analyse(random_position(chooser, CLASSIC, chooser.randint(2, 4), chooser.randint(5, 8)), 0)
    caches = [
        value.cache_info()
        for name, value in vars(small_boards).items()
        if hasattr(value, "cache_info") and name != "_board"
    ]
    assert [info for info in caches if not info.maxsize or not info.currsize] == []
