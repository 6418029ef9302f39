"""Tic-tac-toe and its larger relatives, with an engine that plays and analyses them. It needs no server.

>>> board = Board(moves=["a3", "b2", "b3"])
>>> board.name_of(best_move(board))
'c3'
"""

from tictactoe._board import Board, IllegalMove
from tictactoe._engine import Analysis, analyse, best_move
from tictactoe.engine import CellAnalysis, Outcome

__all__ = ["Analysis", "Board", "CellAnalysis", "IllegalMove", "Outcome", "analyse", "best_move"]
