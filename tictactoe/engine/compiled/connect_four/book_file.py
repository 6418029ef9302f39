"""Maps the opening book into memory, when a search first needs it. The package's own reader would build a list."""

from functools import cache
from threading import Lock

import numpy as np
from bitbully_databases import BitBullyDatabases
from numpy.typing import NDArray

from tictactoe.engine.compiled.state import State

_MAPPING = Lock()
"""`cache` may run twice at once and keep one result. The other would be unmapped while a search reads it."""


@cache
def _mapped() -> NDArray[np.uint8]:
    return np.memmap(BitBullyDatabases.get_database_path("12-ply-dist"), mode="r")


def open_book(state: State) -> None:
    with _MAPPING:
        book = _mapped()
    state.book_address, state.book_bytes = book.ctypes.data, book.size
