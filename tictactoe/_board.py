"""A position for Python programs, over the rules in `tictactoe.rules`."""

from collections.abc import Iterable
from typing import Any, Self, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from tictactoe._arguments import bounded, integer
from tictactoe.errors import Refusal, quoted
from tictactoe.notation.diagram import diagram
from tictactoe.picture.scene import Scene
from tictactoe.picture.svg import board_svg
from tictactoe.records.move_list import moves_in
from tictactoe.rules import variants
from tictactoe.rules.grid import MAX_SIDE, MIN_SIDE, Grid, sides_of
from tictactoe.rules.marks import DEFAULT_MARKS, MAX_PLAYERS, MIN_PLAYERS
from tictactoe.rules.moves import cell_named, imported, is_cell_name
from tictactoe.rules.position import Position, by_number


class IllegalMove(ValueError):
    """A move that the rules refuse. The message says why."""

    __module__ = "tictactoe"


class Board:
    """An immutable position: `play` and `drop` return the next board.

    Cells count from 0 at the top left, row by row, and seats from 0 in turn order. Two boards are equal if they have
    the same rules and the same marks on the same cells, in whatever order those were played, unless that matters.
    """

    __module__ = "tictactoe"  # pickles and tracebacks then name no private module
    __slots__ = ("_moves", "_position")

    def __init__(
        self,
        size: int | None = None,
        *,
        rows: int | None = None,
        columns: int | None = None,
        win_length: int | None = None,
        variant: str | None = None,
        players: int = MIN_PLAYERS,
        moves: Iterable[SupportsIndex | str] | str = (),
    ) -> None:
        """With no arguments, an empty 3×3 board.

        Args:
            size: The side of a square board, in place of `rows` and `columns`. Each is from 3 to 20.
            win_length: How many in a row win. By default the shorter side, at most 5.
            variant: `freestyle` (the default) or another of the API's, such as `gravity` (Connect Four's 6×7, and 4).
            players: From 2 to 8.
            moves: Cells or names, or one string such as `h8 i9` or, under gravity, columns from 1 such as `4453`.

        Raises:
            IllegalMove: One of the moves cannot be played.
            ValueError: The other arguments describe no game.
        """
        lengths = {"size": size, "rows": rows, "columns": columns, "win_length": win_length}
        size, rows, columns, win_length = (
            None if value is None else bounded(name, value, MIN_SIDE, MAX_SIDE) for name, value in lengths.items()
        )
        players = bounded("players", players, MIN_PLAYERS, MAX_PLAYERS)
        if not isinstance(variant, str | None):
            raise TypeError(f"variant must be a string, not {type(variant).__name__}.")
        try:
            rules = variants.named(variant)
            rules.require_players(players, "players")
            grid = rules.grid(*sides_of(size, rows, columns), win_length)
        except Refusal as refusal:
            raise ValueError(str(refusal)) from None
        self._position = Position.empty(grid, players)
        self._moves: tuple[int, ...] = ()
        for index, move in enumerate(self._read(moves) if isinstance(moves, str) else moves):
            try:
                board = self.play(move)
            except IllegalMove as refusal:
                raise IllegalMove(f"Move {index + 1} (moves[{index}]) cannot be played. {refusal}") from None
            self._position, self._moves = board._position, board._moves

    def play(self, move: SupportsIndex | str) -> Self:
        """The board after the player to move takes a cell, given by its number or by a name such as `h8`."""
        try:
            cell = move if type(move) is int else self._cell_of(move)
            position = self._position.play(cell, Grid.name_of if isinstance(move, str) else by_number)
        except Refusal as refusal:
            raise IllegalMove(str(refusal)) from None
        return self._of(position, (*self._moves, cell))

    @classmethod
    def _of(cls, position: Position, moves: tuple[int, ...]) -> Self:
        board = object.__new__(cls)
        board._position, board._moves = position, moves
        return board

    def drop(self, column: SupportsIndex) -> Self:
        """Under gravity, the board after a mark drops down a column, counted from 0 at the left."""
        if not self._position.variant.marks_drop:
            raise IllegalMove(f"Marks drop only under gravity, and this board is {self.variant}: use play.")
        try:
            return self.play(self._position.drop(integer("A column", column)))
        except Refusal as refusal:
            raise IllegalMove(str(refusal)) from None

    @property
    def rows(self) -> int:
        return self._position.grid.rows

    @property
    def columns(self) -> int:
        return self._position.grid.columns

    @property
    def win_length(self) -> int:
        return self._position.grid.win_length

    @property
    def variant(self) -> str:
        return self._position.grid.variant

    @property
    def players(self) -> int:
        return self._position.player_count

    @property
    def moves(self) -> tuple[int, ...]:
        """The cells that were played, in order."""
        return self._moves

    @property
    def legal_cells(self) -> tuple[int, ...]:
        """Ascending, and empty once the game is over."""
        return tuple(self._position.legal_cells()) if self._position.winner is None else ()

    @property
    def turn(self) -> int | None:
        """The seat to move, or None once the game is over."""
        return None if self._position.is_over else self._position.turn

    @property
    def winner(self) -> int | None:
        """The seat that has won, or None. Seat 0 is a winner too, so compare with `is None`."""
        return self._position.winner

    @property
    def is_over(self) -> bool:
        return self._position.is_over

    def name_of(self, cell: SupportsIndex) -> str:
        """Such as `h8`: the column's letter, and the row's number from 1 at the bottom."""
        grid = self._position.grid
        return grid.name_of(bounded("cell", cell, 0, grid.cell_count - 1))

    def to_array(self) -> NDArray[np.int8]:
        """A new array of rows × columns, top row first: 0 for an empty cell, or else its owner's seat plus 1."""
        return np.frombuffer(self._position.cells, np.int8).reshape(self.rows, self.columns).copy()

    def __eq__(self, other: object) -> bool:
        return self._position == other._position if isinstance(other, Board) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._position.cells)

    def __getstate__(self) -> dict[str, Any]:
        """The constructor's arguments, so that a stored board does not depend on the classes inside it."""
        return {name: getattr(self, name) for name in ("rows", "columns", "win_length", "variant", "players", "moves")}

    def __setstate__(self, state: dict[str, Any]) -> None:
        Board.__init__(self, **state)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __repr__(self) -> str:
        return f"Board({', '.join(f'{name}={value!r}' for name, value in self.__getstate__().items())})"

    def __str__(self) -> str:
        position, marks = self._position, DEFAULT_MARKS[: self.players]
        return f"{diagram(position, marks)}\n{position.variant.remark(position, marks)}".rstrip("\n")

    def _repr_svg_(self) -> str:
        """What a notebook shows."""
        return board_svg(self._scene())

    def _scene(self) -> Scene:
        return Scene(
            position=self._position,
            played=self._moves,
            marks=tuple(DEFAULT_MARKS[: self.players]),
            forbidden=() if self.is_over else tuple(self._position.forbidden_cells()),
            title=f"{self.rows}×{self.columns} board",
            coordinates=True,
            numbers=False,
        )

    def _cell_of(self, move: SupportsIndex | str) -> int:
        if not isinstance(move, str):
            return integer("A move that is not a name such as 'h8'", move)
        if not is_cell_name(move):
            raise IllegalMove(f"{quoted(move)} is no cell: give a name such as 'b2', or a cell's number as an integer.")
        return cell_named(move, self._position.grid)

    def _read(self, text: str) -> list[int]:
        grid = self._position.grid
        try:
            return [move.cell for move in imported(grid, DEFAULT_MARKS[: self.players], moves_in(text, grid)).moves]
        except Refusal as refusal:
            raise IllegalMove(str(refusal)) from None
