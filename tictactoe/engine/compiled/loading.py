"""Makes a state ready to search, and puts a position on its board."""

from threading import Event

import numpy as np

from tictactoe.engine.compiled.board.shapes import OVERLINES_ARE_FOULS, OVERLINES_DO_NOTHING, OVERLINES_WIN
from tictactoe.engine.compiled.connect_four.book_file import open_book
from tictactoe.engine.compiled.entry_points import CODE, set_up
from tictactoe.engine.compiled.evaluation.network_layout import Network, groups_of_cells, spots_of_cells
from tictactoe.engine.compiled.evaluation.network_weights import fill_network
from tictactoe.engine.compiled.evaluation.weights import fill_tables
from tictactoe.engine.compiled.state import State, new_state
from tictactoe.engine.solvable import CONNECT_FOUR
from tictactoe.engine.variants import is_gomoku, require_taught
from tictactoe.rules.position import Position
from tictactoe.rules.variants.gravity import Gravity
from tictactoe.rules.variants.renju import Renju


def prepared_state(network: Network | None, abandoned: Event | None = None) -> State:
    """The first call loads the machine code, and may have to compile it. The event ends that."""
    CODE.load(abandoned or Event())
    state = new_state()
    fill_tables(state)
    if network is not None:
        fill_network(state, network)
    keys = np.random.default_rng(0)
    for array in (state.zobrist, state.turn_keys):
        array[:] = keys.integers(-(1 << 63), 1 << 63, array.shape)
    return state


def load(state: State, position: Position) -> None:
    grid, variant = position.grid, position.variant
    require_taught(variant)
    state.rows, state.columns, state.win_length = grid.rows, grid.columns, grid.win_length
    state.players, state.turn = position.player_count, position.turn
    state.has_gravity, state.has_fouls = isinstance(variant, Gravity), isinstance(variant, Renju)
    state.is_connect_four = grid == CONNECT_FOUR and position.player_count == 2
    if state.is_connect_four and state.has_book:
        open_book(state)
    seats = range(position.player_count)
    rules = [OVERLINES_WIN if variant.allows_overline(seat) else OVERLINES_DO_NOTHING for seat in seats]
    if isinstance(variant, Renju):
        rules[0] = OVERLINES_ARE_FOULS
    state.line_rule[: len(rules)] = rules
    state.marks_can_hurt = variant.limits_moves or OVERLINES_DO_NOTHING in rules
    state.owner[: grid.cell_count] = np.frombuffer(position.cells, np.uint8)
    state.uses_network = is_gomoku(grid, position.player_count) and state.has_network
    if state.uses_network:
        state.groups[: grid.cell_count] = groups = groups_of_cells(grid.rows, grid.columns)
        state.first_patch, state.group_count = groups[0, 4], groups[-1, -1] + 1
        state.board_key = hash((grid.rows, grid.columns, *rules))
        state.spots[: grid.cell_count] = spots_of_cells(grid.rows, grid.columns)
    set_up(state)
