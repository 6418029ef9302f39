"""Nobody is refused for what others at their address send, short of ten times the limit."""

from collections import Counter

import pytest

from harness.client import answer, refused
from service.api.middleware.rate_limit import Limiter
from service.engine.scheduling.shares import Requester
from service.play.allowance import Rate
from service.settings import Settings

DEFAULT = Settings().request_limit


def statuses(client, count, **options):
    return [client.get("/v1/games", **options).status_code for _ in range(count)]


def at(address):
    """Loopback is a trusted proxy by default."""
    return {"X-Forwarded-For": address}


def test_a_refusal_says_when_to_come_back_and_spares_health_checks(serve, client_of, sqlite_url):
    you = client_of(serve(sqlite_url, TICTACTOE_RATE_LIMIT="3/hour"))
    assert statuses(you, 3) == [200] * 3
    response = you.post("/v1/games", headers={"Origin": "https://example.org"})
    refused(response, 429, "rate_limited")
    assert 1100 < int(response.headers["retry-after"]) <= 1200
    assert response.headers["access-control-allow-origin"] == "*"
    spared = ("/healthz", "/readyz", "/metrics", "/static/favicon.svg")
    assert 429 not in [you.get(address).status_code for address in spared]
    assert statuses(you, 1, headers=at("192.0.2.1")) == [200]


def test_a_session_has_one_allowance_of_its_own_and_false_tokens_have_none(serve, client_of, database_url):
    first, second = (serve(database_url, TICTACTOE_RATE_LIMIT="5/hour") for _ in range(2))
    hog, player = (client_of(first, answer(client_of(second).post("/v1/sessions"), 201)["token"]) for _ in range(2))
    link = answer(hog.post("/v1/me/links"), 201)["link"]
    phone = client_of(first, answer(client_of(second).post("/v1/sessions", json={"link": link}), 201)["token"])
    assert statuses(hog, 3) + statuses(phone, 2) == [200] * 4 + [429]
    assert [statuses(client_of(first, f"false-{each}"), 1)[0] for each in range(6)] == [401] * 5 + [429]
    assert len(player.play(player.create(), 4)["moves"]) == 2


def test_an_ipv6_network_is_one_address(serve, client_of, sqlite_url):
    you = client_of(serve(sqlite_url, TICTACTOE_RATE_LIMIT="1/hour"))
    addresses = ("2001:db8::1", "2001:db8::ffff:2", "2001:db8:0:1::1")
    assert [statuses(you, 1, headers=at(each))[0] for each in addresses] == [200, 429, 200]


def test_only_a_trusted_proxy_names_the_client(serve, client_of, sqlite_url):
    you = client_of(serve(sqlite_url, TICTACTOE_RATE_LIMIT="1/hour", FORWARDED_ALLOW_IPS="192.0.2.9"))
    assert [statuses(you, 1, headers=at(f"192.0.2.{last}"))[0] for last in (1, 2)] == [200, 429]


def test_an_allowance_refills_steadily():
    limiter, you = Limiter(DEFAULT), Requester("here", "you")
    assert [limiter.seconds_to_wait(you, 0) for _ in range(6001)] == [0] * 6000 + [pytest.approx(0.01)]
    assert [limiter.seconds_to_wait(you, 1.001) for _ in range(200)].count(0) == 100


@pytest.mark.parametrize(("others", "each_a_second"), [(9, 30), (12, 10), (60, 3), (300, 1)])
def test_at_ten_times_the_limit_the_heaviest_go_first(others, each_a_second):
    limiter, served, player_s_waits = Limiter(Rate(600, 60)), Counter(), []
    for second in range(600):
        for tick in range(each_a_second):
            for other in range(others):
                now = second + (tick + other / others) / each_a_second
                served[second // 300] += not limiter.seconds_to_wait(Requester("school", other + 1), now)
        if second % 5 == 0:
            player_s_waits.append(limiter.seconds_to_wait(Requester("school", "player"), now))
    assert set(player_s_waits) == {0}
    assert served[1] / 300 == pytest.approx(min(others * 10, 100), rel=0.03)


@pytest.mark.parametrize(
    ("text", "rate"),
    [("50/second", (50, 1)), ("100 per 5 minutes", (100, 300)), (" 7 / Hour ", (7, 3600)), ("OFF", None)],
)
def test_a_limit_may_be_written_in_several_ways(text, rate):
    assert Settings(rate_limit=text).request_limit == rate
