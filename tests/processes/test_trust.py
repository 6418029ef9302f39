"""Whose word the server takes, and whom it lets use the cookie."""

import socket
from http.cookies import SimpleCookie

import pytest

from harness.client import Client, answer, refused


def may_use_the_cookie(client, headers):
    game = client.create()
    response = client.ask(game, "resign", headers=headers)
    if not response.is_success:
        refused(response, 401, "session_required")
    assert ("set-cookie" in client.post("/v1/games", headers=headers).headers) == response.is_success
    return response.is_success


@pytest.mark.parametrize(
    ("headers", "allowed"),
    [
        ({"Origin": "http://games.test:8000", "Host": "games.test:8000"}, True),
        ({"Origin": "http://games.test", "Host": "Games.Test:80"}, True),
        ({"Origin": "https://games.test", "Host": "games.test"}, True),
        ({"Origin": "http://[::1]:8000", "Host": "[::1]:8000"}, True),
        ({"Origin": "http://games.test", "X-Forwarded-Host": "games.test, inner.test"}, True),
        ({"Origin": "https://games.test", "Sec-Fetch-Site": "same-origin"}, True),
        ({"Origin": "http://games.test:8001", "Host": "games.test:8000"}, False),
        ({"Origin": "http://games.test:8001", "Host": "games.test"}, False),
        ({"Origin": "http://games.test.example.org", "Host": "games.test"}, False),
        ({"Origin": "http://games.test", "Host": "games.test", "X-Forwarded-Proto": "https"}, False),
        ({"Origin": "http://inner.test", "Host": "inner.test", "X-Forwarded-Host": "games.test"}, False),
        ({"Origin": "null"}, False),
        ({"Origin": "null", "Sec-Fetch-Site": ""}, False),
    ],
    ids=str,
)
def test_without_sec_fetch_site_the_origin_must_be_the_host(plain_server, client_of, headers, allowed):
    assert may_use_the_cookie(client_of(plain_server), headers) == allowed


def test_only_a_trusted_proxy_names_the_host(serve, client_of, sqlite_url):
    you = client_of(serve(sqlite_url, FORWARDED_ALLOW_IPS="192.0.2.9"))
    assert not may_use_the_cookie(you, {"Origin": "http://games.test", "X-Forwarded-Host": "games.test"})


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="this machine has no IPv6")
def test_an_ipv4_proxy_is_trusted_by_a_server_that_listens_on_ipv6(serve, sqlite_url):
    server = serve(sqlite_url, host="::", FORWARDED_ALLOW_IPS="127.0.0.0/8, 192.0.2.9")
    forwarded = {"X-Forwarded-For": "::ffff:198.51.100.1, ::ffff:192.0.2.9", "X-Forwarded-Proto": "https"}
    with Client(server.url) as proxy:
        assert "; Secure" in proxy.post("/v1/games", headers=forwarded).headers["set-cookie"]
    assert [line["client"] for line in server.log_lines() if "client" in line][-2:] == ["127.0.0.1", "198.51.100.1"]


def test_the_cookie_has_the_server_s_own_name_and_path(serve, client_of, sqlite_url):
    server = serve(sqlite_url, TICTACTOE_COOKIE_NAME="other_session", TICTACTOE_ROOT_PATH="/spiele/übung")
    created = client_of(server).post("/v1/games")
    (cookie,) = SimpleCookie(created.headers["set-cookie"]).values()
    assert (cookie.key, cookie["path"]) == ("other_session", "/spiele/%C3%BCbung")
    assert created.headers["location"].startswith("/spiele/%C3%BCbung/v1/games/")

    def games_with(cookies):
        return len(answer(client_of(server).get("/v1/games", headers={"Cookie": cookies}))["games"])

    assert games_with(f"tictactoe_session={cookie.value}") == 0
    # A browser puts this server's cookie before that of one which is served at the root.
    assert games_with(f"other_session={cookie.value}; other_session=of-another-server") == 1


def test_the_engine_key_is_never_logged(serve, client_of, sqlite_url):
    server = serve(sqlite_url, TICTACTOE_ENGINE_KEY="open sesame\n", TICTACTOE_LOG_LEVEL="debug")
    you = client_of(server)
    refused(you.post("/v1/engine/move", headers={"X-Engine-Key": b"open sesam\xe9"}), 403, "engine_locked")
    assert you.post("/v1/engine/move", headers={"X-Engine-Key": "open sesame"}).is_success
    assert "sesam" not in server.log
