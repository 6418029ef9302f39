"""Ultimate's rules, held against the counts of move sequences, and against rules that only read the board."""

import random

import pytest

from tictactoe.errors import IllegalMove
from tictactoe.rules.position import Position
from tictactoe.rules.standing import standing_of
from tictactoe.rules.variants import named

GRID = named("ultimate").grid()
LINES = [tuple(map(int, line)) for line in ["012", "345", "678", "036", "147", "258", "048", "246"]]
BOARDS = [[cell for cell in range(81) if (cell // 27, cell % 9 // 3) == divmod(board, 3)] for board in range(9)]


def sequences(position, plies):
    cells = position.legal_cells()
    return len(cells) if plies == 1 else sum(sequences(position.play(cell), plies - 1) for cell in cells)


def holder_of(owners):
    return next((owners[a] for a, b, c in LINES if owners[a] and owners[a] == owners[b] == owners[c]), 0)


def random_game(grid, seed):
    dice, position = random.Random(seed), Position.empty(grid)
    while not position.is_over:
        cell = dice.choice(position.legal_cells())
        yield (position := position.play(cell)), cell


def test_the_numbers_of_move_sequences():
    assert [sequences(Position.empty(GRID), plies) for plies in range(1, 6)] == [81, 720, 6336, 55_080, 473_256]


@pytest.mark.parametrize("name", ["ultimate", "ultimate_majority"])
def test_random_games_follow_what_the_board_shows(name):
    reasons = set()
    for seed in range(60):
        for position, last in random_game(named(name).grid(), seed):
            owners = [[position.cells[cell] for cell in board] for board in BOARDS]
            holders = [holder_of(board) for board in owners]
            closed = [bool(holder) or all(board) for holder, board in zip(holders, owners, strict=True)]
            sent = last // 9 % 3 * 3 + last % 3
            allowed = [sent] if not closed[sent] else [board for board in range(9) if not closed[board]]
            legal = sorted(cell for board in allowed for cell in BOARDS[board] if not position.cells[cell])
            assert position.legal_cells() == legal
            assert [cell for cell in position.empty_cells() if not position.variant.refusal(position, cell)] == legal
            assert [(board.winner, board.closed) for board in position.variant.small_boards(position)] == [
                (holder - 1 if holder else None, is_closed) for holder, is_closed in zip(holders, closed, strict=True)
            ]
            assert position.is_over == (bool(holder_of(holders)) or all(closed))
        lead = (holders.count(1) - holders.count(2)) * (name == "ultimate_majority")
        assert position.winner == (holder_of(holders) - 1 if holder_of(holders) else int(lead < 0) if lead else None)
        lines = [line for line in LINES if holders[line[0]] and len({holders[board] for board in line}) == 1]
        assert list(position.winning_cells) == sorted({c for line in lines for board in line for c in BOARDS[board]})
        reasons.add(standing_of(position).end_reason)
    assert reasons == {"line", "draw", *["majority"] * (name == "ultimate_majority")}


def test_a_refusal_says_where_to_move():
    with pytest.raises(IllegalMove, match="in the top left board, but this move must go in the centre board, from d6"):
        Position.after(GRID, 2, [40]).play(0)


@pytest.mark.parametrize("name", ["ultimate", "ultimate_majority"])
def test_a_player_can_win_on_time_just_if_some_moves_lead_to_a_win(name):
    def winners(position):
        if position.is_over:
            return {position.winner}
        return set().union(*(winners(position.play(cell)) for cell in position.legal_cells()))

    answers = set()
    for seed in range(15):
        for position, _ in random_game(named(name).grid(), seed):
            if position.is_over:
                break
            if position.variant.most_plies_left(position) <= 5:
                assert {seat for seat in (0, 1) if position.can_win(seat)} == winners(position) - {None}
            answers.add(position.can_win(0))
    assert answers == {True, False}
