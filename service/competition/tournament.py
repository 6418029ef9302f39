"""A tournament: its terms, its entrants, its pairings, and the results of their games."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from service.game.game import Millis
from service.game.results import Result
from service.game.setup import Setup

MOST_ROUNDS = 20
DEFAULT_JOIN_SECONDS = 120


class System(StrEnum):
    SWISS = "swiss"
    ROUND_ROBIN = "round_robin"


class Stage(StrEnum):
    OPEN = "open"
    RUNNING = "running"
    FINISHED = "finished"


class Terms(NamedTuple):
    name: str
    system: System
    rounds: int | None
    """None for a round robin, whose entrants decide it."""
    games_per_pairing: int
    game: Setup


class Entrant(NamedTuple):
    session: str
    name: str | None
    withdrawn: bool = False


class Pairing(NamedTuple):
    round: int
    first: str
    second: str | None
    """None for a bye."""
    games: tuple[str, ...] = ()
    """The ids of those that have been created."""


Results = Mapping[str, Mapping[str, Result | None]]
"""For each finished game, each player's result; None in a game that is void."""


@dataclass(frozen=True, kw_only=True)
class Overview:
    """All of a tournament that a list needs."""

    id: str
    organiser: str
    invite: str
    terms: Terms
    auto_advance: bool
    stage: Stage = Stage.OPEN
    round: int = 0
    rounds: int = 0
    entrant_count: int = 0
    version: int = 0
    created_at: Millis = 0


@dataclass(frozen=True, kw_only=True)
class Tournament(Overview):
    entrants: tuple[Entrant, ...] = ()
    """In the order of their entry."""
    pairings: tuple[Pairing, ...] = ()
    results: Results = field(default_factory=dict)

    def entrant(self, session: str) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.session == session), None)

    @property
    def present_pairings(self) -> list[Pairing]:
        return [pairing for pairing in self.pairings if pairing.round == self.round]

    def is_decided(self, pairing: Pairing) -> bool:
        finished = sum(game_id in self.results for game_id in pairing.games)
        return pairing.second is None or finished == self.terms.games_per_pairing

    @property
    def is_round_over(self) -> bool:
        return all(map(self.is_decided, self.present_pairings))
