"""A closed server, a back end that acts for its users, and the ways back into a session."""

import json

import pytest

from harness.client import answer, at_once, keyed, path, refused
from harness.server import LAZY_COMMAND, Server, failure_of, run

KEY, CODE = "the key of the operator", "open sesame"
CLOSED = {"TICTACTOE_ACCESS": "members", "TICTACTOE_JOIN_CODE": CODE, "TICTACTOE_OPERATOR_KEY": KEY}


@pytest.fixture(scope="module")
def server(new_database):
    with Server(new_database(), command=LAZY_COMMAND, wait_for="/healthz", forked=True, **CLOSED) as server:
        yield server
        assert [text for text in ("Traceback", KEY, CODE, "@chat") if text in server.log] == []


@pytest.fixture
def inner_routes(api_routes):
    return [(method, route) for method, route in api_routes if route != "/v1/sessions"]


@pytest.fixture
def acting_for(new_client):
    def client(user):
        made = new_client(KEY)
        made.headers["X-User"] = user
        return made

    return client


@pytest.fixture
def enter(new_client):
    return lambda **way: new_client(answer(new_client().post("/v1/sessions", json=way), 201)["token"])


def test_no_route_of_a_closed_server_answers_an_outsider(server, serve, client_of, new_client, enter, inner_routes):
    earlier = client_of(serve(server.database_url)).create()
    erased = enter(join_code=CODE)
    assert erased.delete("/v1/me").status_code == 204
    for outsider in (new_client(), new_client(earlier["token"]), erased):
        for method, route in inner_routes:
            refused(outsider.request(method, route), 401, "session_required")
        assert outsider.head(path(earlier)).status_code == 401
        refused(outsider.post("/v1/sessions"), 401, "session_required")
    assert [new_client().get(each).status_code for each in ("/", "/docs", "/openapi.json", "/healthz")] == [200] * 4


def test_a_session_from_before_keeps_its_games_once_admitted(server, serve, client_of, new_client, enter):
    before = client_of(serve(server.database_url))
    game = before.create()
    phone = enter(link=answer(before.post("/v1/me/links"), 201)["link"])
    refused(phone.get("/v1/games"), 401, "session_required")
    laptop = new_client()
    laptop.cookies = before.cookies
    answer(laptop.post("/v1/sessions", json={"join_code": f" {CODE}\n", "cookie": True}), 201)
    assert laptop.listed() == phone.listed() == [game["id"]]
    assert len(answer(laptop.get("/v1/me/tokens"))["tokens"]) == 2
    refused(laptop.post("/v1/sessions"), 401, "session_required")


def test_guesses_at_the_join_code_are_limited_for_each_address(you):
    def enter(code, address="192.0.2.1"):
        return you.post("/v1/sessions", json={"join_code": code}, headers={"X-Forwarded-For": address})

    assert [enter(CODE).status_code for _ in range(12)] == [201] * 12
    for guess in range(10):
        refused(enter(f"é{guess}"), 403, "invalid_invite")
    refused(enter(CODE), 429, "rate_limited")
    answer(enter(CODE, "192.0.2.2"), 201)


def test_a_back_end_plays_for_its_users_and_gives_them_tokens(acting_for, new_client):
    ada, bo = acting_for("ada@chat"), acting_for("bo@chat")
    assert len(set(at_once(*[lambda: acting_for("ada@chat").me()["id"]] * 6))) == 1
    created = bo.post("/v1/games", json={"players": [{}, ada.as_guest()]}, headers=keyed("first"))
    assert (created.json()["token"], "set-cookie" in created.headers) == (None, False)
    assert "X-User" in created.headers["vary"]
    game = ada.do(created.json(), "join")
    device = new_client(answer(ada.post("/v1/sessions", json={"label": "Ada's phone"}), 201)["token"])
    assert (device.me()["user"], device.listed()) == ("ada@chat", [game["id"]])
    assert [(each["label"], each["current"]) for each in answer(ada.get("/v1/me/tokens"))["tokens"]] == [
        ("Ada's phone", False)
    ]
    assert answer(new_client().post("/v1/sessions", json={"link": ada.post("/v1/me/links").json()["link"]}), 201)
    assert "ada@chat" not in bo.get(path(game)).text + bo.get("/v1/me/export").text


def test_a_user_who_is_erased_loses_their_streams_and_begins_anew(acting_for):
    user = acting_for("gone@chat")
    before = user.me()["id"]
    with user.watch() as events:
        events.until_ready()
        assert user.delete("/v1/me").status_code == 204
        assert events.next() is None
    assert user.me()["id"] != before


