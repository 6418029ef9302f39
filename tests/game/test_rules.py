from collections import Counter
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tictactoe.errors import CellTaken, GameOver, InvalidRequest, OffBoard
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position


def test_the_classic_game_tree_has_255168_games():
    @cache
    def winners_from(position):
        if position.is_over:
            return Counter([position.winner])
        return sum((winners_from(position.play(cell)) for cell in position.empty_cells()), Counter())

    winners = winners_from(Position.empty(Grid()))
    assert winners == {0: 131_184, 1: 77_904, None: 46_080}
    assert winners.total() == 255_168


def scanned_lines(board, grid):
    """Every cell of every line, by looking at the whole board. `board` maps a row and a column to a seat."""
    found = set()
    for (row, column), seat in board.items():
        for down, right in ((0, 1), (1, 0), (1, 1), (1, -1)):
            line = [(row + down * step, column + right * step) for step in range(grid.win_length)]
            if all(board.get(place) == seat for place in line):
                found.update(r * grid.columns + c for r, c in line)
    return tuple(sorted(found))


@st.composite
def grids(draw):
    sides = st.integers(3, 7) | st.integers(3, 20)
    rows, columns = draw(sides), draw(sides)
    return Grid.checked(rows, columns, draw(st.just(3) | st.integers(3, max(rows, columns))))


@given(grids(), st.just(2) | st.integers(2, 8), st.randoms(use_true_random=True))
def test_the_win_check_agrees_with_a_scan_of_the_board(grid, players, chance):
    order = chance.sample(range(grid.cell_count), grid.cell_count)
    position, board = Position.empty(grid, players), {}
    for ply, cell in enumerate(order):
        position = position.play(cell)
        board[divmod(cell, grid.columns)] = ply % players
        if position.is_over:
            break
    # A line that the check had missed would still be there without the last move.
    assert scanned_lines(dict(list(board.items())[:-1]), grid) == ()
    assert position.winning_cells == scanned_lines(board, grid)
    assert position.winner == ((len(board) - 1) % players if position.winning_cells else None)
    assert position == Position.after(grid, players, order[: len(board)])


def test_a_move_that_joins_two_runs_wins_with_all_their_cells():
    position = Position.after(Grid(3, 7, 4), 2, [0, 14, 1, 15, 2, 17, 4, 18, 5, 20, 3])
    assert position.winning_cells == (0, 1, 2, 3, 4, 5)


def test_a_move_that_completes_two_lines_marks_both():
    assert Position.after(Grid(), 2, [1, 4, 2, 5, 3, 7, 6, 8, 0]).winning_cells == (0, 1, 2, 3, 6)


@pytest.mark.parametrize("place", [-1, 9, (0, 3), (3, 0), (-1, 0), (1, -1), 10**30])
def test_a_move_off_the_board_is_refused(place):
    with pytest.raises(OffBoard):
        Position.empty(Grid()).play(place)


def test_a_taken_cell_and_a_finished_game_have_their_own_errors():
    with pytest.raises(CellTaken, match="row 1, column 1"):
        Position.after(Grid(), 2, [4]).play((1, 1))
    with pytest.raises(GameOver):
        Position.after(Grid(), 2, [0, 3, 1, 4, 2]).play(8)


@pytest.mark.parametrize(("rows", "columns", "win_length"), [(3, 3, 3), (4, 9, 4), (19, 6, 5), (19, 19, 5)])
def test_the_default_win_length_is_the_shorter_side_up_to_five(rows, columns, win_length):
    assert Grid.checked(rows, columns).win_length == win_length


@pytest.mark.parametrize("shape", [(2, 3, 3), (3, 21, 3), (3, 3, 2), (3, 5, 6)])
def test_an_impossible_grid_is_refused(shape):
    with pytest.raises(InvalidRequest):
        Grid.checked(*shape)
