"""What a position is worth by the shapes on it. It reads the board, which knows nothing of it."""

from service.engine.compiled.board import threats
from service.engine.compiled.jit import inner
from service.engine.compiled.machine import lowest_bit, unequal_lanes
from service.engine.compiled.shapes import MAKES_FIVE, MAKES_THREE
from service.engine.compiled.state import LANES, State
from service.engine.compiled.values import MAX_GUESS
from service.engine.compiled.weights import FRACTION_BITS


@inner
def _worth_of_shapes(state: State, seat: int) -> int:
    """On and off the move, packed. Only the cells that changed since it was last asked are looked up."""
    total = state.summed_worth[seat]
    for start in range(0, state.cell_count, LANES):
        changed = unequal_lanes(state.code[seat], state.summed_code[seat], start)
        while changed:
            cell = start + lowest_bit(changed)
            total += state.worth[state.code[seat, cell]] - state.worth[state.summed_code[seat, cell]]
            state.summed_code[seat, cell] = state.code[seat, cell]
            changed &= changed - 1
    state.summed_worth[seat] = total
    return int(total)


@inner
def evaluate(state: State, seat: int, rival: int) -> int:
    """The worth of the seat's shapes, taken to be on the move, less that of the rival's."""
    worth = (
        state.tempo + (_worth_of_shapes(state, seat) << 32 >> 32) - (_worth_of_shapes(state, rival) + (1 << 31) >> 32)
    )
    for threat in range(MAKES_THREE, MAKES_FIVE):
        worth += state.threat_worth[0, threat, min(threats(state, seat, threat), 2)]
        worth += state.threat_worth[1, threat, min(threats(state, rival, threat), 2)]
    return int(max(min(worth >> FRACTION_BITS, MAX_GUESS // 2), -MAX_GUESS // 2))
