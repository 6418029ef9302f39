"""Marks on a board, whose turn it is, and who has won. A player is known by its seat: its place in the turn order."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from tictactoe.errors import CellTaken, GameOver, IllegalMove
from tictactoe.rules.grid import Grid, Place
from tictactoe.rules.variants import EMPTY, VARIANTS, Variant

__all__ = ["EMPTY", "Notation", "Position", "by_number"]

Notation = Callable[[Grid, int], str]
"""How a refusal writes a cell, after the word "cell"."""


def by_number(grid: Grid, cell: int) -> str:
    row, column = grid.row_and_column(cell)
    return f"{cell} (row {row}, column {column})"


class Position(NamedTuple):
    """It only holds the facts. Its variant decides what follows from them."""

    grid: Grid
    player_count: int
    cells: bytes
    """Row after row: EMPTY, or the owner's seat plus one."""
    turn: int = 0
    """The seat to move, or that would move if the game went on."""
    winner: int | None = None
    winning_cells: tuple[int, ...] = ()
    """Those of the lines that ended the game."""
    state: Any = None
    """What the variant must remember beside the marks."""

    @classmethod
    def empty(cls, grid: Grid, player_count: int = 2) -> "Position":
        return cls(grid, player_count, bytes(grid.cell_count), state=VARIANTS[grid.variant].first_state)

    @classmethod
    def after(cls, grid: Grid, player_count: int, played: Sequence[int]) -> "Position":
        """The position after moves that are known to be legal."""
        return VARIANTS[grid.variant].after(cls.empty(grid, player_count), played)

    @property
    def variant(self) -> Variant:
        return VARIANTS[self.grid.variant]

    @property
    def is_over(self) -> bool:
        return self.winner is not None or not VARIANTS[self.grid.variant].has_move(self)

    @property
    def ply(self) -> int:
        return self.variant.ply(self)

    def empty_cells(self) -> list[int]:
        return [cell for cell, owner in enumerate(self.cells) if owner == EMPTY]

    def legal_cells(self) -> list[int]:
        """Ascending. It does not ask whether somebody has won."""
        return VARIANTS[self.grid.variant].legal_cells(self)

    def forbidden_cells(self) -> Mapping[int, str]:
        return self.variant.forbidden_cells(self)

    def drop(self, column: int) -> int:
        """The cell of a move that names only its column."""
        return self.variant.cell_in_column(self.grid, self.cells, column)

    def can_win(self, seat: int) -> bool:
        return self.variant.can_win(self, seat)

    def require_legal(self, cell: int, notation: Notation = by_number) -> None:
        if self.cells[cell] != EMPTY:
            raise CellTaken(f"Cell {notation(self.grid, cell)} is taken: choose an empty one.")
        if reason := VARIANTS[self.grid.variant].refusal(self, cell):
            if self.variant.marks_drop:
                reason += f": a mark drops to cell {notation(self.grid, self.drop(cell % self.grid.columns))}"
            raise IllegalMove(f"Cell {notation(self.grid, cell)} {reason}.")

    def play(self, place: Place, notation: Notation = by_number) -> "Position":
        if self.is_over:
            raise GameOver("The game is over, so no more moves can be played.")
        cell = self.grid.cell_at(place)
        self.require_legal(cell, notation)
        return VARIANTS[self.grid.variant].play(self, cell)

    def then(
        self, cells: bytes, winner: int | None = None, winning_cells: tuple[int, ...] = (), state: Any = None
    ) -> "Position":
        """How a variant answers a move: with these facts, it is the next seat's turn."""
        grid, count, _, turn, _, _, _ = self
        # Every search and play-out comes through here, and the constructor takes twice as long.
        return tuple.__new__(Position, (grid, count, cells, (turn + 1) % count, winner, winning_cells, state))
