"""The board of a search. A move touches only its four lines, and keeps each player's count of threats up to date.

So "can this player win at once?" is one look at a counter. Nothing here checks that a move is legal.
"""

from tictactoe.engine.compiled.board import shapes
from tictactoe.engine.compiled.state import CELLS, LANES, MEMO_BITS, STRETCH, State
from tictactoe.engine.compiled.toolchain.compiler import compiled
from tictactoe.engine.compiled.toolchain.intrinsics import (
    copy_start,
    count_bits,
    lanes_with_fours,
    lowest_bit,
    read_clock,
)
from tictactoe.rules.grid import DIRECTIONS, MAX_CELLS, MAX_SIDE

_WHOLE_LINE = (1 << MAX_SIDE) - 1
_SHAPES_PER_WORD = 15
_TOP_BITS = int("8" * _SHAPES_PER_WORD, 16)
_NODES_PER_CLOCK_READ = 64
_SCATTER = 0x2545F4914F6CDD1D


@compiled
def out_of_budget(state: State) -> bool:
    """Counts a node. Once this is true, whatever a search returns means nothing and must not be stored."""
    state.nodes += 1
    if state.nodes >= state.node_limit or (
        state.nodes % _NODES_PER_CLOCK_READ == 0
        and (state.interrupted or read_clock(state.clock_address) >= state.deadline_ns)
    ):
        state.stopped = 1
    return bool(state.stopped)


@compiled
def threats(state: State, seat: int, threat: int) -> int:
    """How many empty cells would make the seat a five, or a fork."""
    return int(state.four_counts[seat] >> shapes.COUNT_BITS * threat & (1 << shapes.COUNT_BITS) - 1)


@compiled
def can_make_four(state: State, seat: int) -> bool:
    return bool(state.four_counts[seat])


@compiled
def list_fours(state: State, seat: int) -> int:
    """Leaves in `fours` the cells where the seat would make a four or more, or a foul, and counts them."""
    count = 0
    for start in range(0, state.cell_count, LANES):
        found = lanes_with_fours(state.code[seat], start)
        while found:
            state.fours[count] = start + lowest_bit(found)
            count += 1
            found &= found - 1
    return count


@compiled
def shape_at(state: State, marks: int, blocked: int, place: int, rule: int) -> int:
    """What a mark would make at this place of a line."""
    length = state.win_length
    marks |= 1 << place
    least, ways, last_gaps, are_two_fours = MAX_SIDE, 0, 0, False
    for start in range(max(place - length + 1, 0), min(place, MAX_SIDE - length) + 1):
        window = (1 << length) - 1 << start
        gaps = window & ~marks
        if window & blocked:
            continue
        if rule != shapes.OVERLINES_WIN and (window << 1 | window >> 1) & ~window & marks:
            if rule == shapes.OVERLINES_ARE_FOULS and not gaps:
                return shapes.FOUL
            continue
        lacks = count_bits(gaps)
        if lacks < least:
            least, ways, last_gaps = lacks, 0, gaps
        elif lacks == least:
            ways += count_bits(gaps & last_gaps) == lacks - 1
            # The gaps of one open four lie at its two ends.
            are_two_fours |= lacks == 1 and (gaps != 1 << start + length - 1 or last_gaps != 1 << start - 1)
            last_gaps = gaps
    if least == 0:
        return shapes.FIVE
    if least == 1:
        return shapes.FOUL if are_two_fours and rule == shapes.OVERLINES_ARE_FOULS else shapes.FOUR + min(ways, 1)
    if least == 2:
        return shapes.THREE + min(ways, 2)
    if least == 3:
        return shapes.TWO + min(ways, 2)
    if least == 4:
        return shapes.ONE + min(ways, 1)
    return shapes.DEAD if least == MAX_SIDE else max(shapes.LACKS_FIVE + 5 - least, shapes.LACKS_SEVEN_OR_MORE)


