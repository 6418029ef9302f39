"""A tournament: its terms, its entrants, and its rounds with their pairings and results."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from service.game.game import Millis, Summary
from service.game.results import POINTS, Result, has_result, results_of
from service.game.setup import Setup
from tictactoe.rules.standing import EndDetail
from tictactoe.rules.strategy import Level

MOST_ROUNDS = 20
DEFAULT_JOIN_SECONDS = 120

Openings = tuple[tuple[int, ...], ...]
"""The cells with which games begin, for each round in turn."""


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
    plain_tie_breaks: bool = False
    """Whether a Swiss has a round robin's, as those have that finished in a database of format 0003."""


class Entrant(NamedTuple):
    session: str
    """A made-up id for a built-in bot."""
    name: str | None
    withdrawn: bool = False
    struck: bool = False
    """Whether it left a round robin so early that its games count for nobody."""
    entered_after: int = 0
    """The round that had begun when it last entered."""
    level: Level | None = None
    has_own_name: bool = False
    """Whether the name came from the session."""


class Pairing(NamedTuple):
    first: str
    second: str | None
    """None for a bye."""
    games: tuple[str, ...] = ()
    """The ids of those that have been created."""


class Part(StrEnum):
    """What somebody did in a game."""

    PLAYED = "played"
    UNPLAYED = "unplayed"
    ABSENT = "absent"
    """It lost by not joining."""


class Outcome(NamedTuple):
    result: Result | None
    """None in a game that is void."""
    part: Part = Part.PLAYED


def outcomes_of(game: Summary) -> dict[str, Outcome]:
    standing = game.standing
    by_default = standing.end_detail is EndDetail.NO_SHOW or (standing.winner is not None and not game.all_joined)
    part = Part.PLAYED if has_result(game) and not by_default else Part.UNPLAYED
    absent = [game.players[seat].challenged for seat in standing.absent]
    return {each: Outcome(result, Part.ABSENT if each in absent else part) for each, result in results_of(game).items()}


class Sitting(NamedTuple):
    """One entrant's round, so far."""

    opponent: str | None
    """None for a bye."""
    opens: bool
    results: tuple[Result, ...]
    score: float
    """Without the points for a bye."""
    parts: tuple[Part, ...]
    is_forfeit: bool


@dataclass(frozen=True, eq=False)
class Round:
    """A change makes a new one only of the round that it touches, so what follows from the others is kept."""

    pairings: tuple[Pairing, ...]
    outcomes: Mapping[str, Mapping[str, Outcome]] = field(default_factory=dict)
    """For each finished game, each player's."""

    @cached_property
    def game_ids(self) -> frozenset[str]:
        return frozenset(game_id for pairing in self.pairings for game_id in pairing.games)

    @cached_property
    def sittings(self) -> dict[str, Sitting]:
        return {
            own: self._sitting(pairing, own, other)
            for pairing in self.pairings
            for own, other in ((pairing.first, pairing.second), (pairing.second, pairing.first))
            if own
        }

    def _sitting(self, pairing: Pairing, own: str, other: str | None) -> Sitting:
        outcomes = [outcome for game_id in pairing.games if (outcome := self.outcomes.get(game_id, {}).get(own))]
        results, parts = tuple(each.result for each in outcomes if each.result), tuple(each.part for each in outcomes)
        score, is_forfeit = sum(map(POINTS.__getitem__, results)), bool(parts) and Part.PLAYED not in parts
        return Sitting(other, own == pairing.first, results, score, parts, is_forfeit)


@dataclass(frozen=True, kw_only=True, eq=False)
class Overview:
    """All of a tournament that a list needs."""

    id: str
    organiser: str
    invite: str
    terms: Terms
    auto_advance: bool
    starts_at: Millis | None = None
    stage: Stage = Stage.OPEN
    round: int = 0
    rounds: int = 0
    entrant_count: int = 0
    version: int = 0
    created_at: Millis = 0


@dataclass(frozen=True, kw_only=True, eq=False)
class Tournament(Overview):
    revision: int = 0
    """Counts its changes, where the version counts its results too."""
    updated_at: Millis = 0
    entrants: tuple[Entrant, ...] = ()
    """In the order of their entry."""
    openings: Openings = ()
    schedule: tuple[Round, ...] = ()
    """The rounds that have begun."""

    def entrant(self, session: str | None) -> Entrant | None:
        return self._entrants.get(session)

    @cached_property
    def _entrants(self) -> dict[str | None, Entrant]:
        return {entrant.session: entrant for entrant in self.entrants}

    @property
    def present(self) -> Round:
        return self.schedule[-1] if self.schedule else Round(())

    @cached_property
    def undecided(self) -> list[Pairing]:
        """The pairings of the present round that have a game to come, or under way."""
        outcomes, each = self.present.outcomes, self.terms.games_per_pairing
        return [
            pairing
            for pairing in self.present.pairings
            if pairing.second and (len(pairing.games) < each or any(game not in outcomes for game in pairing.games))
        ]

    def sittings_of(self, session: str) -> list[Sitting | None]:
        """For each round; None where it was out."""
        return [each.sittings.get(session) for each in self.schedule]

    def is_paused(self, entrant: Entrant) -> bool:
        """Whether it has missed a whole pairing of a Swiss, and has not entered again."""
        if self.terms.system is System.SWISS and not entrant.withdrawn:
            for each in reversed(self.schedule[entrant.entered_after :]):
                if sitting := each.sittings.get(entrant.session):
                    return sitting.parts.count(Part.ABSENT) == self.terms.games_per_pairing
        return False

    @property
    def to_be_paired(self) -> list[Entrant]:
        """Whoever leaves a round robin late is still paired, and forfeits."""
        if self.terms.system is System.ROUND_ROBIN:
            return [entrant for entrant in self.entrants if not entrant.struck]
        return [entrant for entrant in self.entrants if not (entrant.withdrawn or self.is_paused(entrant))]
