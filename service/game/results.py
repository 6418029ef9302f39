"""What a finished game means for each session in it: in its record, and in a competition's standings."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum

from service.game.game import Summary
from service.game.setup import Player
from tictactoe.rules.standing import EndDetail, EndReason, Standing, Status


class Result(StrEnum):
    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"


class Opponents(StrEnum):
    PEOPLE = "people"
    BOTS = "bots"


POINTS = {Result.WON: 1.0, Result.DRAWN: 0.5, Result.LOST: 0.0}

Tally = dict[tuple[Opponents, Result], int]


def has_result(game: Summary) -> bool:
    return game.status is Status.FINISHED and game.standing.end_reason is not EndReason.VOID


def results_of(game: Summary) -> dict[str, Result | None]:
    """For each session in a finished game; None if it has no result."""
    counts = has_result(game)
    return {session: _result(game.standing, seat) if counts else None for session, seat in _sole_seats(game).items()}


def have_all_moved(game: Summary) -> bool:
    """In an opening, the second player's first move is a choice."""
    return bool(game.choices) if game.setup.opening else game.played >= len(game.players)


def to_record(game: Summary) -> dict[int, Result]:
    """What its ending adds to the record of each seat's session, if the game counts."""
    if not has_result(game) or game.standing.end_detail is EndDetail.NO_SHOW or not game.all_joined:
        return {}
    return {seat: _result(game.standing, seat) for seat in _sole_seats(game).values()}


@dataclass
class Entrant:
    session: str
    seat: Player
    """Its seat in the newest game."""
    results: Counter[Result] = field(default_factory=Counter)

    @property
    def points(self) -> float:
        return sum(POINTS[result] * count for result, count in self.results.items())


class Table:
    """Adds up the games of a competition, which are given oldest first."""

    def __init__(self) -> None:
        self.entrants: dict[str, Entrant] = {}
        self.unfinished = 0

    def add(self, games: Iterable[Summary]) -> None:
        for game in games:
            self.unfinished += game.status is not Status.FINISHED
            for session, seat in _sole_seats(game).items():
                entrant = self.entrants.setdefault(session, Entrant(session, game.players[seat]))
                entrant.seat = game.players[seat]
                if has_result(game):
                    entrant.results[_result(game.standing, seat)] += 1

    def best_first(self) -> list[Entrant]:
        """By points, then wins, then fewest losses, then the order of appearance."""
        return sorted(
            self.entrants.values(),
            key=lambda each: (-each.points, -each.results[Result.WON], each.results[Result.LOST]),
        )


def _result(standing: Standing, seat: int) -> Result:
    if standing.winner is not None:
        return Result.WON if seat == standing.winner else Result.LOST
    return Result.LOST if seat == standing.forfeited_by or seat in standing.absent else Result.DRAWN


def _sole_seats(game: Summary) -> dict[str, int]:
    """A session that plays against itself has no result."""
    sessions = [player.session or player.challenged for player in game.players]
    return {session: seat for seat, session in enumerate(sessions) if session and sessions.count(session) == 1}
