import pytest

from harness.client import answer, path, refused
from harness.databases import contents


def test_a_first_game_starts_a_session_and_sets_its_cookie(you):
    response = you.post("/v1/games")
    token = response.json()["token"]
    attributes = "HttpOnly; Max-Age=31536000; Path=/; SameSite=Lax"
    assert response.headers["set-cookie"] == f"tictactoe_session={token}; {attributes}"
    again = you.post("/v1/games")
    assert again.json()["token"] is None
    assert again.headers["set-cookie"] == response.headers["set-cookie"]


def test_the_cookie_is_secure_over_https(anyone):
    assert anyone.post("/v1/games", headers={"X-Forwarded-Proto": "https"}).headers["set-cookie"].endswith("; Secure")


def test_a_program_s_session_sets_no_cookie(you, new_client):
    program = new_client(answer(you.post("/v1/sessions"), 201)["token"])
    game = program.create()
    assert (game["token"], program.play(game, 4)["version"]) == (None, 2)
    assert not you.cookies
    assert not program.cookies


def test_the_header_wins_over_the_cookie(you, stranger):
    game = you.create()
    refused(you.ask(game, "resign", headers=stranger.headers), 403, "not_a_player")


@pytest.mark.parametrize("part", ["", "replay", "board.svg", "analysis", "review", "events"])
def test_an_unknown_token_is_refused_even_for_reading(you, new_client, part):
    response = new_client("unknown").get(path(you.create(), part))
    refused(response, 401, "invalid_token")
    assert response.headers["www-authenticate"] == "Bearer"


def test_an_unknown_cookie_is_no_session(you, friend):
    stale = {"Cookie": "tictactoe_session=stale"}
    refused(friend.ask(you.create(), "resign", headers=stale), 401, "session_required")
    assert friend.post("/v1/games", headers=stale).json()["token"] not in (None, "stale")


def test_anyone_may_read_a_game_and_sees_nothing_as_theirs(you, friend):
    game = friend.read(you.play(you.create(), 4))
    assert (len(game["moves"]), game["can_undo"], game["players"][0]["yours"]) == (2, False, False)


@pytest.mark.parametrize("site", ["cross-site", "same-site"])
def test_a_page_from_elsewhere_neither_uses_nor_sets_the_cookie(you, site):
    game, elsewhere = you.create(), {"Sec-Fetch-Site": site}
    refused(you.ask(game, "resign", headers=elsewhere), 401, "session_required")
    assert "set-cookie" not in you.post("/v1/games", headers=elsewhere).headers
    assert you.ask(game, "resign", headers=elsewhere | {"Authorization": f"Bearer {game['token']}"}).is_success


def test_cors_lets_any_origin_in_without_credentials(anyone):
    origin = {"Origin": "https://example.org"}
    wanted = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "authorization, if-match"}
    preflight = anyone.options("/v1/games", headers=origin | wanted)
    assert (preflight.status_code, preflight.headers["access-control-allow-origin"]) == (200, "*")
    for response in (anyone.post("/v1/games", headers=origin), anyone.get("/nothing", headers=origin)):
        assert response.headers["access-control-allow-origin"] == "*"
        assert {"ETag", "Location", "Retry-After"} <= set(response.headers["access-control-expose-headers"].split(", "))
        assert "access-control-allow-credentials" not in response.headers


def test_the_database_holds_no_token(you, server):
    game = you.create()
    stored = str(contents(server.database_url))
    assert game["id"] in stored
    assert game["token"] not in stored


def test_a_token_without_its_scheme_is_refused_and_a_proxy_s_login_is_ignored(anyone):
    game = anyone.create()
    problem = refused(anyone.post("/v1/games", headers={"Authorization": game["token"]}), 401, "invalid_token")
    assert "Bearer" in problem["detail"]
    assert anyone.ask(game, "resign", headers={"Authorization": "Basic YTpi"}).is_success