def test_the_key_and_the_user_are_good_only_together(new_client, enter, inner_routes):
    member = enter(join_code=CODE)
    for method, route in inner_routes:
        refused(new_client(KEY).request(method, route), 401, "invalid_token")
        refused(member.request(method, route, headers={"X-User": "ada"}), 401, "invalid_token")
    refused(new_client().post("/v1/sessions", headers={"X-User": "ada"}), 401, "invalid_token")
    assert new_client(answer(new_client(KEY).post("/v1/sessions"), 201)["token"]).me()["user"] is None


@pytest.mark.parametrize("user", [b"", b"oidc:ada", b"x" * 201, b"Jos\xe9"])
def test_a_user_that_cannot_be_one_is_refused(new_client, user):
    refused(new_client(KEY).post("/v1/sessions", headers={"X-User": user}), 422, "invalid_request")


def test_two_ways_in_are_one_too_many(you, acting_for):
    refused(you.post("/v1/sessions", json={"join_code": CODE, "link": "x"}), 422, "invalid_request")
    refused(acting_for("ada@chat").post("/v1/sessions", json={"recovery": "x"}), 422, "invalid_request")


def test_each_user_is_limited_as_an_address_is(serve, client_of, sqlite_url):
    back_end = client_of(serve(sqlite_url, TICTACTOE_OPERATOR_KEY=KEY, TICTACTOE_RATE_LIMIT="1/hour"), KEY)
    statuses = [back_end.get("/v1/me", headers={"X-User": str(user)}).status_code for user in [*range(30), 0]]
    assert statuses == [200] * 30 + [429]


def test_a_recovery_code_works_until_it_is_replaced_or_its_maker_is_thrown_out(enter, you):
    def sign_out(by, current):
        token = next(each for each in answer(by.get("/v1/me/tokens"))["tokens"] if each["current"] is current)
        assert by.delete(f"/v1/me/tokens/{token['id']}").status_code == 204

    laptop = enter(join_code=CODE, name="Ada")
    replaced, code = (answer(laptop.post("/v1/me/recovery"), 201)["recovery"] for _ in range(2))
    refused(you.post("/v1/sessions", json={"recovery": replaced}), 403, "invalid_link")
    sign_out(laptop, current=True)
    thief = enter(recovery=code.lower().replace("-", " ").replace("0", "o"))
    phone = enter(recovery=code)
    assert thief.me()["name"] == phone.me()["name"] == "Ada"
    stolen = answer(thief.post("/v1/me/recovery"), 201)["recovery"]
    sign_out(phone, current=False)
    refused(you.post("/v1/sessions", json={"recovery": stolen}), 403, "invalid_link")


def test_the_operator_links_a_device_to_a_session_that_has_none(server, enter):
    lost = enter(join_code=CODE)
    session = lost.me()["id"]
    lost.delete(f"/v1/me/tokens/{answer(lost.get('/v1/me/tokens'))['tokens'][0]['id']}")
    printed = run("players", "link", session, "--json", TICTACTOE_DATABASE_URL=server.database_url).stdout
    assert enter(**json.loads(printed)).me()["id"] == session
    assert "no session" in failure_of(run("players", "link", "0" * 32, TICTACTOE_DATABASE_URL=server.database_url))


ISSUER = {"OIDC_ISSUER": "https://issuer.example", "OIDC_CLIENT_ID": "games"}


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"OPERATOR_KEY": "a short secret"}, "OPERATOR_KEY"),
        ({"ACCESS": "closed"}, "ACCESS"),
        ({"ACCESS": "members"}, "JOIN_CODE"),
        ({"JOIN_CODE": "a secret"}, "ACCESS"),
        ({"OIDC_ISSUER": "https://issuer.example"}, "OIDC_CLIENT_ID"),
        ({"OIDC_CLIENT_SECRET": "a secret"}, "OIDC_ISSUER"),
        (ISSUER | {"OIDC_ISSUER": "http://issuer.example"}, "OIDC_ISSUER"),
        (ISSUER | {"ACCESS": "members"}, "OIDC_REQUIRE"),
        (ISSUER | {"OIDC_REQUIRE": "example.edu"}, "OIDC_REQUIRE"),
    ],
)
def test_a_wrong_or_half_given_setting_stops_the_start(tmp_path, settings, named):
    variables = {f"TICTACTOE_{name}": value for name, value in settings.items()}
    line = failure_of(run("serve", cwd=tmp_path, PORT=0, **variables))
    assert f"TICTACTOE_{named}" in line
    assert "t secret" not in line
    assert "a secret" not in line
