"""Maps the opening book into memory, when a search first needs it. The package's own reader would build a list."""

import numpy as np
from bitbully_databases import BitBullyDatabases
from numpy.typing import NDArray

from tictactoe.engine.compiled.state import State

_BOOK = "12-ply-dist"
_mapped: dict[str, NDArray[np.uint8]] = {}


def open_book(state: State) -> None:
    if _BOOK not in _mapped:
        # Racing threads must all use the mapping that is kept, since any other is freed. A lock would hang a fork.
        _mapped.setdefault(_BOOK, np.memmap(BitBullyDatabases.get_database_path(_BOOK), mode="r"))
    state.book_address, state.book_bytes = _mapped[_BOOK].ctypes.data, _mapped[_BOOK].size
