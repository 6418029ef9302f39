"""Cells that a turn or a flip of the board makes alike need only one search between them."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position


def lowest_twins(position: Position) -> NDArray[np.intp]:
    """For each cell, the lowest one that it is mapped to by a symmetry of the position."""
    numbers = _images(position.grid)
    board = np.frombuffer(position.cells, np.uint8)
    lowest: NDArray[np.intp] = numbers[(board[numbers] == board).all(axis=1)].min(axis=0)
    return lowest


@lru_cache(maxsize=64)
def _images(grid: Grid) -> NDArray[np.intp]:
    numbers = np.arange(grid.cell_count).reshape(grid.rows, grid.columns)
    images = [numbers, numbers[::-1], numbers[:, ::-1], numbers[::-1, ::-1]]
    if grid.rows == grid.columns:
        images += [image.T for image in images]
    # A variant in which the board has a bottom keeps only the images that leave it there.
    first_moves = Position.empty(grid).legal_cells()
    return np.array([image.ravel() for image in images if sorted(image.ravel()[first_moves]) == first_moves])
