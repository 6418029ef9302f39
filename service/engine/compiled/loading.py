"""Puts a position on the search's board."""

import numpy as np

from service.engine.compiled.board import set_up
from service.engine.compiled.shapes import OVERLINES_ARE_FOULS, OVERLINES_DO_NOTHING, OVERLINES_WIN
from service.engine.compiled.state import State
from service.game.position import Position
from service.game.variants.gravity import Gravity
from service.game.variants.renju import Renju


def load(state: State, position: Position) -> None:
    grid, variant = position.grid, position.variant
    state.rows, state.columns, state.win_length = grid.rows, grid.columns, grid.win_length
    state.players, state.turn = position.player_count, position.turn
    state.has_gravity, state.has_fouls = isinstance(variant, Gravity), isinstance(variant, Renju)
    seats = range(position.player_count)
    rules = [OVERLINES_WIN if variant.allows_overline(seat) else OVERLINES_DO_NOTHING for seat in seats]
    if isinstance(variant, Renju):
        rules[0] = OVERLINES_ARE_FOULS
    state.line_rule[: len(rules)] = rules
    state.marks_can_hurt = variant.limits_moves or OVERLINES_DO_NOTHING in rules
    state.owner[: grid.cell_count] = np.frombuffer(position.cells, np.uint8)
    set_up(state)
