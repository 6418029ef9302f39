"""A game: its set-up, its players, its moves, and the little that is not a move. Everything else is derived."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from service.game.grid import Grid
from service.game.history import History, Move
from service.game.position import Position
from service.game.setup import Kind, Player, Setup
from service.game.standing import WAITING, Forfeit, Standing, Status, standing_of

Millis = int
"""A moment, in milliseconds since 1970 UTC."""


class Action(StrEnum):
    UNDO = "undo"
    REDO = "redo"
    REMATCH = "rematch"


class Proposal(NamedTuple):
    id: str
    action: Action
    by: int
    waiting_for: tuple[int, ...]


@lru_cache(maxsize=1024)
def _position_after(grid: Grid, player_count: int, moves: tuple[Move, ...]) -> Position:
    """Cached, since most steps of a change leave the board as the step before had it."""
    return Position.after(grid, player_count, [move.cell for move in moves])


@dataclass(frozen=True, slots=True)
class Game:
    id: str
    creator: str
    setup: Setup
    players: tuple[Player, ...]
    history: History = field(default_factory=History)
    resets: int = 0
    forfeit: Forfeit | None = None
    proposal: Proposal | None = None
    rematch_id: str | None = None
    deadline: Millis | None = None
    version: int = 0
    created_at: Millis = 0
    updated_at: Millis = 0

    position: Position = field(init=False, compare=False, repr=False)
    standing: Standing = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        position = self.position_after(self.history.cursor)
        started = all(player.joined for player in self.players)
        object.__setattr__(self, "position", position)
        object.__setattr__(self, "standing", standing_of(position, self.forfeit) if started else WAITING)

    def position_after(self, ply: int) -> Position:
        return _position_after(self.setup.grid, len(self.players), self.history.moves[:ply])

    @property
    def status(self) -> Status:
        return self.standing.status

    @property
    def marks(self) -> tuple[str, ...]:
        return tuple(player.mark for player in self.players)

    @property
    def seated_sessions(self) -> set[str]:
        return {player.session for player in self.players if player.session is not None}

    @property
    def members(self) -> set[str]:
        return {self.creator, *self.seated_sessions}

    @property
    def is_shared(self) -> bool:
        return len(self.seated_sessions) > 1

    @property
    def is_bots_only(self) -> bool:
        return all(player.kind is Kind.BOT for player in self.players)

    def has_member(self, session: str) -> bool:
        return session == self.creator or bool(self.seats_of(session))

    def seats_of(self, session: str) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.session == session]

    def is_run_by(self, session: str) -> bool:
        """Whether the session has a seat, or created a game that has only bots."""
        return bool(self.seats_of(session)) or (session == self.creator and self.is_bots_only)

    def player_of_move(self, index: int) -> Player:
        return self.players[index % len(self.players)]

    def has_board_of(self, other: "Game") -> bool:
        return (self.history, self.resets) == (other.history, other.resets)

    def is_overdue(self, now: Millis) -> bool:
        return self.deadline is not None and self.deadline <= now
