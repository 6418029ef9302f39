"""Playing games out, and what a run of them says."""

import math
import statistics
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle, islice
from typing import NamedTuple

from bench.engine.players import GOMOKU, Player
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position


class Played(NamedTuple):
    our_seat: int
    score: float
    """1 for a win, 0 for a loss, and an equal share for a draw."""
    cells: list[int]


def play_game(
    players: Sequence[Player], first_cells: Sequence[int], seed: int, grid: Grid = GOMOKU
) -> tuple[int | None, list[int]]:
    """The winner's seat or None, and all the moves."""
    cells = list(first_cells)
    position = Position.after(grid, len(players), cells)
    for player in set(players):
        player.new_game(grid, seed)
    while not position.is_over:
        cells.append(players[position.turn].move(position, cells))
        position = position.play(cells[-1])
    return position.winner, cells


def rounds(
    ours: Player, theirs: Player, openings: Iterable[Sequence[int]], grid: Grid = GOMOKU, seats: int = 2, seed: int = 0
) -> Iterator[list[Played]]:
    """Without end: each opening in turn, played once with `ours` in each seat and `theirs` in the rest."""
    for number, first_cells in enumerate(cycle(openings), start=seed):
        games = []
        for our_seat in range(seats):
            players = [ours if seat == our_seat else theirs for seat in range(seats)]
            winner, cells = play_game(players, first_cells, number * seats + our_seat, grid)
            games.append(Played(our_seat, 1 / seats if winner is None else float(winner == our_seat), cells))
        yield games


class Tally:
    """The games of one opening are not independent, so the error is reckoned over whole rounds."""

    def __init__(self, played: Iterable[list[Played]] = (), games: int | None = None, seats: int = 2) -> None:
        self.rounds = list(islice(played, games and math.ceil(games / seats)))

    @property
    def games(self) -> list[Played]:
        return [game for games in self.rounds for game in games]

    @property
    def score(self) -> float:
        return statistics.fmean(game.score for game in self.games)

    @property
    def variance(self) -> float:
        """Of the score."""
        means = [statistics.fmean(game.score for game in games) for games in self.rounds]
        return max(statistics.pvariance(means), 0.01) / len(means)

    def evidence(self, elo: float) -> float:
        """The log-likelihood ratio of being so much stronger, against being equal."""
        equal, stronger = 0.5, 1 / (1 + 10 ** (-elo / 400))
        return (stronger - equal) * (2 * self.score - equal - stronger) / (2 * self.variance)

    @property
    def interval(self) -> str:
        """The score, and the half-width of its 95% confidence interval."""
        return f"{self.score:.1%} ± {196 * math.sqrt(self.variance):.1f}"

    def __str__(self) -> str:
        scores = [game.score for game in self.games]
        won, lost = scores.count(1), scores.count(0)
        return f"{self.interval} of {len(scores)} games ({won} won, {len(scores) - won - lost} drawn, {lost} lost)"


def elo_of(score: float) -> float:
    return -400 * math.log10(1 / min(max(score, 0.01), 0.99) - 1)
