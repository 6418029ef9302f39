"""A session's rating in one kind of game. Each game is a rating period, and each whole week without one an idle one."""

from typing import NamedTuple, Self

from service.competition import glicko
from service.competition.glicko import Rating
from service.game.game import Millis
from tictactoe.rules.grid import Grid

WEEK_MS = 7 * 24 * 60 * 60 * 1000
PROVISIONAL_DEVIATION = 110


class Category(NamedTuple):
    grid: Grid
    pool: str | None


class PlayerRating(NamedTuple):
    session: str
    category: Category
    rating: Rating = Rating()
    games: int = 0
    idle_at: Millis | None = None
    """When its next idle period ends. None if that would change nothing."""
    version: int = 0
    """As it was read; 0 if it has never been stored."""

    @property
    def is_provisional(self) -> bool:
        return self.rating.deviation > PROVISIONAL_DEVIATION

    @property
    def lower_bound(self) -> float:
        return self.rating.value - 2 * self.rating.deviation

    @property
    def rank_key(self) -> tuple[bool, float, str]:
        """The highest leads a leaderboard, which a few lucky or easy games must not."""
        return not self.is_provisional, self.lower_bound, self.session

    def as_of(self, now: Millis) -> Self:
        if self.idle_at is None or now < self.idle_at:
            return self
        weeks = (now - self.idle_at) // WEEK_MS + 1
        rating = glicko.after_idle_periods(self.rating, weeks)
        idle_at = self.idle_at + weeks * WEEK_MS if rating.deviation < glicko.MOST_DEVIATION else None
        return self._replace(rating=rating, idle_at=idle_at)

    def with_game(self, start: Rating, end: Rating, now: Millis) -> Self:
        """`start` is the rating that the game was rated from, which later games may have changed."""
        return self._replace(
            rating=glicko.shifted(self.rating, start, end), games=self.games + 1, idle_at=now + WEEK_MS
        )

    def without_game(self, start: Rating, end: Rating) -> Self:
        rating = glicko.shifted(self.rating, end, start) if self.games > 1 else Rating()
        return self._replace(rating=rating, games=self.games - 1)
