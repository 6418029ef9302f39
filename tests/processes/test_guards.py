"""The limits that keep one client from spoiling the service for the others."""

from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from harness.client import eventually, path, refused

LONG_SEARCH = {"size": 19, "moves": [180, 181, 160], "think_ms": 5000}


def test_streams_beyond_the_cap_are_busy_until_one_closes(serve, client_of, sqlite_url):
    you = client_of(serve(sqlite_url, TICTACTOE_MAX_STREAMS=2))
    game = you.create()

    def can_watch():
        with you.stream("GET", path(game, "events")) as response:
            return response.is_success

    with you.watch(game):
        with you.watch(game):
            response = you.get(path(game, "events"))
            refused(response, 503, "busy")
            assert response.headers["retry-after"] == "1"
        eventually(can_watch)


def test_a_swamped_engine_is_busy_and_still_plays_for_others(serve, client_of, sqlite_url):
    server = serve(sqlite_url, wait_for="/readyz", TICTACTOE_ENGINE_THREADS=1)
    you, hog = client_of(server), client_of(server)
    with ThreadPoolExecutor(8) as threads:
        searches = [threads.submit(hog.post, "/v1/engine/analysis", json=LONG_SEARCH) for _ in range(8)]
        turned_away = eventually(lambda: [search.result() for search in searches if search.done()])
        refused(turned_away[0], 503, "busy")
        assert len(you.play(you.create(), 4)["moves"]) == 2
        assert len(you.play(you.create(size=19, difficulty="hard"), 4)["moves"]) == 2
        assert not all(search.done() for search in searches)

        # The hog's queue is full, but you have a session of your own, and the search that makes room still answers.
        assert you.post("/v1/engine/move", json=LONG_SEARCH | {"think_ms": 10}).is_success
        cut_short = eventually(lambda: [s.result() for s in searches if s.done() and s.result().is_success])[0]
        assert cut_short.json()["best"] is not None
        server.kill()


def test_a_search_is_given_up_when_its_caller_hangs_up(serve, client_of, sqlite_url):
    server = serve(sqlite_url, wait_for="/readyz", TICTACTOE_ENGINE_THREADS=1)
    you = client_of(server)
    for _ in range(5):
        with pytest.raises(httpx.ReadTimeout):
            you.post("/v1/engine/analysis", json=LONG_SEARCH, timeout=0.2)
    eventually(lambda: [line.get("status") for line in server.log_lines()].count(499) == 5)
    assert you.post("/v1/engine/move", json=LONG_SEARCH | {"think_ms": 10}).is_success


@pytest.mark.parametrize("trusted", ["127.0.0.1", "192.0.2.9", "*"])
def test_metrics_are_for_this_machine_and_for_the_operator_s_key(serve, client_of, sqlite_url, trusted):
    key = "the key of the operator"
    server = serve(sqlite_url, TICTACTOE_OPERATOR_KEY=key, FORWARDED_ALLOW_IPS=trusted)
    assert client_of(server).get("/metrics").is_success
    for relayed in (
        {"X-Forwarded-For": "192.0.2.1"},
        {"X-Forwarded-For": "127.0.0.1"},
        {"Origin": "https://a.example"},
    ):
        for token in (None, key[:-1]):
            refused(client_of(server, token).get("/metrics", headers=relayed), 401, "invalid_token")
        assert "# TYPE" in client_of(server, key).get("/metrics", headers=relayed).text
