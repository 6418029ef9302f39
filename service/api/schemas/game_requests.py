"""The bodies of requests that create or change a game."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, StrictBool, StrictInt, StrictStr, model_validator

from service.api.schemas import fields
from service.api.schemas.board_requests import BoardRequest, GridRequest
from service.game.rulings import Ruling
from service.game.setup import (
    DEFAULT_CLOCK,
    MAX_CLOCK_SECONDS,
    MAX_INCREMENT_SECONDS,
    MAX_MOVE_SECONDS,
    Clock,
    Kind,
    Setup,
    WantedPlayer,
    require_one_limit,
)
from tictactoe.engine.bots.randomness import new_seed
from tictactoe.errors import InvalidRequest
from tictactoe.rules.marks import LONGEST_LABEL, MAX_PLAYERS, MIN_PLAYERS, checked_label
from tictactoe.rules.strategy import checked_bot
from tictactoe.rules.swap2 import checked_opening

Label = Annotated[StrictStr, Field(json_schema_extra={"maxLength": LONGEST_LABEL})]
Wait = Annotated[StrictInt, Field(ge=1, le=MAX_MOVE_SECONDS)]


class ClockRequest(fields.RequestBody):
    seconds: Annotated[StrictInt, Field(ge=1, le=MAX_CLOCK_SECONDS)]
    """Each person's time for the whole game. The first move is not charged."""
    increment: Annotated[StrictInt, Field(ge=0, le=MAX_INCREMENT_SECONDS)] | None = None
    """The seconds that each of their moves adds. Default 0."""

    def wanted(self) -> Clock:
        return Clock(self.seconds, self.increment or 0)


class PlayerRequest(fields.RequestBody):
    kind: fields.AnyCaseKind | None = None
    """`human` is played by the creating session, `guest` by another that joins by invite. Default: `bot` if it has
    a difficulty, a level or a strategy, `guest` if it has a `session_id`, else `human`."""
    mark: fields.Mark | None = None
    """Any short text or emoji. Default: the first unused of X O A B C D E F."""
    name: fields.Name | None = None
    difficulty: fields.AnyCaseDifficulty | None = None
    """For a bot. Default `expert`."""
    level: fields.Level | None = None
    """For a bot, in place of a difficulty: from 1, a newcomer, to 10, the expert."""
    strategy: fields.Rules | None = None
    """For a bot, in place of a difficulty: rules by priority. The last must be one that always has a move."""
    session_id: Annotated[StrictStr, AfterValidator(str.strip)] | None = None
    """For a guest: challenges that session, which then finds the game in its list, and needs no invite."""


class NewGameRequest(BoardRequest):
    """Every field is optional. With none, you are X on 3×3 against the expert."""

    mark: fields.AnyCaseSide | None = None
    """Short form: your mark against one bot. X opens. Default `X`."""
    difficulty: fields.AnyCaseDifficulty | None = None
    """Short form: the bot's difficulty. Default `expert`."""
    level: fields.Level | None = None
    """Short form, in place of a difficulty: the bot's level, from 1, a newcomer, to 10, the expert."""
    players: Annotated[list[PlayerRequest], Field(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)] | None = None
    """Long form, in place of `mark`, `difficulty` and `level`: the players in turn order."""
    allow_undo: StrictBool | None = None
    """False makes every move final. Default true."""
    move_seconds: Wait | None = None
    """A person who takes longer over a move forfeits. Not in a game with a bot."""
    clock: ClockRequest | None = None
    """In place of `move_seconds`: time for the whole game. Bots may play, and never run out."""
    join_seconds: Wait | None = None
    """How long the game waits for its guests; with `clock`, also for each first move, in place of two minutes."""
    allow_hints: StrictBool | None = None
    """False refuses analysis and review until the game is over, and makes every move final. Default true."""
    tag: Label | None = None
    """Your own label, by which you can list the game and count it in standings."""
    rated: StrictBool | None = None
    """True changes both players' ratings. It needs two sessions and a time limit, and rules out hints and undo."""
    pool: Label | None = None
    """Keeps the ratings of an app's or a class's players apart from all others."""
    opening: fields.AnyCaseOpening | None = None
    """`swap2`: one player places the first stones, and the other chooses a mark. It needs two players, five in a row,
    `freestyle` or `exact`, and at least 13 cells a side."""

    def setup(self) -> Setup:
        if self.opening and self.moves:
            raise InvalidRequest("Swap2 starts from an empty board: leave moves out.", "moves")
        grid = self.grid()
        self._require_no_conflict()
        allow_hints = self.allow_hints is not False and not self.rated
        return Setup(
            grid,
            self.seed_or_random(),
            self.thinking_time(),
            allow_hints and self.allow_undo is not False,
            self.move_seconds,
            self.clock.wanted() if self.clock else None,
            self.join_seconds,
            allow_hints,
            checked_label(self.tag, "tag"),
            rated=bool(self.rated),
            pool=checked_label(self.pool, "pool"),
            opening=checked_opening(self.opening, grid),
        )

    def _require_no_conflict(self) -> None:
        cause = "rated: true" if self.rated else "allow_hints: false" if self.allow_hints is False else None
        for field in ("allow_hints", "allow_undo"):
            if cause and getattr(self, field):
                raise InvalidRequest(f"{cause} rules out {field}: true, so leave one of them out.", field)

    def wanted_players(self) -> list[WantedPlayer]:
        if self.players is None:
            difficulty, _, level = checked_bot(self.difficulty, None, self.level)
            you, bot = WantedPlayer(Kind.HUMAN), WantedPlayer(Kind.BOT, difficulty=difficulty, level=level)
            return [bot, you] if self.mark is fields.Side.O else [you, bot]
        for field in ("mark", "difficulty", "level"):
            if getattr(self, field):
                raise InvalidRequest(f"With players, {field} belongs to each player: move it there.", field)
        return [
            WantedPlayer(p.kind, p.mark, p.name, p.difficulty, p.strategy, p.level, p.session_id) for p in self.players
        ]


