"""Reads Markus Thill's book, which has every position of 12 marks in which the mover cannot win at once.

An entry is a signed 32-bit code, highest byte first, and a signed byte. The entries are sorted by code, and hold only
one of two mirror images. The byte is 0 for a draw, 100 - n for a win in n plies, and n - 100 for a loss.
"""

from tictactoe.engine.compiled.connect_four.bitboards import STRIDE
from tictactoe.engine.compiled.state import DROP_COLUMNS, DROP_ROWS, State
from tictactoe.engine.compiled.toolchain.compiler import compiled
from tictactoe.engine.compiled.toolchain.intrinsics import signed_byte_at

BOOK_EMPTIES = DROP_COLUMNS * DROP_ROWS - 12
NOT_IN_BOOK = 100

_ENTRY_BYTES = 5


@compiled
def _code(mine: int, theirs: int, mirrored: int) -> int:
    """Each column from the bottom up: 10 for the mover's mark, 11 for the other's, and 0 to end it. Then one more 0."""
    code = 0
    for column in range(DROP_COLUMNS):
        place = STRIDE * (DROP_COLUMNS - 1 - column if mirrored else column)
        while (mine | theirs) >> place & 1:
            code = code << 2 | 2 | theirs >> place & 1
            place += 1
        code <<= 1
    return code << 33 >> 32


@compiled
def book_value(state: State, mine: int, theirs: int) -> int:
    """On the solver's scale."""
    for mirrored in range(2):
        code, low, high = _code(mine, theirs, mirrored), 0, state.book_bytes // _ENTRY_BYTES
        while low < high:
            middle = low + high >> 1
            entry = state.book_address + middle * _ENTRY_BYTES
            found = signed_byte_at(entry)
            for offset in range(1, 4):
                found = found << 8 | signed_byte_at(entry + offset) & 0xFF
            if found == code:
                stored, shift = signed_byte_at(entry + 4), 100 - BOOK_EMPTIES - 1
                return int(stored - shift if stored > 0 else stored + shift if stored else 0)
            low, high = (middle + 1, high) if found < code else (low, middle)
    return NOT_IN_BOOK
