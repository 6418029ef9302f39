"""Matches by the move, within a gap of rating, and the list of those who wait."""

from datetime import UTC, datetime, timedelta
from uuid import uuid4

import pytest

from harness.client import answer, refused
from harness.databases import query
from tictactoe.rules.variants import VARIANTS

DAY = 86_400


@pytest.fixture
def pool():
    return uuid4().hex


@pytest.fixture
def match(pool):
    return lambda client, status, **terms: answer(client.post("/v1/matches", json={"pool": pool, **terms}), status)


@pytest.fixture
def waiting(you, pool):
    return lambda: answer(you.get("/v1/matches", params={"pool": pool}))["waiting"]


@pytest.fixture
def rated_at(somebody, server, pool):
    def session_at(value):
        client = somebody()
        row = f"'{client.me()['id']}', 'freestyle 3 3 3 {pool}', {value}, 80, 0.06, 0, 9"
        columns = "session_id, category, value, deviation, volatility, low_estimate, games"
        query(server.database_url, f"INSERT INTO ratings ({columns}) VALUES ({row})")
        return client

    return session_at


@pytest.mark.parametrize(("move_seconds", "wait"), [(DAY, DAY), (10, 60)])
def test_a_match_by_the_move_waits_that_long_or_a_minute(ada, bo, match, move_seconds, wait):
    game = match(ada, 201, move_seconds=move_seconds)
    left = datetime.fromisoformat(game["deadline"]) - datetime.now(UTC)
    assert timedelta(seconds=wait - 30) < left <= timedelta(seconds=wait)
    match(bo, 201), match(bo, 201, move_seconds=move_seconds + 1)
    started = match(bo, 200, move_seconds=move_seconds)
    assert (started["id"], started["clock"], started["move_seconds"]) == (game["id"], None, move_seconds)


def test_a_match_takes_one_time_limit(anyone):
    refused(anyone.post("/v1/matches", json={"move_seconds": 9, "clock": {"seconds": 9}}), 422, "invalid_request")


@pytest.mark.parametrize("rated", [True, False])
def test_each_player_s_rating_gap_holds(rated_at, match, rated):
    choosy = match(rated_at(1500), 201, rated=rated, rating_gap=50)
    far = match(rated_at(1551), 201, rated=rated)
    match(rated_at(1700), 201, rated=rated, rating_gap=148)
    assert match(rated_at(1450), 200, rated=rated)["id"] == choosy["id"]
    assert match(rated_at(1300), 200, rated=rated, rating_gap=251)["id"] == far["id"]


def test_those_who_need_not_ask_again_or_allow_the_gap_meet_at_once(rated_at, match):
    for terms in ({"move_seconds": DAY}, {"rating_gap": 900}):
        game = match(rated_at(1000), 201, rated=True, **terms)
        assert match(rated_at(1900), 200, rated=True, **terms)["id"] == game["id"]


def test_the_list_counts_who_waits_for_what_in_one_pool_and_names_nobody(you, rated_at, match, waiting, pool, run_out):
    for value in (1000, 2000):
        match(rated_at(value), 201, rated=True)
    run_out(match(rated_at(1500), 201, size=4))
    board = {"rows": 3, "columns": 3, "win_length": 3, "variant": "freestyle", "opening": None}
    limits = {"clock": {"seconds": 300, "increment": 3}, "move_seconds": None}
    assert waiting() == [{"terms": board | limits | {"rated": True, "pool": pool}, "count": 2}]
    assert pool not in you.get("/v1/matches").text


def test_listed_terms_can_be_posted_as_they_are(ada, bo, match, waiting):
    wanted = [{"variant": name} for name in VARIANTS] + [{"size": 15, "opening": "swap2", "move_seconds": DAY}]
    games = {match(ada, 201, **terms)["id"] for terms in wanted}
    assert {answer(bo.post("/v1/matches", json=each["terms"]))["id"] for each in waiting()} == games
    assert waiting() == []
