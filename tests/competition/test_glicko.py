import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from service.competition.glicko import Rating, after_idle_periods, after_period


def test_glickman_s_worked_example():
    games = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
    value, deviation, volatility = after_period(Rating(1500, 200), games)
    # He rounds each step to four places, which gives him 1464.06.
    assert (value, deviation) == pytest.approx((1464.06, 151.52), abs=0.01)
    assert volatility == pytest.approx(0.05999, abs=0.00001)


ratings = st.builds(Rating, st.floats(0, 3500), st.floats(30, 350), st.floats(0.03, 0.1))


@given(ratings, ratings, st.integers(0, 5000))
def test_a_better_result_never_gives_a_worse_rating_and_no_deviation_passes_350(own, other, weeks):
    lost, drawn, won = (after_period(own, [(other, score)]) for score in (0, 0.5, 1))
    assert lost.value < drawn.value < won.value
    assert lost.value < own.value < won.value
    assert all(each.deviation <= 350 for each in (lost, drawn, won, after_idle_periods(own, weeks)))


@pytest.mark.parametrize("games", [5000, pytest.param(1_000_000, marks=pytest.mark.slow)])
def test_two_equals_stay_near_1500_however_long_they_play(games):
    chance, one = random.Random(1), Rating(1500, 90, 0.1)
    other = one
    for _ in range(games):
        score = chance.randrange(2)
        one, other = after_period(one, [(other, score)]), after_period(other, [(one, 1 - score)])
        assert one.volatility <= 0.1
        assert abs(one.value - 1500) < 400


def test_a_rating_that_has_run_away_can_still_be_played_against():
    assert after_period(Rating(), [(Rating(-208_604, 60), 0)]).value < 1500
