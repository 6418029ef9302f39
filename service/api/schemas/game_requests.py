"""The bodies of requests that create or change a game."""

from typing import Annotated

from pydantic import Field, StrictBool, StrictInt, StrictStr

from service.api.schemas import fields
from service.api.schemas.board_requests import BoardRequest
from service.game.errors import InvalidRequest
from service.game.marks import MAX_PLAYERS, MIN_PLAYERS
from service.game.setup import MAX_MOVE_SECONDS, Kind, Setup, WantedPlayer
from service.game.strategy import checked_bot


class PlayerRequest(fields.RequestBody):
    kind: fields.AnyCaseKind | None = None
    """`human` is played by the creating session, `guest` by another that joins by invite. Default: `bot` if it has
    a difficulty, a level or a strategy, else `human`."""
    mark: fields.Mark | None = None
    """Any short text or emoji. Default: the first unused of X O A B C D E F."""
    name: fields.Name | None = None
    difficulty: fields.AnyCaseDifficulty | None = None
    """For a bot. Default `expert`."""
    level: fields.Level | None = None
    """For a bot, in place of a difficulty: from 1, a newcomer, to 10, the expert."""
    strategy: fields.Rules | None = None
    """For a bot, in place of a difficulty: rules by priority. The last must be one that always has a move."""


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
    move_seconds: Annotated[StrictInt, Field(ge=1, le=MAX_MOVE_SECONDS)] | None = None
    """A person who takes longer over a move forfeits. Not in a game with a bot."""

    def setup(self) -> Setup:
        allow_undo = self.allow_undo is not False
        return Setup(self.grid(), self.seed_or_random(), self.thinking_time(), allow_undo, self.move_seconds)

    def wanted_players(self) -> list[WantedPlayer]:
        if self.players is None:
            difficulty, _, level = checked_bot(self.difficulty, None, self.level)
            you, bot = WantedPlayer(Kind.HUMAN), WantedPlayer(Kind.BOT, difficulty=difficulty, level=level)
            return [bot, you] if self.mark is fields.Side.O else [you, bot]
        for field in ("mark", "difficulty", "level"):
            if getattr(self, field):
                raise InvalidRequest(f"With players, {field} belongs to each player: move it there.", field)
        return [WantedPlayer(p.kind, p.mark, p.name, p.difficulty, p.strategy, p.level) for p in self.players]


class ResignRequest(fields.RequestBody):
    mark: fields.Mark | None = None
    """Which of your seats resigns. Default: the one that moves soonest."""


class JoinRequest(fields.RequestBody):
    invite: StrictStr
    """The seat's `invite`, which the game's creator sees."""
    name: fields.Name | None = None
    """Your name, unless the creator gave the seat one."""
