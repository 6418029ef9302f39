"""The shapes of answers. They are typed dicts, so that mypy checks them and serving one needs no validation."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Annotated, NotRequired

from pydantic import Field, GetPydanticSchema
from typing_extensions import TypedDict

from service.game.game import Action
from service.game.setup import Kind
from tictactoe.rules.standing import EndDetail, EndReason, Status
from tictactoe.rules.strategy import Difficulty, Rule, Strategy
from tictactoe.rules.swap2 import Opening, Stage
from tictactoe.rules.variants import VARIANTS


def one_of(name: str, values: Iterable[str]) -> GetPydanticSchema:
    """Declares the values of a field that is a plain string in the code."""
    enum = StrEnum(name, {value: value for value in values})  # type: ignore[misc]
    return GetPydanticSchema(lambda _, handler: handler.generate_schema(enum))


Moment = Annotated[str, Field(json_schema_extra={"format": "date-time"})]
Board = Annotated[list[list[str | None]], Field(description="Rows from the top; each cell is a mark or null.")]
OpeningName = Opening | None
OpeningStage = Annotated[Stage | None, Field(description="Null after the opening, or without one.")]
Variant = Annotated[str, one_of("Variant", VARIANTS)]


class SeatRating(TypedDict):
    value: Annotated[int, Field(description="As the game started.")]
    provisional: bool
    change: Annotated[int | None, Field(description="Null until the game has counted.")]


class Player(TypedDict):
    mark: str
    name: str | None
    kind: Kind
    difficulty: Difficulty | None
    strategy: Strategy | None
    level: Annotated[int | None, Field(description="From 1 to 10, for a bot that has no difficulty or strategy.")]
    level_name: str | None
    joined: Annotated[bool, Field(description="False while a guest's seat is free.")]
    yours: Annotated[bool, Field(description="Whether the reader's session plays this seat.")]
    invite: Annotated[str | None, Field(description="Lets a guest take this seat. Only the creator sees it.")]
    session_id: Annotated[
        str | None,
        Field(description="Who plays this seat, or is challenged to. Only those in the game see it."),
    ]
    rating: Annotated[SeatRating | None, Field(description="In a rated game, once the seat is taken.")]
    left: Annotated[bool, Field(description="Whether its session has taken the finished game off its list.")]
    time_left_ms: Annotated[
        int | None, Field(description="With a `clock`: a person's time, as of the start of the present turn.")
    ]


class Clock(TypedDict):
    seconds: int
    increment: int


class Move(TypedDict):
    mark: str
    cell: int
    row: int
    column: int
    at: Annotated[str, Field(description="Such as `h8`: the column's letter, and the row from 1 at the bottom.")]
    rule: Annotated[Rule | None, Field(description="The rule by which a bot chose the move.")]


class Proposal(TypedDict):
    """An undo, redo or rematch that waits for the other players' consent."""

    id: str
    action: Action
    by: Annotated[str, Field(description="The mark that proposed it.")]
    waiting_for: Annotated[list[str], Field(description="The marks that have not yet accepted.")]
    to: Annotated[int | None, Field(description="How many moves an undo or a redo would leave on the board.")]


class DrawOffer(TypedDict):
    """It falls when a player who has not accepted it moves."""

    by: Annotated[str, Field(description="The mark that offered it.")]
    accepted: Annotated[list[str], Field(description="The marks that agree, with those of whoever offered it.")]


class Standing(TypedDict):
    status: Status
    turn: Annotated[str | None, Field(description="The mark of the next move, while the status is `playing`.")]
    end_reason: EndReason | None
    winner: str | None
    winning_cells: Annotated[tuple[int, ...], Field(description="Every cell of every winning line, ascending.")]


class Permissions(TypedDict):
    can_undo: Annotated[bool, Field(description="Each `can_` says whether the reader's request would be taken.")]
    can_redo: bool
    can_reset: bool
    can_abort: bool
    can_offer_draw: bool
    can_rematch: bool
    can_leave: bool
    can_delete: bool
    can_rule: bool


