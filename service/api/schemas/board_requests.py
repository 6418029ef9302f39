"""What requests say about a board and the moves on it."""

from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    StrictStr,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)

from service.api.schemas import fields
from tictactoe.engine.bots.randomness import new_seed
from tictactoe.errors import InvalidRecord, InvalidRequest, quoted
from tictactoe.records.move_list import moves_in
from tictactoe.rules import variants
from tictactoe.rules.grid import MAX_CELLS, Grid, sides_of
from tictactoe.rules.moves import WantedMove, is_cell_name
from tictactoe.rules.strategy import DEFAULT_THINK_MS


def _cell_name(text: str) -> str:
    if not is_cell_name(text):
        raise ValueError(f"must be a letter and a number, such as h8, not {quoted(text)}")
    return text


class MoveRequest(fields.RequestBody):
    """A `cell`, a `row` and a `column`, or `at`; under gravity, a `column` alone. A move as the API returns it will do
    too."""

    cell: fields.Index | None = None
    """`row * columns + column`, from 0 at the top left."""
    row: fields.Index | None = None
    """From 0 at the top."""
    column: fields.Index | None = None
    """From 0 at the left."""
    mark: fields.Mark | None = None
    """The mark that means to play. The move is refused if it is another's turn."""
    at: Annotated[StrictStr, AfterValidator(_cell_name)] | None = None
    """The cell's name, such as `h8`: the column's letter from `a`, and the row's number from 1 at the bottom."""
    seen_version: fields.Index | None = None
    """The `version` that you chose the move in. Unlike with If-Match, it is 412 only if the board has changed since."""
    rule: fields.AnyCaseRule | None = None
    """Ignored."""

    @model_validator(mode="after")
    def _names_a_cell(self) -> Self:
        is_named = self.cell is not None or self.at is not None
        if (self.row is None) != (self.column is None) and (is_named or self.column is None):
            raise ValueError("needs both row and column, or neither")
        if not is_named and self.column is None:
            raise ValueError("needs a cell, or a row and a column, or at")
        return self

    def wanted(self) -> WantedMove:
        return WantedMove(self.cell, self.row, self.column, self.mark, self.at)


def _cell_as_move(value: Any) -> Any:
    if isinstance(value, dict):
        return value
    if isinstance(value, str) and is_cell_name(value):
        return {"at": value}
    if type(value) is not int:
        raise ValueError("must be a cell's number, its name such as h8, or an object with row and column")
    return {"cell": value}


def _text_or_list(value: Any, as_list: ValidatorFunctionWrapHandler) -> Any:
    """Not a union, whose errors would name both of its kinds."""
    return value if isinstance(value, str) else as_list(value)


_MoveList = Annotated[
    list[Annotated[MoveRequest, BeforeValidator(_cell_as_move, json_schema_input_type=int | str | MoveRequest)]],
    Field(max_length=MAX_CELLS),
]
Moves = Annotated[_MoveList, WrapValidator(_text_or_list, json_schema_input_type=_MoveList | str)]


def wanted_moves(given: list[MoveRequest] | str | None, grid: Grid) -> list[WantedMove]:
    if isinstance(given, str):
        try:
            return moves_in(given, grid)
        except InvalidRecord as refusal:
            raise InvalidRequest(f"'moves' cannot be read. {refusal}", "moves") from None
    moves = [move.wanted() for move in given or ()]
    for index, move in enumerate(moves):
        if move.row is None and move.column is not None and not variants.named(grid.variant).marks_drop:
            raise InvalidRequest(f"'moves[{index}]' needs a row too, except under gravity.", f"moves[{index}]")
    return moves


class GridRequest(fields.RequestBody):
    size: fields.Length | None = None
    """The side of a square board, in place of `rows` and `columns`. Default 3."""
    rows: fields.Length | None = None
    columns: fields.Length | None = None
    win_length: fields.Length | None = None
    """How many in a row win, up to the longer side. Default: the shorter side, at most 5."""
    variant: fields.VariantName | None = None
    """`freestyle` (the default): `win_length` or more in a row win. `exact`: a longer line does nothing. `renju`: five
    in a row, with some moves forbidden to the first player; 15×15 by default. `gravity`: marks drop down their
    columns; by default 6 rows, 7 columns and four in a row. The manual has the others."""

    def sides(self) -> tuple[int | None, int | None]:
        return sides_of(self.size, self.rows, self.columns)

    def grid(self) -> Grid:
        return variants.named(self.variant).grid(*self.sides(), self.win_length)


class BoardRequest(GridRequest):
    moves: Moves | None = None
    """Moves already played, by the players in turn: a list, or one string such as `h8 i9 h7` or, under gravity, the
    columns from 1, as in `4453`. A result or a solver's score after them is passed over."""
    think_ms: fields.ThinkMs | None = None
    """The most milliseconds that the engine thinks for one request. Default 300."""
    seed: fields.Seed | None = None
    """Decides between equal choices: the same seed and the same requests give the same moves."""

    def wanted_moves(self) -> list[WantedMove]:
        return wanted_moves(self.moves, self.grid())

    def thinking_time(self) -> int:
        return self.think_ms or DEFAULT_THINK_MS

    def seed_or_random(self) -> int:
        return new_seed() if self.seed is None else self.seed
