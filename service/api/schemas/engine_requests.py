"""The bodies of requests to the engine, which describe a position with no game behind it."""

from itertools import accumulate
from typing import Annotated, Any

from pydantic import Field, PlainValidator, StrictInt

from service.api.schemas import fields
from service.api.schemas.board_requests import BoardRequest, wanted_moves
from tictactoe.errors import InvalidPosition, InvalidRequest
from tictactoe.notation.boards import Board, Cell, read_board, usual_marks
from tictactoe.rules import variants
from tictactoe.rules.grid import MAX_CELLS
from tictactoe.rules.marks import DEFAULT_MARKS, MAX_PLAYERS, MIN_PLAYERS, checked_marks, seat_of
from tictactoe.rules.moves import imported
from tictactoe.rules.position import Position


def _board(value: Any) -> Any:
    if isinstance(value, list):
        return [[_cell(cell) for cell in item] if isinstance(item, list) else _cell(item) for item in value]
    if not isinstance(value, str):
        raise ValueError("must be a string, a list of rows or a flat list of cells")
    return value


def _cell(value: Any) -> Cell:
    if value is None or isinstance(value, str) or type(value) is int:
        return value
    if isinstance(value, float) and value.is_integer():  # as a NumPy array's tolist() has them
        return int(value)
    raise InvalidPosition("Each cell of the board is a string, a whole number or null.", "board")


_BoardInJson = str | list[list[Cell] | Cell]


class PositionRequest(BoardRequest):
    """A position, as `moves` or as a `board`. With neither, an empty board."""

    board: Annotated[Board, PlainValidator(_board, json_schema_input_type=_BoardInJson)] | None = None
    """A list of rows, a flat list, or a string such as `XO..X....` whose rows may be split by `/` or line ends. An
    empty cell is null, an empty string, a space, `.`, `-` or `_`. Text may have spaces or `|` between its cells and
    rules between its rows. Numbers are 0 for empty, 1 for the first mark and 2 or -1 for the second; or, beside marks,
    each empty cell's own index. Text may also have coordinates, as `board.txt` does, or be an array as NumPy prints
    it."""
    marks: Annotated[list[fields.Mark], Field(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)] | None = None
    """The players' marks in turn order. Default X and O, or a well-known pair that the board has. R and Y, or red and
    yellow discs, also make `gravity` the default variant."""
    turn: fields.Mark | None = None
    """Who moves when all have as many marks on the board. Default: the first of `marks`."""

    def position(self) -> tuple[Position, tuple[str, ...]]:
        if self.board is not None and self.marks is None:
            marks, usual_variant = usual_marks(self.board)
        else:
            marks, usual_variant = checked_marks(self.marks or DEFAULT_MARKS[:MIN_PLAYERS], "marks"), None
        variants.named(self.variant).require_players(len(marks), "marks")
        turn = None if self.turn is None else seat_of(self.turn, marks, "turn")
        if self.board is not None:
            if self.moves is not None:
                raise InvalidRequest("Give the position as moves or as a board, but not both.", "board")
            rows, columns = self.sides()
            position = read_board(
                self.board,
                marks,
                rows=rows,
                columns=columns,
                win_length=self.win_length,
                turn=turn,
                variant=self.variant or usual_variant,
            )
            return position, marks
        grid = self.grid()
        played = [move.cell for move in imported(grid, marks, self.wanted_moves()).moves]
        position = Position.after(grid, len(marks), played)
        if turn is None or turn == position.turn:
            return position, marks
        if played:
            raise InvalidPosition(
                f"After these moves it is the turn of {marks[position.turn]}: leave turn out.", "turn"
            )
        return position._replace(turn=turn), marks


class LineRequest(PositionRequest):
    """`moves` that are played from a `board`, by default an empty one."""

    from_ply: Annotated[StrictInt, Field(ge=0, le=MAX_CELLS)] | None = None
    """Leaves out the positions after fewer moves than this."""

    def positions(self) -> tuple[list[Position], tuple[str, ...]]:
        start, marks = self.model_copy(update={"moves": None}).position()
        moves = imported(start.grid, marks, wanted_moves(self.moves, start.grid), start).moves
        return [*accumulate((move.cell for move in moves), start.variant.play, initial=start)][self.from_ply :], marks


class EngineMoveRequest(PositionRequest):
    """A position, and the bot that is to move in it."""

    difficulty: fields.AnyCaseDifficulty | None = None
    """Default `expert`."""
    level: fields.Level | None = None
    """In place of a difficulty: from 1, a newcomer, to 10, the expert."""
    strategy: fields.Rules | None = None
    """In place of a difficulty: rules by priority. The last must be one that always has a move."""
