"""A game: its set-up, its players, its moves, and the little that is not a move. Everything else is derived."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from datetime import UTC, date, datetime
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from service.game.setup import Kind, Player, Setup
from service.game.words import in_words
from tictactoe.rules import swap2
from tictactoe.rules.grid import Grid
from tictactoe.rules.history import History, Move
from tictactoe.rules.position import Position
from tictactoe.rules.standing import WAITING, Ending, Standing, Status, standing_of

__all__ = ["Action", "Clocks", "Counted", "DrawOffer", "Game", "Millis", "Origin", "Proposal", "Summary"]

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
    to: int | None = None
    """For an undo or a redo: how many moves it leaves on the board."""


class DrawOffer(NamedTuple):
    by: int
    accepted: tuple[int, ...]
    """The seats that agree, those of the session that offered among them."""


class Clocks(NamedTuple):
    left_ms: tuple[int | None, ...]
    """For each seat, as of the start of the present turn; None for a bot. An undo can take it below 0."""
    started: tuple[int, ...] = ()
    """The seats that have made their first move, which is not charged."""


class Counted(NamedTuple):
    """What an ending did for one seat's session, so that overruling can take it back."""

    result: str | None = None
    """What its record gained."""
    start: tuple[float, float, float] | None = None
    """In a game that changes ratings: the value, deviation and volatility as it first ended."""
    change: float | None = None
    """What the value gained; None if the ending was not rated."""


class Origin(NamedTuple):
    """What the record of an imported game says, beside what every game has."""

    played_on: date | None = None
    event: str | None = None
    setup_moves: int = 0


@lru_cache(maxsize=1024)
def _of_players(creator: str, players: tuple[Player, ...]) -> dict[str, object]:
    seated = {player.session for player in players if player.session}
    return {
        "_seats": {each: [seat for seat, p in enumerate(players) if p.session == each] for each in seated},
        "marks": tuple([player.mark for player in players]),
        "sessions": frozenset([creator, *seated, *[player.challenged for player in players if player.challenged]]),
        "is_shared": len(seated) > 1,
        "is_bots_only": all(player.kind is Kind.BOT for player in players),
        "has_bot": any(player.kind is Kind.BOT for player in players),
        "all_joined": all(player.joined for player in players),
    }


