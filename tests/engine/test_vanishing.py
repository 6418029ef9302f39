"""Vanishing, held against rules and a solver that are written again here, on plain tuples of moves."""

import random
from functools import cache
from itertools import permutations

from harness.exhaustive import false_claims, preference
from tictactoe.engine import Outcome
from tictactoe.engine.general.advisor import Advisor
from tictactoe.engine.general.plain_search import PlainSearch
from tictactoe.rules.position import Position
from tictactoe.rules.variants import named

GRID = named("vanishing").grid()
ADVISOR = Advisor(PlainSearch())
LINES = {frozenset(map(int, line)) for line in ["012", "345", "678", "036", "147", "258", "048", "246"]}


def free(moves):
    return [cell for cell in range(9) if cell not in moves[-6:]]


def has_won(moves):
    """Whoever moved last."""
    return frozenset(moves[:-6:-2]) in LINES


def is_drawn(moves):
    return len(moves) == 200 or [moves[end - 6 : end] for end in range(len(moves), 5, -2)].count(moves[-6:]) == 3


def step_back(reply):
    return reply and (-reply - 1 if reply > 0 else 1 - reply)


@cache
def solved():
    """Without repetitions: for each order of marks, n if the player to move wins in n, -n if it loses, or else 0."""
    orders = [order for count in range(7) for order in permutations(range(9), count)]
    children = {order: [(*order, cell)[-6:] for cell in free(order)] for order in orders if not has_won(order)}
    values = dict.fromkeys(filter(has_won, orders), 0)
    lost, won = set(values), set()
    for plies in range(1, 20):
        if plies % 2:
            won |= (new := {order for order, after in children.items() if not lost.isdisjoint(after)})
        else:
            lost |= (new := {order for order, after in children.items() if won.issuperset(after)})
        for order in new:
            values[order] = plies if plies % 2 else -plies
            del children[order]
    assert not new
    return values | dict.fromkeys(children, 0)


def values_without_history(moves):
    return {c: 1 if has_won((*moves, c)) else step_back(solved()[(*moves, c)[-6:]]) for c in free(moves)}


def value_within(moves, plies):
    """Of the last move, by trying every game of so many plies."""
    if has_won(moves) or is_drawn(moves) or plies == 1:
        return int(has_won(moves))
    return step_back(max((value_within((*moves, cell), plies - 1) for cell in free(moves)), key=preference))


def test_the_first_player_wins_in_13_and_only_from_an_edge():
    analysis = ADVISOR.analyse(Position.empty(GRID), 0, 0)
    assert {cell.cell: cell.plies for cell in analysis.cells if cell.outcome is Outcome.WIN} == dict.fromkeys(
        (1, 3, 5, 7), 13
    )


def test_every_outcome_is_proven_and_the_expert_is_perfect(sample):
    """In every position but mirror images, which the quick tests thin out."""
    shapes = {}
    for moves in solved():
        if not has_won(moves) and not has_won(moves[:-1]):
            shapes.setdefault(min(named("vanishing").keys(Position.after(GRID, 2, moves))), moves)
    games = list(shapes.values())
    assert len(games) > 7000
    for number in list(sample(len(games)))[:: sample(5).step]:
        position, values = Position.after(GRID, 2, games[number]), values_without_history(games[number])
        analysis = ADVISOR.analyse(position, number, 0)
        assert not false_claims(analysis, values, position)
        assert all(cell.outcome for cell in analysis.cells)
        [move] = ADVISOR.play(position, [10, 10], number, 0, 1, 0)
        assert values[move.cell] == max(values.values(), key=preference)


def dawdling_game(dice):
    """Nobody takes a win, and a position that has stood before is preferred, short of the draw."""
    moves = ()
    while len(moves) < 199:
        ahead = [(*moves, cell) for cell in free(moves) if not has_won((*moves, cell)) and not is_drawn((*moves, cell))]
        again = [after for after in ahead if len(after) > 8 and after[-1] == after[-9]]
        if not ahead:
            break
        moves = dice.choice(again if again and dice.random() < 0.95 else ahead)
    return moves


def test_a_win_that_a_repetition_or_the_last_move_spoils_is_not_claimed(sample):
    spoilt = 0
    for number in sample(25):
        game = dawdling_game(random.Random(number))
        for ply in (*range(12, len(game), 5), *range(195, len(game) + 1)):
            moves = game[:ply]
            position = Position.after(GRID, 2, moves)
            analysis = ADVISOR.analyse(position, 0, 0)
            claimed = {cell.cell: int(cell.score) * (cell.plies or 0) for cell in analysis.cells}
            assert not false_claims(analysis, claimed, position)  # its line, that is
            assert all(cell.outcome for cell in analysis.cells)
            for cell, value in claimed.items():
                assert value_within((*moves, cell), 6) == (value if abs(value) <= 6 else 0)
            spoilt += ply < 180 and claimed != values_without_history(moves)
    assert spoilt > 3


def test_the_rules_agree_with_those_written_here():
    endings = set()
    for number in range(20):
        dice = random.Random(number)
        moves = dawdling_game(dice)
        position = Position.after(GRID, 2, moves)
        assert (position.is_over, position.ply, position.legal_cells()) == (False, len(moves), free(moves))
        for cell in free(moves):
            after, longer = position.play(cell), (*moves, cell)
            assert after.winner == (position.turn if has_won(longer) else None)
            assert after.is_over == (has_won(longer) or is_drawn(longer))
            endings.add((after.is_over, after.winner is None))
    assert {(True, True), (True, False)} <= endings


def test_the_third_time_draws():
    circle = [0, 1, 2, 3, 5, 8, 7, 6]
    assert not Position.after(GRID, 2, (circle * 3)[:21]).is_over
    drawn = Position.after(GRID, 2, (circle * 3)[:22])
    assert (drawn.is_over, drawn.winner, drawn.legal_cells()) == (True, None, [])
