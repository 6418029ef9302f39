"""All that a search reads and writes, as one record.

Compiled code takes a record as a single pointer, where a tuple of arrays would be copied and reference-counted at every
call. Each engine thread owns one. `State` names its fields for the type checker, and STATE is the layout made of it.
"""

import ctypes
import sys
from typing import Annotated, Any, cast, get_args, get_type_hints

import numpy as np
from numpy.typing import NDArray

from tictactoe.rules.grid import MAX_CELLS, MAX_SIDE
from tictactoe.rules.marks import MAX_PLAYERS

LANES = 32
"""How many 16-bit numbers are worked on at once."""
STRETCH = 9
"""The cells of a line that a mark can change in five in a row."""
CELLS = -(-(MAX_CELLS + STRETCH) // (2 * LANES)) * 2 * LANES
MAX_LINES = 6 * MAX_SIDE
MAX_WINDOWS = 4 * MAX_CELLS
MAX_HEIGHT = MAX_CELLS + 1
CODES = 1 << 16
MEMO_BITS = 15
SET_BITS = 64
TABLE_ENTRIES = 1 << 18
KNOWN_VALUES = 1 << 15
MAX_GENERATION = (1 << 20) - 1

WIDTH = 32
"""The lanes of a row. network_layout.py explains the network's other sizes."""
PARTS, POOLS = 2, 4
KINDS = 1367
MAX_GROUPS = 168
NEARNESS = 2 * MAX_SIDE * MAX_SIDE

MAX_NODES, MAX_EDGES = 1 << 15, 1 << 18
NODE = np.dtype(
    [("first", "i4"), ("end", "i4"), ("visits", "i4"), ("proof", "i4"), ("value", "f4"), ("own_value", "f4")]
)
EDGE = np.dtype([("cell", "i2"), ("proof", "i2"), ("visits", "i4"), ("node", "i4"), ("value", "f4"), ("prior", "f4")])
"""Of search/tree.py. A node's edges lie from `first` to before `end`."""

DROP_ROWS, DROP_COLUMNS = 6, 7
"""The board of Connect Four."""

POSITION_WORDS, SUM_ROWS, SHARE_BITS = 16, 4, 10
"""Sizes for ultimate, which ultimate/layout.py and network.py explain."""

MOVER, RIVAL = 0, 1
"""The two sides of the root position: the player to move, and (of two players) the other."""

EVERY_CELL, UNTIL_A_WIN, UNTIL_NO_WIN = range(3)
"""How far a proof goes through the moves of the root."""
WIN, MAX_GUESS = 30_000, 20_000
"""The scale of search/values.py."""
UNSCORED = 1 << 15
"""Above every score."""

_CACHE_LINE = 64
# The C function behind time.monotonic_ns(). It needs no GIL, and is there on every system that Python runs on.
_CLOCK = ctypes.pythonapi["_PyTime_GetMonotonicClock" if sys.version_info < (3, 13) else "PyTime_MonotonicRaw"]

Array = NDArray[Any]


class State:
    """An `int` has 64 bits. An array's annotation gives the type of its items, and then its shape."""

    address: int  # its own

    # The limits of a search
    nodes: int
    node_limit: int
    deadline_ns: int
    clock_address: int
    interrupted: int
    stopped: int

    # The variant
    has_gravity: int
    has_fouls: int  # renju's, which only seat 0 can make
    marks_can_hurt: int  # whether a player may ever be the worse for one more mark of its own
    line_rule: Annotated[Array, "i8", MAX_PLAYERS]  # see shapes.py

    # The board. A line is a whole row, column or diagonal, and a bit stands for each cell along it.
    rows: int
    columns: int
    win_length: int
    players: int
    cell_count: int
    turn: int
    empties: int
    height: int  # moves made since the root
    key: int
    owner: Annotated[Array, "u1", CELLS]
    path: Annotated[Array, "i2", MAX_HEIGHT]
    line_count: int
    line_of: Annotated[Array, "i2", (CELLS, 4)]  # -1 where the line is too short to win on
    place_on_line: Annotated[Array, "u1", (CELLS, 4)]
    line_cells: Annotated[Array, "u2", (MAX_LINES, MAX_SIDE + STRETCH)]
    line_filled: Annotated[Array, "i8", MAX_LINES]  # the bits past the line's end are set too
    line_marks: Annotated[Array, "i8", (MAX_PLAYERS, MAX_LINES)]
    line_shapes: Annotated[Array, "i8", (MAX_PLAYERS, MAX_LINES, 2)]
    code: Annotated[Array, "u2", (MAX_PLAYERS, CELLS)]  # a cell's four shapes, one for each direction
    four_counts: Annotated[Array, "i8", MAX_PLAYERS]  # how many cells make a four or more, a fork, a five; packed

    # What a move overwrote, by height: copying it back is quicker than working it out again.
    earlier_code: Annotated[Array, "u2", (MAX_PLAYERS, MAX_HEIGHT, CELLS)]
    earlier_shapes: Annotated[Array, "i8", (MAX_PLAYERS, MAX_HEIGHT, 4, 2)]
    earlier_counts: Annotated[Array, "i8", (MAX_PLAYERS, MAX_HEIGHT)]

    # Fixed tables
    zobrist: Annotated[Array, "i8", (MAX_PLAYERS, CELLS)]
    turn_keys: Annotated[Array, "i8", MAX_PLAYERS]
    threat: Annotated[Array, "u1", CODES]
    foul: Annotated[Array, "u1", CODES]
    memo: Annotated[Array, "i8", (1 << MEMO_BITS, 4)]  # the shapes of lines seen before; it changes no result

    # The evaluation by shapes
    traits: Annotated[Array, "i8", (CODES, 2)]  # the worth on and off the move, packed; and the threat, as a count
    urgency: Annotated[Array, "i2", (CODES, 2)]  # how early to try a cell: for one's own shapes, and for the rival's
    threat_worth: Annotated[Array, "i8", (2, 6, 3)]  # on and off the move, by threat: for no such cell, one, or more
    tempo: int  # the worth of being on the move
    drop_worth: Annotated[Array, "u1", CODES]  # under gravity
    summed_code: Annotated[Array, "u2", (MAX_PLAYERS, CELLS)]  # the codes that the sums were last made of
    summed_worth: Annotated[Array, "i8", MAX_PLAYERS]
    summed_threats: Annotated[Array, "i8", MAX_PLAYERS]

    # The network: its weights, the board's groups, and its sums
    has_network: int
    uses_network: int  # it knows only two players and five in a row, without gravity
    kinds: Annotated[Array, "u2", (2, CODES)]
    cell_vectors: Annotated[Array, "i2", (2, KINDS, PARTS, WIDTH)]
    gates: Annotated[Array, "i2", (16, 16, PARTS, WIDTH)]
    biases: Annotated[Array, "i2", (2, PARTS, WIDTH)]
    hidden: Annotated[Array, "i2", (2, POOLS * WIDTH // 2, WIDTH, 2)]
    hidden_bias: Annotated[Array, "f4", (3, WIDTH)]
    output: Annotated[Array, "f4", (2, POOLS + 1, WIDTH)]
    query: Annotated[Array, "f4", (2, WIDTH + 1, PARTS, WIDTH)]
    patch_query: Annotated[Array, "i2", (2, PARTS, WIDTH)]
    line_query: Annotated[Array, "i2", (2, 16, 16, PARTS, WIDTH)]
    kind_logits: Annotated[Array, "f4", (2, KINDS)]
    nearness: Annotated[Array, "f4", (2, NEARNESS)]
    board_key: int  # tells the known values of one grid from those of another
    valued_key: int  # of the position that `hidden_layer` belongs to
    first_patch: int
    group_count: int
    groups: Annotated[Array, "u1", (CELLS, 8)]
    spots: Annotated[Array, "i2", CELLS]
    is_summed: Annotated[Array, "u1", MAX_HEIGHT]
    sums: Annotated[Array, "i2", (MAX_HEIGHT, MAX_GROUPS, PARTS, WIDTH)]
    pooled: Annotated[Array, "i2", (POOLS, WIDTH)]
    hidden_layer: Annotated[Array, "f4", WIDTH]
    passed: Annotated[Array, "i2", (MAX_GROUPS, PARTS, WIDTH)]

    # Working memory
    generation: int
    known_values: Annotated[Array, "i8", KNOWN_VALUES]  # the latest of either network, each with most of its key
    table: Annotated[Array, "i8", (TABLE_ENTRIES, 2)]
    ranks: Annotated[Array, "i4", (MAX_HEIGHT, CELLS)]  # the moves still to try at each height
    rank_count: Annotated[Array, "i8", MAX_HEIGHT]
    urgency_taken: int  # of the move that was last taken from those
    winning_cell: int  # the first move of the last win by fours
    fours: Annotated[Array, "u2", CELLS]
    zone: Annotated[Array, "u1", CELLS]  # the cells that could disturb a proof
    killer: Annotated[Array, "i2", MAX_HEIGHT]  # the last cell that caused a cut-off at each height
    counter_move: Annotated[Array, "i2", (2, CELLS)]  # the same, for each seat in answer to each cell
    winning_reply: Annotated[Array, "i2", (2, CELLS)]  # the same, of those that were proven to win
    standing: Annotated[Array, "i8", MAX_HEIGHT]  # the evaluations along the path
    weight: Annotated[Array, "i8", CELLS]
    window_count: int
    windows: Annotated[Array, "i8", (MAX_WINDOWS, 2)]  # line and bits

    # The tree of the best-first search
    node_count: int
    edge_count: int
    tree_score: int  # of its best move
    tree: Annotated[Array, NODE, MAX_NODES]
    edges: Annotated[Array, EDGE, MAX_EDGES]

    # The game of blocking, in which windows and cells are bits
    attacker: int
    bit_of_cell: Annotated[Array, "i8", CELLS]
    cells_of_window: Annotated[Array, "i8", SET_BITS]
    windows_of_cell: Annotated[Array, "i8", SET_BITS]
    worthwhile: int
    open_windows: int
    live_cells: int
    potential: int
    share: Annotated[Array, "i8", SET_BITS]

    # The solver of Connect Four
    is_connect_four: int
    has_book: int
    book_address: int
    book_bytes: int
    drops: Annotated[Array, "i8", (DROP_ROWS * DROP_COLUMNS + 1, DROP_COLUMNS, 3)]  # by empty cells and column

    # Ultimate: the game and its search
    by_majority: int
    worth_of_a_draw: int  # to seat 0: 1 or -1 makes it a win or a loss, so that it can be proven
    positions: Annotated[Array, "i8", (128, POSITION_WORDS)]
    good_cells: Annotated[Array, "i8", (2, 9)]  # the last to cause a cut-off, by seat and small board
    nine_traits: Annotated[Array, "i2", 512]
    spread: Annotated[Array, "i8", 512]  # a set of small boards, with room for a context between its bits
    spread_live: Annotated[Array, "i8", 512]  # the same, of the boards in the lines that a set leaves open

    # Ultimate: the network's weights, and what it has worked out
    encoder: Annotated[Array, "f4", (64, WIDTH)]
    projections: Annotated[Array, "f4", (9, WIDTH, SUM_ROWS, WIDTH)]
    sum_bias: Annotated[Array, "i2", (SUM_ROWS, WIDTH)]
    pair_weights: Annotated[Array, "i2", (SUM_ROWS * WIDTH // 4, WIDTH, 2)]
    last_layers: Annotated[Array, "f4", (2, WIDTH)]
    features: Annotated[Array, "i8", 9]
    board_code: Annotated[Array, "f4", WIDTH]
    products: Annotated[Array, "i2", (SUM_ROWS // 2, WIDTH)]
    share_slots: Annotated[Array, "i8", 9]
    share_tags: Annotated[Array, "i4", 9 << SHARE_BITS]
    shares: Annotated[Array, "i2", (9 << SHARE_BITS, SUM_ROWS, WIDTH)]

    # What is known about the moves of the root, by cell. Plies count the move itself.
    root_count: int
    root_cells: Annotated[Array, "i8", CELLS]
    wins_in: Annotated[Array, "i8", (2, CELLS)]  # proven: this side wins within so many plies; 0 if not known
    no_win_in: Annotated[Array, "i8", (2, CELLS)]  # proven: this side cannot force a win within so many plies
    score: Annotated[Array, "i8", CELLS]  # guessed
    playouts: Annotated[Array, "i8", CELLS]
    points: Annotated[Array, "i8", CELLS]  # from those: one for a draw, and one for each player for a win
    best: int


def _layout() -> np.dtype[np.void]:
    """Each array starts a cache line, so that no vector lies across two."""
    fields, size = {}, 0
    for name, hint in get_type_hints(State, include_extras=True).items():
        field = np.dtype(get_args(hint)[1:] or "i8")
        size += -size % (_CACHE_LINE if field.shape else field.itemsize)
        fields[name] = field, size
        size += field.itemsize
    return np.dtype((np.record, np.dtype(fields, align=True)))  # type: ignore[call-overload]


STATE = _layout()


def new_state() -> State:
    memory = np.zeros(STATE.itemsize + _CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % _CACHE_LINE
    state = cast(State, np.frombuffer(memory, STATE, 1, start)[0])
    state.address, state.clock_address = memory.ctypes.data + start, ctypes.cast(_CLOCK, ctypes.c_void_p).value or 0
    return state
