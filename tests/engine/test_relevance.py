"""A defence that a relevance zone strikes off does lose, by the exact search, and no later than is claimed."""

import random

import numpy as np
import pytest

from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position

pytestmark = pytest.mark.slow

LONGEST_CHECKED = 10


@pytest.fixture(scope="module")
def struck_off(searcher):
    """The plies claimed when this cell is the defence, the cells struck off, and those of them that do not lose so."""
    import numba

    from tictactoe.engine.compiled.board.legality import has_fork
    from tictactoe.engine.compiled.board.lines import pop, push, threats
    from tictactoe.engine.compiled.board.shapes import MAKES_FIVE
    from tictactoe.engine.compiled.loading import load
    from tictactoe.engine.compiled.search.alpha_beta import search
    from tictactoe.engine.compiled.search.moves import CELL_MASK, rank_live_cells
    from tictactoe.engine.compiled.search.prover import list_windows, prove
    from tictactoe.engine.compiled.search.relevance import strike_off_idle_moves
    from tictactoe.engine.compiled.state import MAX_GUESS
    from tictactoe.engine.limits import UNLIMITED

    @numba.njit
    def run(state, cell, verdicts):
        state.stopped, state.node_limit, state.deadline_ns = 0, UNLIMITED, UNLIMITED
        attacker = 1 - state.turn
        if threats(state, 0, MAKES_FIVE) or threats(state, 1, MAKES_FIVE) or has_fork(state, attacker):
            return 0
        push(state, cell)
        is_lost = search(state, MAX_GUESS, MAX_GUESS + 1, 16) > MAX_GUESS
        pop(state)
        rank_live_cells(state)
        listed = state.ranks[0, : state.rank_count[0]] & CELL_MASK
        plies = strike_off_idle_moves(state, cell) if is_lost else 0
        list_windows(state, attacker)
        for index, other in enumerate(listed):
            if 0 < plies <= LONGEST_CHECKED and not state.ranks[0, index]:
                push(state, other)
                verdicts[other] = 1 if prove(state, attacker, plies - 1) else -1
                pop(state)
        return plies

    def struck_off(position, cell):
        searcher._forget()
        load(searcher._state, position)
        verdicts = np.zeros(position.grid.cell_count, int)
        return run(searcher._state, cell, verdicts), np.flatnonzero(verdicts), np.flatnonzero(verdicts < 0)

    return struck_off


def defences(grid, marks, count):
    chooser = random.Random(repr(grid))
    for _ in range(count):
        position = Position.empty(grid)
        for _ in range(chooser.randint(*marks)):
            position = position if position.is_over else position.play(chooser.choice(position.legal_cells()))
        if not position.is_over:
            yield position, chooser.choice(position.legal_cells())


@pytest.mark.parametrize(("grid", "marks"), [(Grid(8, 8, 5), (14, 26)), (Grid(6, 6, 4), (4, 12))], ids=str)
def test_what_is_struck_off_loses(struck_off, grid, marks):
    checked = 0
    for position, cell in defences(grid, marks, 6_000):
        plies, cells, wrong = struck_off(position, cell)
        assert wrong.tolist() == [], (position, cell, plies)
        checked += len(cells)
    assert checked > 1_000


@pytest.mark.parametrize("variant", ["exact", "renju"])
def test_nothing_is_struck_off_where_a_mark_can_hurt(struck_off, variant):
    assert not any(struck_off(*defence)[0] for defence in defences(Grid(8, 8, 5, variant), (14, 26), 500))
