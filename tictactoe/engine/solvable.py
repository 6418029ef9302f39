"""The positions that a solver takes on, so that their search usually ends long before its time."""

from tictactoe.rules.grid import Grid
from tictactoe.rules.position import EMPTY, Position

CONNECT_FOUR = Grid(6, 7, 4, "gravity")
SOLVABLE_EMPTIES = 42
"""With more empty cells, the prover gets only a short probe unless the position is all but dead."""


def is_solvable(position: Position) -> bool:
    is_small = (
        position.grid.variant in ("freestyle", "exact", "renju") and position.cells.count(EMPTY) <= SOLVABLE_EMPTIES
    )
    return position.player_count == 2 and (is_small or position.grid == CONNECT_FOUR)
