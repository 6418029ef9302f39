from datetime import UTC, datetime, timedelta
from functools import partial

from harness.client import answer, at_once, path, refused
from harness.databases import query
from harness.server import command_with

GUEST = {"kind": "guest"}
NO_RESULTS = {"won": 0, "drawn": 0, "lost": 0}


def link_of(client):
    return answer(client.post("/v1/me/links"), 201)["link"]


def tokens_of(client):
    return answer(client.get("/v1/me/tokens"))["tokens"]


def token_in(client):
    return client.headers["Authorization"].removeprefix("Bearer ")


def names(game):
    return [player["name"] for player in game["players"]]


def test_a_new_session_has_an_id_a_name_and_an_empty_record(you, new_client):
    session = answer(you.post("/v1/sessions", json={"name": "Ada"}), 201)
    record = {"people": NO_RESULTS, "bots": NO_RESULTS}
    assert new_client(session["token"]).me() == {
        "id": session["id"],
        "name": "Ada",
        "user": None,
        "record": record,
        "ratings": [],
        "clubs": [],
        "needs_you": 0,
        "challenges": "anyone",
    }
    refused(you.get("/v1/me"), 401, "session_required")
    assert you.get("/v1/me?optional=true").status_code == 204


def test_a_session_sets_the_cookie_if_asked_and_in_place_of_another(you):
    you.create()
    session = answer(you.post("/v1/sessions", json={"cookie": True}), 201)
    assert you.me()["id"] == session["id"]


def test_nothing_that_is_shown_works_as_a_credential(ada, new_client, you):
    for shown in (ada.me()["id"], tokens_of(ada)[0]["id"]):
        refused(new_client(shown).get("/v1/me"), 401, "invalid_token")
        refused(you.post("/v1/sessions", json={"link": shown}), 403, "invalid_link")
    refused(new_client(link_of(ada)).get("/v1/me"), 401, "invalid_token")


def test_a_name_can_be_changed_kept_and_removed(ada):
    def rename(**body):
        return answer(ada.patch("/v1/me", json=body))["name"]

    assert (rename(name="<b>Zoë'; --"), rename(), ada.me()["name"]) == ("<b>Zoë'; --",) * 3
    refused(ada.patch("/v1/me", json={"name": "a\0b"}), 422, "invalid_request")
    assert (rename(name=" "), rename(name="A"), rename(name=None), ada.me()["name"]) == (None, "A", None, None)


def test_the_name_is_the_default_for_one_seat(ada, bo):
    assert names(ada.create()) == ["Ada", None]
    assert names(ada.create(players=[{}, {}])) == [None, None]
    assert names(bo.join(ada.create(players=[{"name": "A"}, GUEST]))) == ["A", "Bo"]
    assert names(bo.join(ada.create(players=[{}, GUEST]), name="B")) == ["Ada", "B"]
    assert names(bo.join(ada.create(players=[{}, {**GUEST, "name": "Given"}]), name="B")) == ["Ada", "Given"]


def test_session_ids_are_shown_only_to_those_in_the_game(ada, bo, stranger, you):
    game = bo.join(ada.create(players=[{"kind": "bot"}, GUEST]))
    seen = [[player["session_id"] for player in client.read(game)["players"]] for client in (ada, bo, stranger, you)]
    assert seen == [[None, bo.me()["id"]]] * 2 + [[None, None]] * 2


def test_a_link_makes_another_device_the_same_session(ada, somebody):
    game, made = ada.create(), answer(ada.post("/v1/me/links"), 201)
    left = datetime.fromisoformat(made["expires_at"]) - datetime.now(UTC)
    assert timedelta(minutes=9) < left <= timedelta(minutes=10)
    phone = somebody(link=made["link"])
    assert phone.me() == ada.me()
    assert phone.play(game, 4) == ada.read(game)
    assert [[token["current"] for token in tokens_of(each)] for each in (ada, phone)] == [[True, False], [False, True]]


def test_a_link_is_good_once_even_at_the_same_moment(ada, new_client):
    body = {"link": link_of(ada)}
    refused(ada.post("/v1/sessions", json=body | {"name": "x" * 41}), 422, "invalid_request")
    responses = at_once(*(partial(new_client().post, "/v1/sessions", json=body) for _ in range(6)))
    assert sorted(response.status_code for response in responses) == [201, *[403] * 5]
    assert len(tokens_of(ada)) == 2


def test_an_expired_link_is_refused(ada, server):
    link = link_of(ada)
    query(server.database_url, "UPDATE links SET expires_at = expires_at - 600000")
    refused(ada.post("/v1/sessions", json={"link": link}), 403, "invalid_link")


def test_a_revoked_token_is_unknown_even_in_its_own_game_and_its_links_die(ada, somebody):
    phone = somebody(link=link_of(ada))
    game, kept_link = phone.create(), link_of(phone)
    assert ada.delete(f"/v1/me/tokens/{tokens_of(ada)[1]['id']}").status_code == 204
    for response in (phone.get(path(game)), phone.ask(game, "moves", {"cell": 4}), phone.post("/v1/games")):
        refused(response, 401, "invalid_token")
    refused(ada.post("/v1/sessions", json={"link": kept_link}), 403, "invalid_link")
    assert ada.play(game, 4)["version"] == 2


def test_the_last_token_can_be_revoked_but_not_by_another_session(ada, bo):
    address = f"/v1/me/tokens/{tokens_of(ada)[0]['id']}"
    refused(bo.delete(address), 404, "not_found")
    assert ada.delete(address).status_code == 204
    refused(ada.get("/v1/me"), 401, "invalid_token")


def test_tokens_and_links_are_neither_stored_nor_logged(ada, somebody, server):
    used, unused = link_of(ada), link_of(ada)
    secrets = [used, unused, token_in(ada), token_in(somebody(link=used))]
    written = server.log + str([query(server.database_url, f"SELECT * FROM {table}") for table in ("tokens", "links")])
    assert [secret for secret in secrets if secret in written] == []


def test_a_revoked_token_s_streams_end_and_the_others_go_on(serve, client_of, sqlite_url):
    server = serve(sqlite_url, command=command_with("service.app.TOKEN_CHECK_SECONDS", 0.1))
    you, phone = client_of(server), client_of(server)
    game = you.create()
    phone.post("/v1/sessions", json={"link": link_of(you), "cookie": True})
    with you.watch(game) as kept, phone.watch(game) as of_game, phone.watch() as of_session:
        assert (of_game.next()["event"], of_session.next()["event"]) == ("game", "ready")
        you.delete(f"/v1/me/tokens/{tokens_of(you)[1]['id']}")
        assert (of_game.next(), of_session.next()) == (None, None)
        assert you.play(game, 4) == kept.until(2)


def test_a_link_may_be_pasted_with_space_around_it(ada, somebody):
    assert somebody(link=f" {link_of(ada)}\n").me()["id"] == ada.me()["id"]


def test_a_name_that_comes_with_a_link_renames_the_session(ada, somebody):
    somebody("Lovelace", link=link_of(ada))
    assert ada.me()["name"] == "Lovelace"
