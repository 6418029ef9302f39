"""The peers' solvers. Each sets a game up, and returns the call that finds its value for the first player."""

from collections.abc import Callable
from typing import Any

from tictactoe.engine.tactics import windows_of
from tictactoe.rules.grid import Grid

_WIN = 100


class _EasyAiGame:
    """The game that easyAI asks its user to write, made quick: bitboards, unmake, a table key, central cells first."""

    def __init__(self, grid: Grid) -> None:
        windows = [sum(1 << cell for cell in window) for window in windows_of(grid).T.tolist()]
        bits = [1 << cell for cell in range(grid.cell_count)]
        self._windows_through = {bit: [window for window in windows if window & bit] for bit in bits}
        self._bits = sorted(bits, key=lambda bit: -len(self._windows_through[bit]))
        self._full = sum(bits)
        self._mover = self._other = 0
        self._is_lost = False

    def possible_moves(self) -> list[int]:
        taken = self._mover | self._other
        return [bit for bit in self._bits if not bit & taken]

    def make_move(self, bit: int) -> None:
        self._mover = marks = self._mover | bit
        for window in self._windows_through[bit]:
            if marks & window == window:
                self._is_lost = True

    def unmake_move(self, bit: int) -> None:
        self._mover ^= bit
        self._is_lost = False

    def switch_player(self) -> None:
        self._mover, self._other = self._other, self._mover

    def is_over(self) -> bool:
        return self._is_lost or self._mover | self._other == self._full

    def scoring(self) -> int:
        return -_WIN if self._is_lost else 0

    def ttentry(self) -> tuple[int, int]:
        return self._mover, self._other


def _easyai() -> Any:
    import easyAI

    return easyAI


def easyai_negamax(grid: Grid) -> Callable[[], float]:
    easyai, game = _easyai(), _EasyAiGame(grid)
    search = easyai.Negamax(grid.cell_count, win_score=_WIN, tt=easyai.TranspositionTable())

    def solve() -> float:
        search(game)
        return float(search.alpha)

    return solve


def easyai_depth_first(grid: Grid) -> Callable[[], float]:
    easyai, game = _easyai(), _EasyAiGame(grid)
    return lambda: easyai.solve_with_depth_first_search(game, _WIN, tt=easyai.TranspositionTable())


def openspiel_alpha_beta(grid: Grid) -> Callable[[], float]:
    import pyspiel
    from open_spiel.python.algorithms.minimax import alpha_beta_search

    game = pyspiel.load_game(f"mnk(m={grid.columns},n={grid.rows},k={grid.win_length})")
    return lambda: alpha_beta_search(game, maximum_depth=grid.cell_count)[0]
