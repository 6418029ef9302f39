"""What the network sees of a batch of positions, worked out in JAX from the moves that led to them."""

from functools import cache
from typing import Any, NamedTuple

import jax.numpy as jnp
import numba
import numpy as np

from tictactoe.engine.compiled.board.lines import shape_at
from tictactoe.engine.compiled.evaluation.network_layout import (
    WIN_LENGTH,
    Array,
    groups_of_cells,
    kinds_by_code,
    nearness_by_spots,
    spots_of_cells,
)
from tictactoe.engine.compiled.loading import load, prepared_state
from tictactoe.engine.compiled.state import State
from tictactoe.rules.grid import DIRECTIONS, MAX_CELLS, MAX_SIDE
from tictactoe.rules.position import Position
from training.samples import GRIDS, LONGEST_GAME, Batch

_SIDES = [grid.columns for grid in GRIDS]
_STEPS = [step for step in range(-WIN_LENGTH, WIN_LENGTH + 1) if step]
"""The neighbours along a line on which a shape depends."""
_SIGHT = len(_STEPS)

LAYOUTS = np.array([groups_of_cells(MAX_SIDE, MAX_SIDE, down, right) for down in range(2) for right in range(2)], "i4")
"""Ways to lay as many patches over the board. Training draws among them, so that no weight learns a fixed place."""


class Tables(NamedTuple):
    shapes: Array
    """By line rule, and by the neighbours that a player holds and that are blocked."""
    kinds: Array
    rules: Array
    """By grid and seat."""
    roles: Array
    """By grid and seat: 0; or under renju, 1 for the first player and 2 for the second."""


class Inputs(NamedTuple):
    """All but the first two list the batch's live cells along their last axis, and then padding.

    A cell is live if it makes a two for either player. The others add nothing to any sum.
    """

    roles: Any
    is_whole: Any
    """False for the last positions, if the list had no room for them."""
    position: Any
    """Past the last one, for padding."""
    cell: Any
    kinds: Any
    shapes: Any
    groups: Any
    distances: Any


@numba.njit(nogil=True)
def _shapes_by_neighbours(state: State) -> Array:
    shapes, low = np.zeros((3, 1 << _SIGHT, 1 << _SIGHT), np.uint8), (1 << WIN_LENGTH) - 1
    for rule, blocked, marks in np.ndindex(shapes.shape):
        if not blocked & marks:
            on_line = [bits & low | (bits & ~low) << 1 for bits in (marks, blocked)]
            shapes[rule, blocked, marks] = shape_at(state, on_line[0], on_line[1], WIN_LENGTH, rule)
    return shapes.reshape(3, -1)


@cache
def tables() -> Tables:
    """Taken from the search's board, so that the rules are written once."""
    state, rules, roles = prepared_state(None), [], []
    for grid in GRIDS:
        load(state, Position.empty(grid))
        rules.append(state.line_rule[:2].tolist())
        roles.append([state.has_fouls * (1 + seat) for seat in range(2)])
    return Tables(_shapes_by_neighbours(state), kinds_by_code(), np.array(rules), np.array(roles))


def _neighbours(bits: Any, beyond: int) -> Any:
    """For each cell and direction, the `bits` of its neighbours, each shifted by its place among them."""
    padded = jnp.pad(bits, ((0, 0), (WIN_LENGTH,) * 2, (WIN_LENGTH,) * 2), constant_values=beyond)

    def moved(down: int, right: int) -> Any:
        return padded[:, WIN_LENGTH + down :, WIN_LENGTH + right :][:, :MAX_SIDE, :MAX_SIDE]

    ways = [
        sum(moved(down * step, right * step) << place for place, step in enumerate(_STEPS))
        for down, right in DIRECTIONS
    ]
    return jnp.stack(ways, -1).reshape(len(bits), MAX_CELLS, 4)


def on_largest_board(cells: Any, grids: Any) -> Any:
    """Every board lies in the top left corner of the largest, so that all have one shape."""
    row, column = jnp.divmod(cells, jnp.array(_SIDES)[grids])
    return row * MAX_SIDE + column


def inputs_of(known: Tables, batch: Batch, layouts: Any, room: int) -> Inputs:
    """`layouts` has an index into LAYOUTS for each position."""
    count, grids, plies = len(layouts), batch.grids, batch.plies
    moves = jnp.where(batch.moves < 0, MAX_CELLS, on_largest_board(batch.moves, grids[:, None]))

    # A low bit stands for the mover's mark, a high one for the rival's, and both for a cell off the board.
    wall, every = 1 << _SIGHT | 1, (1 << _SIGHT) - 1
    board = jnp.where(np.maximum(*np.divmod(np.arange(MAX_CELLS), MAX_SIDE)) >= jnp.array(_SIDES)[grids, None], wall, 0)
    by_turns = jnp.where(jnp.arange(LONGEST_GAME) % 2, 1, 1 << _SIGHT)
    board = board.at[jnp.arange(count)[:, None], moves].set(by_turns, mode="drop")
    around = _neighbours(board.reshape(count, MAX_SIDE, MAX_SIDE), wall)
    own, rivals = around & every, around >> _SIGHT
    shapes, kinds = [], []
    for side, (marks, blocked) in enumerate([(own, rivals), (rivals, own)]):
        seats = (plies + side) % 2
        found = known.shapes[known.rules[grids, seats, None, None], blocked << _SIGHT | marks & ~blocked]
        shapes.append(jnp.where(board[..., None] == 0, found, 0).astype("i4"))
        codes = (shapes[-1] << np.arange(0, 16, 4)).sum(-1)
        kinds.append(known.kinds[known.roles[grids, seats, None] % 2, codes].astype("i4"))

    is_live = kinds[0] + kinds[1] > 0
    position, cell = jnp.divmod(jnp.flatnonzero(is_live, size=room, fill_value=count * MAX_CELLS), MAX_CELLS)
    spots = jnp.array(spots_of_cells(MAX_SIDE, MAX_SIDE))
    return Inputs(
        roles=known.roles[grids, plies % 2],
        is_whole=is_live.sum(1).cumsum() <= room,
        position=position,
        cell=cell,
        kinds=jnp.stack(kinds, -1)[position, cell].T,
        shapes=(shapes[0] << 4 | shapes[1])[position, cell].T,
        groups=jnp.array(LAYOUTS)[layouts[position], cell].T,
        distances=jnp.array(nearness_by_spots())[abs(spots[cell, None] - spots[moves[position, :2]])].T,
    )
