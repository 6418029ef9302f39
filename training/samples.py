"""What is kept of a position."""

import numpy as np

from tictactoe.rules.grid import Grid

FREESTYLE, RENJU = Grid(15, 15, 5), Grid(15, 15, 5, "renju")

SAMPLE = np.dtype(
    [
        ("codes", "u2", (2, FREESTYLE.cell_count)),  # the mover's, and the rival's
        ("role", "i2"),  # 0; or under renju, 1 for the first player to move and 2 for the second
        ("recent", "i2", 2),  # the last move, and the one before
        ("best", "i2"),  # -1 if every move loses
        ("chance", "f4"),  # that the mover wins; a draw counts half
    ]
)