@compiled
def _learn_line(state: State, slot: int, marks: int, filled: int, rule: int) -> None:
    state.memo[slot, 1] = state.memo[slot, 2] = 0
    for place in range(MAX_SIDE):
        if not filled >> place & 1:
            shape = shape_at(state, marks, filled ^ marks, place, rule)
            state.memo[slot, 1 + place // _SHAPES_PER_WORD] |= shape << place % _SHAPES_PER_WORD * 4


@compiled
def _counted(threat: int) -> int:
    """What a cell with this threat adds to its player's `four_counts`."""
    return (threat >= shapes.MAKES_FOUR) + ((threat >= shapes.MAKES_FORK) << shapes.COUNT_BITS * threat)


@compiled
def _reshape(state: State, line: int, direction: int) -> None:
    """Brings every player's shapes, codes and counts into step with the marks on a line."""
    filled, cells = state.line_filled[line], state.line_cells[line]
    for seat in range(state.players):
        marks, rule, codes = state.line_marks[seat, line], state.line_rule[seat], state.code[seat]
        key = marks | filled << MAX_SIDE | (state.win_length << 2 | rule) << 2 * MAX_SIDE
        slot = key * _SCATTER >> 64 - MEMO_BITS & (1 << MEMO_BITS) - 1
        if state.memo[slot, 0] != key:
            state.memo[slot, 0] = key
            _learn_line(state, slot, marks, filled, rule)
        for word in range(2):
            stale, fresh = state.line_shapes[seat, line, word], state.memo[slot, 1 + word]
            state.line_shapes[seat, line, word] = fresh
            changes = fresh ^ stale
            fours = (stale & stale << 1 | fresh & fresh << 1) & _TOP_BITS
            while fours:
                shift = lowest_bit(fours) & 60
                old = codes[cells[word * _SHAPES_PER_WORD + (shift >> 2)]]
                new = (old ^ (changes >> shift & 15) << 4 * direction) & 0xFFFF
                state.four_counts[seat] += _counted(state.threat[new]) - _counted(state.threat[old])
                fours &= fours - 1
            # A whole stretch is quicker to write than each changed cell is to find: it takes no unforeseeable branch.
            while changes:
                shift = lowest_bit(changes) & 60
                first, rest = word * _SHAPES_PER_WORD + (shift >> 2), changes >> shift
                for step in range(STRETCH):
                    codes[cells[first + step]] ^= (rest >> 4 * step & 15) << 4 * direction
                changes = (rest & -1 << 4 * STRETCH) << shift


@compiled
def _flip(state: State, cell: int, seat: int) -> None:
    """Puts the seat's mark on the cell, or takes it off. Shapes, codes and counts are the caller's to mend."""
    state.owner[cell] ^= seat + 1
    state.key ^= state.zobrist[seat, cell]
    for direction in range(4):
        line = state.line_of[cell, direction]
        if line >= 0:
            bit = 1 << state.place_on_line[cell, direction]
            state.line_marks[seat, line] ^= bit
            state.line_filled[line] ^= bit


@compiled
def push(state: State, cell: int) -> None:
    height = state.height
    _flip(state, cell, state.turn)
    for seat in range(state.players):
        copy_start(state.earlier_code[seat, height], state.code[seat], state.cell_count)
        state.earlier_counts[seat, height] = state.four_counts[seat]
    for direction in range(4):
        line = state.line_of[cell, direction]
        if line >= 0:
            for seat in range(state.players):
                copy_start(state.earlier_shapes[seat, height, direction], state.line_shapes[seat, line], 2)
            _reshape(state, line, direction)
    state.path[state.height] = cell
    state.height += 1
    state.is_summed[state.height] = False
    state.empties -= 1
    state.turn = state.turn + 1 if state.turn + 1 < state.players else 0


@compiled
def pop(state: State) -> None:
    state.turn = (state.turn or state.players) - 1
    state.empties += 1
    state.height -= 1
    height, cell = state.height, state.path[state.height]
    _flip(state, cell, state.turn)
    for seat in range(state.players):
        copy_start(state.code[seat], state.earlier_code[seat, height], state.cell_count)
        state.four_counts[seat] = state.earlier_counts[seat, height]
        for direction in range(4):
            line = state.line_of[cell, direction]
            if line >= 0:
                copy_start(state.line_shapes[seat, line], state.earlier_shapes[seat, height, direction], 2)


@compiled
def _add_line(state: State, row: int, column: int, direction: int) -> None:
    """Lays out the line that starts at this cell, if it is long enough to win on."""
    down, right = DIRECTIONS[direction]
    line, length = state.line_count, 0
    while row < state.rows and 0 <= column < state.columns:
        state.line_cells[line, length] = row * state.columns + column
        row, column, length = row + down, column + right, length + 1
    if length < state.win_length:
        return
    for step in range(STRETCH):
        state.line_cells[line, length + step] = MAX_CELLS + step  # spare cells, for a stretch that runs over the end
    state.line_count += 1
    state.line_filled[line] = _WHOLE_LINE >> length << length
    for seat in range(state.players):
        state.line_marks[seat, line] = state.line_shapes[seat, line, 0] = state.line_shapes[seat, line, 1] = 0
    for place in range(length):
        cell = state.line_cells[line, place]
        state.line_of[cell, direction], state.place_on_line[cell, direction] = line, place
        if state.owner[cell]:
            state.line_filled[line] |= 1 << place
            state.line_marks[state.owner[cell] - 1, line] |= 1 << place
    _reshape(state, line, direction)


@compiled
def set_up(state: State) -> None:
    """Derives the rest of the board from its size, its variant, `players` and `owner`."""
    state.cell_count = state.rows * state.columns
    state.height = state.key = state.empties = state.line_count = state.is_summed[0] = 0
    for seat in range(state.players):
        state.four_counts[seat] = state.summed_worth[seat] = 0
        state.summed_threats[seat] = CELLS  # every cell starts QUIET
        for cell in range(CELLS):
            state.code[seat, cell] = state.summed_code[seat, cell] = 0
    for cell in range(state.cell_count):
        if state.owner[cell]:
            state.key ^= state.zobrist[state.owner[cell] - 1, cell]
        else:
            state.empties += 1
    for direction in range(4):
        down, right = DIRECTIONS[direction]
        for cell in range(state.cell_count):
            state.line_of[cell, direction] = -1
        for row in range(state.rows):
            for column in range(state.columns):
                if row - down < 0 or not 0 <= column - right < state.columns:
                    _add_line(state, row, column, direction)
