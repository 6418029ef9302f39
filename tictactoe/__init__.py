"""Tic-tac-toe and its larger relatives, with an engine that plays and analyses them. It needs no server.

>>> board = Board(moves=["a3", "b2", "b3"])
>>> board.name_of(best_move(board))
'c3'
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["Analysis", "Board", "CellAnalysis", "IllegalMove", "Outcome", "analyse", "best_move"]

if TYPE_CHECKING:
    from tictactoe._board import Board, IllegalMove
    from tictactoe._engine import Analysis, analyse, best_move
    from tictactoe.engine import CellAnalysis, Outcome
else:

    def __getattr__(name):
        """Loaded at first use, so that a program which wants only the rules does not wait for NumPy and the engine."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        module = "_board" if name in ("Board", "IllegalMove") else "_engine"
        globals()[name] = getattr(import_module(f"{__name__}.{module}"), name)
        return globals()[name]

    def __dir__():
        return sorted({*globals(), *__all__})