@dataclass(frozen=True)
class Summary:
    """All of a game but its moves, which a list has no need of."""

    id: str
    creator: str
    setup: Setup
    players: tuple[Player, ...]
    _: KW_ONLY
    standing: Standing
    played: int
    undone: int
    resets: int = 0
    choices: swap2.Choices = ()
    """Those made in the opening."""
    ending: Ending | None = None
    proposal: Proposal | None = None
    draw_offer: DrawOffer | None = None
    offers_used: tuple[int, ...] = ()
    """A seat for each draw offer that it has withdrawn since its last move. A declined offer uses up all of them."""
    rematch_id: str | None = None
    deadline: Millis | None = None
    held_until: Millis | None = None
    """A move came in time, and bots are thinking over their reply: the deadline waits for them."""
    clocks: Clocks | None = None
    leavers: tuple[str, ...] = ()
    """The sessions that have taken the game off their lists."""
    seek: str | None = None
    """While a match waits for its second player: what was asked for."""
    rating_gap: int | None = None
    """Likewise: the most by which that player's rating may differ."""
    counts: bool = False
    """Whether its ending, when it comes, goes into its players' records."""
    counted: tuple[Counted, ...] = ()
    """For each seat, once a game that counts and has an organiser has ended."""
    given: int = 0
    """How many of the history's moves the game was created with."""
    origin: Origin | None = None
    turn_began_at: Millis | None = None
    """None if that was at its last change."""
    version: int = 0
    board_version: int = 0
    """The version in which the board last changed."""
    created_at: Millis = 0
    updated_at: Millis = 0

    # What follows from the players is asked for many times in each request, so it is worked out once.
    _seats: Mapping[str, list[int]] = field(init=False, compare=False, repr=False)
    marks: tuple[str, ...] = field(init=False, compare=False, repr=False)
    sessions: frozenset[str] = field(init=False, compare=False, repr=False)
    """Its creator, its players, and those who are challenged to play."""
    is_shared: bool = field(init=False, compare=False, repr=False)
    """Whether several sessions have taken seats."""
    is_bots_only: bool = field(init=False, compare=False, repr=False)
    has_bot: bool = field(init=False, compare=False, repr=False)
    all_joined: bool = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        vars(self).update(_of_players(self.creator, self.players))

    @property
    def status(self) -> Status:
        return self.standing.status

    @property
    def day(self) -> date:
        """On which its record says that it was played; or else on which it was created, in UTC."""
        return (self.origin and self.origin.played_on) or datetime.fromtimestamp(self.created_at / 1000, UTC).date()

    @property
    def setup_moves(self) -> int:
        """How many of the moves on the board stand for a position that was set up, in an order that is made up."""
        return min(self.origin.setup_moves, self.given, self.played) if self.origin else 0

    @property
    def to_act(self) -> int | None:
        """The seat that must act now. Clocks, bots and `needs_you` follow it."""
        if self.standing.turn is not None and (stage := self.opening_stage):
            return stage.seat
        return self.standing.turn

    @property
    def opening_stage(self) -> swap2.Stage | None:
        if self.setup.opening is None or self.status is Status.FINISHED:
            return None
        return swap2.stage_after(self.choices, self.played)

    @property
    def opening_moves(self) -> int:
        """How many of the moves on the board are the opening's stones."""
        return min(self.played, swap2.stone_count(self.choices)) if self.setup.opening else 0

    @property
    def is_swapped(self) -> bool:
        """Whether the players have exchanged their places in the opening."""
        return swap2.Choice.SWAP in self.choices

    @property
    def message(self) -> str:
        if self.status is Status.PLAYING and (stage := self.opening_stage):
            return f"{self.players[stage.seat].label} to {swap2.task_in_words(stage, self.marks)}"
        return in_words(self.standing, self.players)

    @property
    def members(self) -> frozenset[str]:
        """The sessions that have it on their lists."""
        return self.sessions.difference(self.leavers) if self.leavers else self.sessions

    @property
    def awaited_sessions(self) -> frozenset[str]:
        """The members whose move, consent or answer to a challenge another session is waiting for."""
        if len(self.sessions) < 2:
            return frozenset()
        awaited = [self.players[seat].session for seat in (self.proposal.waiting_for if self.proposal else ())]
        if (seat := self.to_act) is not None:
            awaited.append(self.players[seat].session)
        elif self.status is Status.WAITING:
            awaited += [player.challenged for player in self.players if not player.joined]
        return self.members.intersection(awaited)

    @property
    def has_organiser(self) -> bool:
        """Whether its creator has others play it, and keeps their results."""
        return self.setup.tournament_id is not None or not self.is_run_by(self.creator)

    def seats_of(self, session: str) -> list[int]:
        return [*self._seats.get(session, ())]

    def is_run_by(self, session: str) -> bool:
        """Whether the session has a seat, or created a game that has only bots."""
        return session in self._seats or (session == self.creator and self.is_bots_only)

    def seat_of_move(self, index: int) -> int:
        """The seat whose mark that move has. In an opening, another may have placed it."""
        return index % len(self.players)

    def player_of_move(self, index: int) -> Player:
        return self.players[self.seat_of_move(index)]

    def is_overdue(self, now: Millis) -> bool:
        return self.deadline is not None and max(self.deadline, self.held_until or 0) <= now


@lru_cache(maxsize=1024)
def _position_after(grid: Grid, player_count: int, moves: tuple[Move, ...]) -> Position:
    """Cached, since most steps of a change leave the board as the step before had it."""
    return Position.after(grid, player_count, [move.cell for move in moves])


@dataclass(frozen=True)
class Game(Summary):
    history: History = field(default_factory=History)
    played_at: tuple[Millis | None, ...] = ()
    """For each of the history's first moves; see `moment_of`."""

    position: Position = field(init=False, compare=False, repr=False)
    standing: Standing = field(init=False, compare=False, repr=False)
    played: int = field(init=False, compare=False, repr=False)
    undone: int = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        super().__post_init__()
        played = self.history.cursor
        position = self.position_after(played)
        standing = standing_of(position, self.ending) if self.ending or self.all_joined else WAITING
        vars(self).update(position=position, standing=standing, played=played, undone=len(self.history.moves) - played)

    def __hash__(self) -> int:
        return hash((self.id, self.version))

    def position_after(self, ply: int) -> Position:
        return _position_after(self.setup.grid, len(self.players), self.history.moves[:ply])

    def moment_of(self, index: int) -> Millis | None:
        """When a move was played. None for one that the game began with, or that an older release stored."""
        return self.played_at[index] if 0 <= index < len(self.played_at) else None

    def has_board_of(self, other: "Game") -> bool:
        return (self.history, self.resets, self.choices) == (other.history, other.resets, other.choices)
