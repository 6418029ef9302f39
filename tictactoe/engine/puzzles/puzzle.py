"""A puzzle, and the id that holds all of it.

People keep ids, so the format never changes. It is URL-safe base64 of: the format's number; the rows, the columns, the
win length and `wins_in`; the variant's place in `_VARIANTS`; each move, in as few bytes as the board's cells need; and
the first two bytes of a CRC-32 of all that, by which a mistyped id is known without a search.
"""

import base64
import zlib
from dataclasses import dataclass
from functools import reduce
from typing import Self

from tictactoe.errors import NotFound, Refusal, quoted
from tictactoe.rules import variants
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position

MIN_WINS_IN, MAX_WINS_IN = 2, 4

_FORMAT = 1
_VARIANTS = ("freestyle", "exact", "renju", "gravity")
"""A new one goes at the end."""


@dataclass(frozen=True, slots=True)
class Puzzle:
    """After `moves` by two players, the one to move wins in `wins_in` moves of its own, and in no fewer."""

    grid: Grid
    moves: tuple[int, ...]
    wins_in: int

    @property
    def position(self) -> Position:
        return Position.after(self.grid, 2, self.moves)

    @property
    def id(self) -> str:
        grid = self.grid
        data = bytes((_FORMAT, grid.rows, grid.columns, grid.win_length, self.wins_in, _VARIANTS.index(grid.variant)))
        data += b"".join(cell.to_bytes(_cell_width(grid)) for cell in self.moves)
        return base64.urlsafe_b64encode(data + zlib.crc32(data).to_bytes(4)[:2]).decode().rstrip("=")

    @classmethod
    def unpacked(cls, puzzle_id: str) -> Self:
        """For an id that is known to be good."""
        _, rows, columns, win_length, wins_in, variant, *rest = base64.urlsafe_b64decode(puzzle_id + "==")[:-2]
        grid = variants.named(_VARIANTS[variant]).grid(rows, columns, win_length)
        width = _cell_width(grid)
        return cls(grid, tuple(int.from_bytes(rest[at : at + width]) for at in range(0, len(rest), width)), wins_in)

    @classmethod
    def claimed_by(cls, puzzle_id: str) -> Self:
        """Anyone can make up an id. This checks its moves, but only a search can tell whether it has the win."""
        try:
            puzzle = cls.unpacked(puzzle_id)
            is_sound = puzzle.id == puzzle_id and MIN_WINS_IN <= puzzle.wins_in <= MAX_WINS_IN
            if is_sound and not reduce(Position.play, puzzle.moves, Position.empty(puzzle.grid)).is_over:
                return puzzle
        except (ValueError, IndexError, Refusal):
            pass
        raise no_puzzle(puzzle_id)


def no_puzzle(puzzle_id: str) -> NotFound:
    return NotFound(f"No puzzle has the id {quoted(puzzle_id)}: check that it is whole, and in its own letter case.")


def _cell_width(grid: Grid) -> int:
    return 1 if grid.cell_count <= 256 else 2
