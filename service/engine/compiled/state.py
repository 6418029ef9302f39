"""All that a search reads and writes, as one record.

Compiled code takes a record as a single pointer, where a tuple of arrays would be copied and reference-counted at every
call. Each engine thread owns one, of about 10 MB.
"""

import hashlib
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from service.game.grid import MAX_CELLS, MAX_SIDE

State: TypeAlias = Any

MAX_PLAYERS = 8
MAX_LINES = 6 * MAX_SIDE
MAX_WINDOWS = 4 * MAX_CELLS
MAX_HEIGHT = MAX_CELLS + 1
CODES = 1 << 16
MEMO_BITS = 15
TABLE_ENTRIES = 1 << 18

MOVER, RIVAL = 0, 1
"""The two sides of the root position: the player to move, and (of two players) the other."""


def _source_digest() -> str:
    digest = hashlib.sha256()
    for source in sorted(Path(__file__).parent.glob("*.py")):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


STATE = np.dtype(
    [
        # Numba's cache notices a change to a function's own file, but not to the files of those that it calls. It is
        # keyed by signature too, and this record is in every signature: so any change here compiles everything anew.
        (f"source_{_source_digest()}", "i8"),
        # The limits of a search
        ("nodes", "i8"),
        ("node_limit", "i8"),
        ("deadline_ns", "i8"),
        ("clock_address", "i8"),
        ("interrupted", "i8"),
        ("stopped", "i8"),
        # The board. A line is a whole row, column or diagonal, and a bit stands for each cell along it.
        ("rows", "i8"),
        ("columns", "i8"),
        ("win_length", "i8"),
        ("players", "i8"),
        ("cell_count", "i8"),
        ("turn", "i8"),
        ("empties", "i8"),
        ("height", "i8"),  # moves made since the root
        ("key", "i8"),
        ("owner", "u1", MAX_CELLS),
        ("path", "i2", MAX_HEIGHT),
        ("line_count", "i8"),
        ("line_of", "i2", (MAX_CELLS, 4)),  # -1 where the line is too short to win on
        ("place_on_line", "u1", (MAX_CELLS, 4)),
        ("line_cells", "u2", (MAX_LINES, MAX_SIDE)),
        ("line_filled", "i8", MAX_LINES),  # the bits past the line's end are set too
        ("line_marks", "i8", (MAX_PLAYERS, MAX_LINES)),
        ("line_shapes", "i8", (MAX_PLAYERS, MAX_LINES, 2)),
        ("code", "u2", (MAX_PLAYERS, MAX_CELLS)),  # a cell's four shapes, one for each direction
        ("totals", "i8", (MAX_PLAYERS, 2)),  # the sum of `traits` over the cells
        # What a move overwrote, by height: copying it back is quicker than working it out again.
        ("earlier_code", "u2", (MAX_HEIGHT, MAX_PLAYERS, MAX_CELLS)),
        ("earlier_shapes", "i8", (MAX_HEIGHT, MAX_PLAYERS, 4, 2)),
        ("earlier_totals", "i8", (MAX_HEIGHT, MAX_PLAYERS, 2)),
        # Fixed tables
        ("zobrist", "i8", (MAX_PLAYERS, MAX_CELLS)),
        ("turn_keys", "i8", MAX_PLAYERS),
        ("traits", "i8", (CODES, 2)),  # packed threat counts; packed worth on and off the move
        ("threat", "u1", CODES),
        ("urgency", "i2", (CODES, 2)),  # how early to try a cell: for one's own shapes, and for the rival's
        ("threat_worth", "i8", (2, 6, 3)),  # on and off the move, by threat: for having no such cell, one, or more
        ("tempo", "i8"),  # the worth of being on the move
        ("memo", "i8", (1 << MEMO_BITS, 4)),  # the shapes of lines seen before; it saves time and changes nothing
        # Working memory
        ("generation", "i8"),
        ("table", "i8", (TABLE_ENTRIES, 2)),
        ("ranks", "i4", (MAX_HEIGHT, MAX_CELLS)),  # the moves still to try at each height
        ("fours", "u2", MAX_WINDOWS),
        ("killer", "i2", MAX_HEIGHT),  # the last cell that caused a cut-off at each height
        ("retort", "i2", (2, MAX_CELLS)),  # the same, for each seat in answer to each cell
        ("standing", "i8", MAX_HEIGHT),  # the evaluations along the path
        ("weight", "i8", MAX_CELLS),
        ("window_count", "i8"),
        ("windows", "i8", (MAX_WINDOWS, 2)),  # line and bits
        # What is known about the moves of the root, by cell. Plies count the move itself.
        ("root_count", "i8"),
        ("root_cells", "i8", MAX_CELLS),
        ("wins_in", "i8", (2, MAX_CELLS)),  # proven: this side wins within so many plies; 0 if not known
        ("no_win_in", "i8", (2, MAX_CELLS)),  # proven: this side cannot force a win within so many plies
        ("score", "i8", MAX_CELLS),  # guessed
        ("best", "i8"),
    ],
    align=True,
)
