"""What is settled when a game is created: the board, the players and the options."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from tictactoe.errors import InvalidRequest
from tictactoe.rules.grid import Grid
from tictactoe.rules.marks import checked_marks, checked_name
from tictactoe.rules.strategy import DEFAULT_THINK_MS, Bot, Difficulty, Level, Rule, Strategy, checked_bot
from tictactoe.rules.swap2 import Opening
from tictactoe.rules.variants import VARIANTS

MAX_MOVE_SECONDS = 30 * 24 * 60 * 60
MAX_CLOCK_SECONDS = 24 * 60 * 60
MAX_INCREMENT_SECONDS = 60 * 60


class Kind(StrEnum):
    HUMAN = "human"
    GUEST = "guest"
    BOT = "bot"


class SeatRating(NamedTuple):
    """As the game started."""

    value: int
    provisional: bool
    change: int | None = None


class Player(NamedTuple):
    mark: str
    kind: Kind
    name: str | None = None
    difficulty: Difficulty | None = None
    strategy: Strategy | None = None
    session: str | None = None
    """The session that plays this seat; None for a bot, and for a guest who has not joined."""
    invite: str | None = None
    """Kept after use, so that a second use can be told from a wrong code."""
    level: Level | None = None
    challenged: str | None = None
    """The one session that may take this seat, until it does."""
    has_own_name: bool = False
    """Whether the name came from its player, and not from the game's creator."""
    rating: SeatRating | None = None
    name_follows: bool = False
    """Whether that name is the session's, and changes with it."""

    @property
    def bot(self) -> Bot | None:
        return self.level or self.strategy

    @property
    def joined(self) -> bool:
        return self.session is not None or self.kind is Kind.BOT

    @property
    def label(self) -> str:
        return self.name or self.mark


class WantedPlayer(NamedTuple):
    """A player as the creator asked for it, before defaults and checks."""

    kind: Kind | None = None
    mark: str | None = None
    name: str | None = None
    difficulty: Difficulty | None = None
    strategy: Sequence[Rule] | None = None
    level: Level | None = None
    challenged: str | None = None


class Clock(NamedTuple):
    seconds: int
    increment: int = 0


DEFAULT_CLOCK = Clock(300, 3)
"""For a game whose players the server pairs."""


@dataclass(frozen=True, slots=True)
class Setup:
    grid: Grid
    seed: int
    think_ms: int = DEFAULT_THINK_MS
    allow_undo: bool = True
    move_seconds: int | None = None
    clock: Clock | None = None
    join_seconds: int | None = None
    allow_hints: bool = True
    tag: str | None = None
    is_match: bool = False
    rated: bool = False
    pool: str | None = None
    tournament_id: str | None = None
    opening: Opening | None = None


def exchanged(players: Sequence[Player]) -> tuple[Player, ...]:
    """Two players in each other's places. The marks stay."""
    first, second = players
    return second._replace(mark=first.mark), first._replace(mark=second.mark)


def checked_players(wanted: Sequence[WantedPlayer], setup: Setup) -> tuple[Player, ...]:
    marks = checked_marks([player.mark for player in wanted], "players", ".mark")
    VARIANTS[setup.grid.variant].require_players(len(marks), "players")
    if setup.opening and len(marks) != 2:
        raise InvalidRequest(f"Swap2 is for two players, and this game has {len(marks)}.", "opening")
    players = tuple(_checked_player(player, marks[seat], f"players[{seat}]") for seat, player in enumerate(wanted))
    if setup.move_seconds is not None and any(player.kind is Kind.BOT for player in players):
        raise InvalidRequest(
            "A game with a bot has no move_seconds: give it a clock instead, or list only human and guest players.",
            "move_seconds",
        )
    require_one_limit(setup.clock, setup.move_seconds)
    return players


def require_one_limit(clock: Clock | None, move_seconds: int | None) -> None:
    if clock and move_seconds:
        raise InvalidRequest("Give clock or move_seconds, but not both.", "clock")


def require_ratable(setup: Setup, players: Sequence[Player], has_moves: bool) -> None:
    kinds = sorted(player.kind for player in players)
    if kinds not in ([Kind.GUEST, Kind.GUEST], [Kind.GUEST, Kind.HUMAN]):
        raise InvalidRequest("A rated game is between two sessions: list a human and a guest, or two guests.", "rated")
    if has_moves:
        raise InvalidRequest("A rated game starts from an empty board: leave moves out.", "moves")
    if not (setup.clock or setup.move_seconds):
        raise InvalidRequest("A rated game needs a time limit: give it a clock or move_seconds.", "rated")


def _checked_player(wanted: WantedPlayer, mark: str, field: str) -> Player:
    name = checked_name(wanted.name, f"{field}.name")
    has_level = (wanted.difficulty, wanted.strategy, wanted.level) != (None, None, None)
    kind = wanted.kind or (Kind.BOT if has_level else Kind.HUMAN if wanted.challenged is None else Kind.GUEST)
    if wanted.challenged is not None and kind is not Kind.GUEST:
        raise InvalidRequest(f"Only a guest has a session_id, and this player is a {kind}.", f"{field}.session_id")
    if kind is Kind.BOT:
        difficulty, strategy, level = checked_bot(wanted.difficulty, wanted.strategy, wanted.level, f"{field}.")
        return Player(mark, kind, name, difficulty, strategy, level=level)
    if has_level:
        raise InvalidRequest(f"Only a bot has a difficulty, a strategy or a level, and this player is a {kind}.", field)
    return Player(mark, kind, name, challenged=wanted.challenged)
