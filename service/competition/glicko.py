"""Glicko-2, as Mark Glickman's "Example of the Glicko-2 system" defines it. The Greek names are his."""

import math
from collections.abc import Sequence
from typing import NamedTuple

MOST_DEVIATION = 350.0
MOST_VOLATILITY = 0.1
"""With one game in each period, nothing else holds it down: it wanders up until the ratings run away."""

_SCALE = 173.7178
_TAU = 0.5
_TOLERANCE = 1e-6
_SUREST = 20.0
"""The log-odds beyond which a win would round to a certainty, which has no variance."""


class Rating(NamedTuple):
    value: float = 1500.0
    deviation: float = MOST_DEVIATION
    volatility: float = 0.06


def after_period(rating: Rating, games: Sequence[tuple[Rating, float]]) -> Rating:
    """Each game is the opponent's rating, and one's own score from 0 to 1."""
    phi, information, surprise = rating.deviation / _SCALE, 0.0, 0.0
    for opponent, score in games:
        weight = 1 / math.sqrt(1 + 3 * (opponent.deviation / _SCALE / math.pi) ** 2)
        odds = weight * (rating.value - opponent.value) / _SCALE
        expected = 1 / (1 + math.exp(-max(-_SUREST, min(odds, _SUREST))))
        information += weight**2 * expected * (1 - expected)
        surprise += weight * (score - expected)
    volatility = min(_volatility(rating.volatility, phi, 1 / information, surprise / information), MOST_VOLATILITY)
    phi = 1 / math.sqrt(1 / (phi**2 + volatility**2) + information)
    return Rating(rating.value + _SCALE * phi**2 * surprise, min(_SCALE * phi, MOST_DEVIATION), volatility)


def after_idle_periods(rating: Rating, periods: int) -> Rating:
    deviation = math.sqrt(rating.deviation**2 + periods * (_SCALE * rating.volatility) ** 2)
    return rating._replace(deviation=min(deviation, MOST_DEVIATION))


def shifted(rating: Rating, start: Rating, end: Rating) -> Rating:
    """Changed as `start` was changed into `end`. What adds up over games is the inverse of the variance."""
    if rating == start:
        return end
    precision = max(rating.deviation**-2 + end.deviation**-2 - start.deviation**-2, MOST_DEVIATION**-2)
    volatility = min(rating.volatility * end.volatility / start.volatility, MOST_VOLATILITY)
    return Rating(rating.value + end.value - start.value, precision**-0.5, volatility)


def _volatility(old: float, phi: float, variance: float, delta: float) -> float:
    """The root of `slope`, by the Illinois method."""
    start, spread = math.log(old**2), phi**2 + variance

    def slope(x: float) -> float:
        return (
            math.exp(x) * (delta**2 - spread - math.exp(x)) / (2 * (spread + math.exp(x)) ** 2) - (x - start) / _TAU**2
        )

    a, b = start, math.log(delta**2 - spread) if delta**2 > spread else start - _TAU
    while delta**2 <= spread and slope(b) < 0:
        b -= _TAU
    slope_a, slope_b = slope(a), slope(b)
    while abs(b - a) > _TOLERANCE:
        c = a + (a - b) * slope_a / (slope_b - slope_a)
        slope_c = slope(c)
        a, slope_a = (b, slope_b) if slope_c * slope_b <= 0 else (a, slope_a / 2)
        b, slope_b = c, slope_c
    return math.exp(a / 2)
