"""Which empty cells a player may take: the counterpart of game/variants, against which it is tested."""

from tictactoe.engine.compiled.board.lines import list_fours, pop, push, threats
from tictactoe.engine.compiled.board.shapes import (
    FOUL_IF_THREES_ARE_REAL,
    MAKES_FIVE,
    MAKES_FORK,
    NO_FOUL,
    OPEN_FOUR,
    OPEN_THREE,
    SURE_FOUL,
    WIDE_THREE,
)
from tictactoe.engine.compiled.state import State
from tictactoe.engine.compiled.toolchain.compiler import compiled
from tictactoe.rules.grid import MAX_SIDE


@compiled
def is_foul(state: State, cell: int) -> bool:
    """For renju's first player, whoever is to move."""
    code = state.code[0, cell]
    if state.foul[code] != FOUL_IF_THREES_ARE_REAL:
        return bool(state.foul[code] == SURE_FOUL)
    turn, state.turn, real_threes = state.turn, 0, 0
    push(state, cell)
    for direction in range(4):
        if not OPEN_THREE <= code >> 4 * direction & 15 <= WIDE_THREE:
            continue
        line = state.line_of[cell, direction]
        for step in (-1, 1):
            place = state.place_on_line[cell, direction] + step
            while place >= 0 and state.line_marks[0, line] >> place & 1:
                place += step
            if 0 <= place < MAX_SIDE and not state.line_filled[line] >> place & 1:
                other = state.line_cells[line, place]
                its_code = state.code[0, other]
                makes_open_four = its_code >> 4 * direction & 15 == OPEN_FOUR and state.threat[its_code] != MAKES_FIVE
                if makes_open_four and not is_foul(state, other):
                    real_threes += 1
                    break
    pop(state)
    state.turn = turn
    return real_threes > 1


@compiled
def may_play(state: State, seat: int, cell: int) -> bool:
    """The cell must be empty."""
    if state.has_gravity:
        return bool(cell + state.columns >= state.cell_count or state.owner[cell + state.columns])
    return not (state.has_fouls and seat == 0 and is_foul(state, cell))


@compiled
def can_move(state: State) -> bool:
    """A player who cannot draws the game, even with a line against it that it could not have stopped."""
    if not state.has_fouls:
        return state.empties > 0
    for cell in range(state.cell_count):  # noqa: SIM110 (Numba compiles no generator)
        if not state.owner[cell] and may_play(state, state.turn, cell):
            return True
    return False


@compiled
def has_spare_cells(state: State, count: int) -> bool:
    """Whether renju's first player has so many cells that no move of the second could forbid it."""
    for cell in range(state.cell_count):
        count -= not state.owner[cell] and state.foul[state.code[0, cell]] == NO_FOUL
        if count <= 0:
            return True
    return False


@compiled
def find_playable(state: State, seat: int, threat: int) -> int:
    """A cell where the seat may make a five or a fork now, or -1."""
    for index in range(list_fours(state, seat) if threats(state, seat, threat) else 0):
        cell = int(state.fours[index])
        if state.threat[state.code[seat, cell]] == threat and may_play(state, seat, cell):
            return cell
    return -1


@compiled
def has_fork(state: State, seat: int) -> bool:
    """Whether the seat, on the move with no five against it, would win by a fork. Not under gravity."""
    if not threats(state, seat, MAKES_FORK):
        return False
    if not state.has_fouls:
        return True
    return has_spare_cells(state, 2) if seat else find_playable(state, seat, MAKES_FORK) >= 0