class GameFacts(Standing, Permissions):
    id: str
    version: Annotated[int, Field(description="Starts at 1 and grows by one with every change. It is the ETag.")]
    message: Annotated[str, Field(description="How the game stands, in words.")]
    to_act: Annotated[
        str | None, Field(description="The mark of whoever must act now. Outside an opening, it is `turn`.")
    ]
    rows: int
    columns: int
    win_length: int
    variant: Variant
    opening: OpeningName
    opening_stage: OpeningStage
    opening_moves: Annotated[int, Field(description="How many of the first moves are the opening's stones.")]
    swapped: Annotated[bool, Field(description="Whether the players exchanged their places in the opening.")]
    think_ms: int
    seed: Annotated[int | None, Field(description="Only the creator sees it.")]
    allow_undo: bool
    allow_hints: bool
    move_seconds: int | None
    clock: Clock | None
    join_seconds: int | None
    tag: Annotated[str | None, Field(description="Only the creator sees it.")]
    is_match: Annotated[bool, Field(description="Whether `POST /v1/matches` paired its players.")]
    rated: bool
    pool: Annotated[str | None, Field(description="Only the creator and the players see it.")]
    tournament_id: str | None
    players: Annotated[list[Player], Field(description="In turn order.")]
    created_by_you: bool
    has_organiser: Annotated[bool, Field(description="Whether it is a tournament's, or its creator has no seat in it.")]
    needs_you: Annotated[
        bool,
        Field(description="Whether another session waits for the reader's move, consent or answer to a challenge."),
    ]
    deadline: Annotated[
        Moment | None, Field(description="When the player to act forfeits, or the game stops waiting for guests.")
    ]
    forfeited_by: Annotated[
        str | None, Field(description="The mark that resigned, ran out of time, was absent or was ruled against.")
    ]
    end_detail: EndDetail | None
    absent: Annotated[list[str], Field(description="After a `no_show`: every mark that did not come.")]
    clock_running: Annotated[bool, Field(description="Whether `to_act` is being charged. A first move is free.")]
    proposal: Proposal | None
    draw_offer: DrawOffer | None
    rematch_id: str | None
    played_on: Annotated[str | None, Field(description="The date in an imported game's record.")]
    event: Annotated[str | None, Field(description="Likewise.")]
    setup_moves: Annotated[int, Field(description="How many first moves are a record's stones, in a made-up order.")]
    created_at: Moment
    updated_at: Moment


class SmallBoard(TypedDict):
    winner: str | None
    closed: bool


class BoardFacts(TypedDict):
    board: Board
    small_boards: Annotated[list[SmallBoard] | None, Field(description="In ultimate, the nine, row by row.")]
    vanishes_next: Annotated[int | None, Field(description="In vanishing, the cell that the next move empties.")]


class Choices(TypedDict):
    legal_cells: Annotated[list[int], Field(description="Where the next move may go, while the status is `playing`.")]
    sends_to: Annotated[
        Sequence[int | None] | None,
        Field(description="In ultimate, the small board that each of those sends to; null for a free choice."),
    ]


class Position(Standing, BoardFacts, Choices):
    pass


class Positions(TypedDict):
    positions: list[Position]


class Game(GameFacts, BoardFacts, Choices):
    forbidden_cells: Annotated[list[int], Field(description="Under renju, the empty cells that it may not take.")]
    forbidden_reasons: Annotated[list[str], Field(description="What each of those would make, such as `two fours`.")]
    moves: Annotated[list[Move], Field(description="The moves on the board, first to last.")]


class GameWithToken(Game):
    token: Annotated[str | None, Field(description="The token of the session that this request started, if it did.")]


class GameSummary(GameFacts):
    move_count: int


class GameList(TypedDict):
    games: list[GameSummary]
    next_cursor: Annotated[str | None, Field(description="Send it as `cursor` for the next page; null on the last.")]


class Frame(Standing, BoardFacts):
    ply: Annotated[int, Field(description="How many moves are on the board.")]
    move: Move | None
    end_detail: EndDetail | None
    opening_stage: OpeningStage
    played_at: Annotated[Moment | None, Field(description="When the move was played, if that is known.")]


class Replay(TypedDict):
    frames: list[Frame]


class Health(TypedDict):
    status: str


class FieldError(TypedDict):
    field: str
    message: str


class GameInFile(TypedDict):
    number: Annotated[int, Field(description="Send it as `game` to import this one.")]
    players: list[str | None]
    result: str | None
    moves: Annotated[int, Field(description="How many.")]


class Problem(TypedDict):
    """An error, as RFC 9457 has it."""

    type: str
    title: str
    status: int
    detail: Annotated[str, Field(description="What is wrong in this request, and how to mend it.")]
    code: Annotated[str, Field(description="The cause, for programs to match on.")]
    reason: NotRequired[Annotated[str, Field(description="A finer cause, with its `expected` or `move`.")]]
    expected: NotRequired[int]
    move: NotRequired[int]
    errors: NotRequired[list[FieldError]]
    games: NotRequired[Annotated[list[GameInFile], Field(description="The first 200 of a file that has several.")]]
    game_count: NotRequired[int]