class ChoiceRequest(fields.RequestBody):
    choice: fields.Mark
    """The mark to play as; or, after three stones, `add_two`."""


class HistoryRequest(fields.RequestBody):
    to: Annotated[StrictInt, Field(ge=0)] | None = None
    """How many moves to leave on the board. If a bot is to move there, its stored replies stay too."""


class ResignRequest(fields.RequestBody):
    mark: fields.Mark | None = None
    """Which of your seats resigns. Default: the one that moves soonest."""


class JoinRequest(fields.RequestBody):
    invite: StrictStr | None = None
    """The seat's `invite`, which the game's creator sees. Leave it out to accept a challenge."""
    name: fields.Name | None = None
    """It replaces a name that a challenger gave your seat, but not an organiser's or one that came with an invite.
    Default: the seat's, or else your session's."""


class PairedGameRequest(GridRequest):
    """A game for two whom the server pairs. It has no undo and no hints."""

    clock: ClockRequest | None = None
    """Default: 300 s, and 3 s more for each move."""
    move_seconds: Wait | None = None
    """In place of `clock`: the time for each move."""
    rated: StrictBool | None = None
    """Default false."""
    pool: Label | None = None
    """Keeps an app's or a class's players, and their ratings, to themselves."""
    opening: fields.AnyCaseOpening | None = None
    """`swap2`: one player places the first stones, and the other chooses a mark. It needs two players, five in a row,
    `freestyle` or `exact`, and at least 13 cells a side."""

    def setup(self) -> Setup:
        grid = self.grid()
        clock = self.clock.wanted() if self.clock else None if self.move_seconds else DEFAULT_CLOCK
        require_one_limit(clock, self.move_seconds)
        return Setup(
            grid,
            new_seed(),
            allow_undo=False,
            move_seconds=self.move_seconds,
            clock=clock,
            allow_hints=False,
            rated=bool(self.rated),
            pool=checked_label(self.pool, "pool"),
            opening=checked_opening(self.opening, grid),
        )


class MatchRequest(PairedGameRequest):
    """Every field is optional. You meet only those who ask for the same game."""

    rating_gap: Annotated[StrictInt, Field(ge=0, le=10_000)] | None = None
    """The most by which your opponent's rating may differ. Default: any, but 300 for a rated match's first 20 s."""
    game_id: StrictStr | None = None
    """The game in which you wait. If somebody has joined it since, you get that game, and no second one."""


class RulingRequest(fields.RequestBody):
    """One of `forfeit`, `forfeit_session`, `draw` and `void`."""

    forfeit: fields.Mark | None = None
    """The mark that loses."""
    forfeit_session: Annotated[StrictStr, AfterValidator(str.strip)] | None = None
    """The `session_id` that loses. Unlike a mark, it cannot change hands in swap2."""
    draw: StrictBool | None = None
    void: StrictBool | None = None
    """The game counts nowhere."""
    overrule: StrictBool | None = None
    """Replaces the ending of a finished game, in its tables, records and ratings too."""

    @model_validator(mode="after")
    def _is_one_ruling(self) -> Self:
        if [self.forfeit is not None, self.forfeit_session is not None, self.draw, self.void].count(True) != 1:
            raise ValueError("needs either forfeit, with a mark, or forfeit_session, or draw: true, or void: true")
        return self

    def wanted(self) -> Ruling:
        return Ruling(self.forfeit, bool(self.void), bool(self.overrule), self.forfeit_session)
