"""What a position is worth by the shapes on it. It reads the board, which knows nothing of it."""

from tictactoe.engine.compiled.board.shapes import COUNT_BITS, MAKES_FIVE, MAKES_THREE
from tictactoe.engine.compiled.evaluation.weights import FRACTION_BITS
from tictactoe.engine.compiled.search.moves import CELL_MASK
from tictactoe.engine.compiled.state import LANES, MAX_GUESS, State
from tictactoe.engine.compiled.toolchain.compiler import compiled
from tictactoe.engine.compiled.toolchain.intrinsics import lowest_bit, unequal_lanes


@compiled
def _sum_shapes(state: State, seat: int) -> None:
    """Only the cells that changed since the last sum are looked up."""
    codes, summed = state.code[seat], state.summed_code[seat]
    worth, threats = state.summed_worth[seat], state.summed_threats[seat]
    for start in range(0, state.cell_count, 2 * LANES):
        changed = unequal_lanes(codes, summed, start) | unequal_lanes(codes, summed, start + LANES) << LANES
        while changed:
            cell = start + lowest_bit(changed) & CELL_MASK
            new, old, summed[cell] = codes[cell], summed[cell], codes[cell]
            worth += state.traits[new, 0] - state.traits[old, 0]
            threats += state.traits[new, 1] - state.traits[old, 1]
            changed &= changed - 1
    state.summed_worth[seat], state.summed_threats[seat] = worth, threats


@compiled
def evaluate(state: State, seat: int, rival: int) -> int:
    """The worth of the seat's shapes, taken to be on the move, less that of the rival's."""
    _sum_shapes(state, seat)
    _sum_shapes(state, rival)
    worth = state.tempo + (state.summed_worth[seat] << 32 >> 32) - (state.summed_worth[rival] + (1 << 31) >> 32)
    for threat in range(MAKES_THREE, MAKES_FIVE):
        for side, player in enumerate((seat, rival)):
            count = state.summed_threats[player] >> COUNT_BITS * threat & (1 << COUNT_BITS) - 1
            worth += state.threat_worth[side, threat, min(count, 2)]
    return int(max(min(worth >> FRACTION_BITS, MAX_GUESS // 2), -MAX_GUESS // 2))
