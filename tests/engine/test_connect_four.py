"""The solver and the book of the 7×6 board, each held against a search that shares nothing with it."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import numpy as np
import pytest

from harness.boards import GOMOKU, random_position
from harness.exhaustive import faults_of_the_line
from tictactoe.engine import Outcome
from tictactoe.engine.analysis.study import Study
from tictactoe.engine.compiled.connect_four import book_file
from tictactoe.engine.limits import Limit
from tictactoe.engine.searcher import Searcher
from tictactoe.engine.solvable import CONNECT_FOUR
from tictactoe.rules.position import Position


def after(columns):
    position = Position.empty(CONNECT_FOUR)
    for column in columns:
        position = position.play(position.drop(int(column) - 1))
    return position


def results(cells):
    return {cell.cell: (cell.outcome, cell.plies) for cell in cells}


@pytest.fixture(scope="module")
def without_book(searcher):
    return Searcher(has_book=False)


def test_the_first_player_wins_by_the_middle_column_alone(searcher):
    analysis = searcher.analyse(after(""), 0, None)
    assert (analysis.outcome, analysis.plies) == (Outcome.WIN, 41)
    assert [cell.outcome for cell in sorted(analysis.cells, key=lambda cell: cell.cell)] == (
        ["loss", "loss", "draw", "win", "draw", "loss", "loss"]
    )
    assert faults_of_the_line(analysis, after("")) == []


def test_the_solver_agrees_with_the_prover_of_other_boards_to_the_ply(searcher, sample):
    state = searcher._state
    for seed in sample(200):
        position = random_position(random.Random(seed), CONNECT_FOUR, 2, 14 + seed % 7, quiet=True)
        analysis = searcher.analyse(position, 0, None)
        assert faults_of_the_line(analysis, position) == [], position
        searcher._forget()
        study = Study(state, position, 0, Limit())
        state.is_connect_four = False
        study.settle_other_cells()
        study._shorten(0, 0, Limit().nodes)
        study._shorten(1, 0, Limit().nodes)
        assert results(analysis.cells) == results(cell.analysis() for cell in study.findings().cells), position


def test_the_book_agrees_with_the_solver(searcher, without_book, sample):
    for seed in sample(25):
        position = random_position(random.Random(seed), CONNECT_FOUR, 2, 31, quiet=True)
        looked_up, solved = searcher.solve(position, None), without_book.solve(position, None)
        assert (looked_up.bounds, looked_up.plies) == (solved.bounds, solved.plies), position
        assert looked_up.nodes <= solved.nodes


def test_it_makes_no_difference_who_opened(searcher):
    position = after("4453")
    swapped = Position(CONNECT_FOUR, 2, position.cells.translate(bytes.maketrans(b"\1\2", b"\2\1")), 1)
    assert results(searcher.analyse(swapped, 0, None).cells) == results(searcher.analyse(position, 0, None).cells)


def test_the_book_is_opened_only_for_connect_four(searcher):
    fresh = Searcher()
    fresh.choose(Position.empty(GOMOKU), 0, None, 100)
    assert not fresh._state.book_address
    fresh.choose(after(""), 0, None, 100)
    assert fresh._state.book_address


def test_threads_that_open_the_book_at_once_share_one_mapping(monkeypatch):
    """A second mapping would be freed under the search that holds its address."""
    memmap = np.memmap

    def slowly(*arguments, **options):
        time.sleep(0.05)
        return memmap(*arguments, **options)

    monkeypatch.setattr(np, "memmap", slowly)
    monkeypatch.setattr(book_file, "_mapped", {})
    states = [SimpleNamespace() for _ in range(4)]
    with ThreadPoolExecutor(len(states)) as threads:
        list(threads.map(book_file.open_book, states))
    assert {state.book_address for state in states} == {book.ctypes.data for book in book_file._mapped.values()}
