"""An exact search with a null window, which takes the prover's place on this board.

A position's value is 0 for a draw. For a win it is one more than the cells that are empty at the end, and for a loss it
is the negative of that. So a value means the same from any root, and one entry in the table serves both players.
"""

from tictactoe.engine.compiled.board.lines import out_of_budget
from tictactoe.engine.compiled.connect_four.bitboards import (
    BOARD,
    EVEN_ROWS,
    STRIDE,
    above,
    in_lines,
    playable,
    winning_cells,
)
from tictactoe.engine.compiled.connect_four.book import BOOK_EMPTIES, NOT_IN_BOOK, book_value
from tictactoe.engine.compiled.search import table
from tictactoe.engine.compiled.state import DROP_COLUMNS, DROP_ROWS, State
from tictactoe.engine.compiled.toolchain.compiler import compiled
from tictactoe.engine.compiled.toolchain.intrinsics import count_bits, lowest_bit

_UNBOUNDED = 64
_URGENCY, _THREATS, _KEY = range(3)
_THREAT_URGENCY, _COLUMN_URGENCY = 24, 7


@compiled
def _key(mine: int, theirs: int) -> int:
    """A mark in no open window only takes up room, so positions that differ in whose it is share a key."""
    taken = mine | theirs
    return table.mixed(taken + (mine & in_lines(BOARD ^ theirs)), theirs & in_lines(BOARD ^ mine))


@compiled
def _ceiling_by_follow_up(mine: int, theirs: int, their_threats: int, empties: int) -> int:
    """The most that the mover can get if the other answers each move on top of it: Allis's claimeven.

    That gives the other the even rows. Columns that are next played on an even row are paired off, and a move in one
    is answered in another. If one is left over, the other gets its odd rows, and needs a threat there to end the game.
    """
    empty = BOARD ^ mine ^ theirs
    unpaired = playable(mine | theirs) & EVEN_ROWS
    claimed = empty & EVEN_ROWS & ~unpaired
    if empties & 1:
        odd_threats = their_threats & above(unpaired) & ~EVEN_ROWS
        if not odd_threats:
            return _UNBOUNDED
        column = (1 << DROP_ROWS) - 1 << lowest_bit(odd_threats) // STRIDE * STRIDE
        claimed ^= column & above(unpaired)
    never_played = above(their_threats & claimed)
    if in_lines(mine | empty & ~claimed & ~never_played):
        return _UNBOUNDED
    return int(-1 - count_bits(never_played)) if in_lines(theirs | claimed) else 0


@compiled
def _weigh_moves(state: State, mine: int, theirs: int, moves: int, beta: int) -> int:
    """Fills `drops`, unless a move is seen to be worth `beta` without a search. Returns what the best is sure of."""
    empties = count_bits(BOARD ^ mine ^ theirs)
    drops, waiting, left = state.drops[empties], winning_cells(mine, mine | theirs), moves
    while left:
        place = lowest_bit(left)
        left &= left - 1
        marks, column = mine | 1 << place, place // STRIDE
        threats, replies = winning_cells(marks, marks | theirs), playable(marks | theirs)
        to_block = threats & replies
        if to_block & (to_block - 1 | threats >> 1) or not replies & ~(threats >> 1):
            return int(empties - 2)
        floor = -_ceiling_by_follow_up(theirs, marks, threats, empties - 1)
        if floor >= beta:
            return floor
        gain = count_bits(threats) - (waiting >> place + 1 & 1)  # a mark below its own threat gives that up
        off_centre = _COLUMN_URGENCY * abs(column - DROP_COLUMNS // 2) + abs(2 * (place % STRIDE) + 1 - DROP_ROWS)
        drops[column, _URGENCY] = _THREAT_URGENCY * gain - off_centre << 6 | place
        drops[column, _THREATS], drops[column, _KEY] = threats, _key(theirs, marks)
    while moves:
        floor = (table.find(state, drops[lowest_bit(moves) // STRIDE, _KEY]) & 0xFF) - _UNBOUNDED
        if floor >= beta:
            return floor
        moves &= moves - 1
    return -_UNBOUNDED


@compiled
def _solve(state: State, mine: int, theirs: int, their_threats: int, beta: int, key: int) -> int:
    """A floor of the value if that is `beta` or more, and else a ceiling. The mover must have no win at once."""
    taken = mine | theirs
    empties, moves = count_bits(BOARD ^ taken), playable(taken)
    to_block = moves & their_threats
    moves = (to_block or moves) & ~(their_threats >> 1)
    if not moves or to_block & to_block - 1:
        return int(1 - empties)
    floor, ceiling = min(3 - empties, 0), max(empties - 2, 0)
    if floor >= beta or ceiling < beta:
        return int(floor if floor >= beta else ceiling)
    if empties == BOOK_EMPTIES and state.has_book:
        value = book_value(state, mine, theirs)
        if out_of_budget(state) or value != NOT_IN_BOOK:
            return value
    if not moves & moves - 1:
        return -_solve(state, theirs, mine | moves, winning_cells(mine | moves, taken | moves), 1 - beta, 0)

    key = key or _key(mine, theirs)
    word = table.find(state, key)
    if word:
        floor, ceiling = (word >> 8 & 0xFF) - _UNBOUNDED, _UNBOUNDED - (word & 0xFF)
        if floor >= beta or ceiling < beta:
            return int(floor if floor >= beta else ceiling)
    first_node = state.nodes
    if out_of_budget(state):
        return 0
    best, drops = _weigh_moves(state, mine, theirs, moves, beta), state.drops[empties]
    while moves and best < beta:
        rank, left = -1 << 32, moves
        while left:
            rank = max(rank, drops[lowest_bit(left) // STRIDE, _URGENCY])
            left &= left - 1
        move, column = 1 << (rank & 63), (rank & 63) // STRIDE
        moves ^= move
        best = max(best, -_solve(state, theirs, mine | move, drops[column, _THREATS], 1 - beta, drops[column, _KEY]))
        if state.stopped:
            return 0
    floor, ceiling = (best, ceiling) if best >= beta else (floor, best)
    work = min(state.nodes - first_node, table.MAX_DEPTH)
    table.store(state, key, -1, work, floor + _UNBOUNDED << 8 | _UNBOUNDED - ceiling)
    return best


@compiled
def prove_connect_four(state: State, attacker: int, depth: int) -> int:
    """The plies within which the attacker wins, `depth` at most; or 0 if it cannot."""
    depth, attacks, mine, theirs = min(depth, state.empties), state.turn == attacker, 0, 0
    if depth <= 0:
        return 0
    for cell in range(DROP_COLUMNS * DROP_ROWS):
        place = cell % DROP_COLUMNS * STRIDE + DROP_ROWS - 1 - cell // DROP_COLUMNS
        mine |= (state.owner[cell] == 1 + state.turn) << place
        theirs |= (state.owner[cell] == 2 - state.turn) << place
    if winning_cells(mine, mine | theirs) & playable(mine | theirs):
        return int(attacks)
    needed = state.empties + 1 - depth
    value = _solve(state, mine, theirs, winning_cells(theirs, mine | theirs), needed if attacks else 1 - needed, 0)
    value = value if attacks else -value
    return int(state.empties + 1 - value) if value >= needed and not state.stopped else 0
