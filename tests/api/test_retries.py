from functools import partial

import pytest

from harness.client import answer, at_once, cells, keyed, path, refused
from harness.databases import query

GUEST = {"kind": "guest"}


def twice(client, address, body=None):
    """Sends one request twice under a key of its own, and holds the second answer to the first."""
    first, again = (client.post(address, json=body, headers=keyed(address)) for _ in range(2))
    assert first.is_success, first.text
    assert (again.status_code, again.text) == (first.status_code, first.text)
    assert again.headers.get("location") == first.headers.get("location")
    assert (first.headers.get("idempotent-replayed"), again.headers["idempotent-replayed"]) == (None, "true")
    return first.json() if first.content else None


def test_every_change_to_a_game_happens_once_under_a_key(ada, bo):
    game = twice(ada, "/v1/games", {"players": [{}, GUEST]})
    twice(bo, path(game, "join"), {"invite": game["players"][1]["invite"]})
    twice(ada, path(game, "moves"), {"cell": 4})
    for action in ("undo", "redo"):
        twice(bo, path(game, f"proposals/{twice(ada, path(game, action))['proposal']['id']}/accept"))
    twice(bo, path(game, "resign"))
    twice(bo, path(game, "rematch"))
    rematch = twice(ada, path(game, "rematch"))
    twice(bo, path(game, "leave"))
    assert (ada.read(game)["version"], ada.listed()) == (11, [rematch["id"], game["id"]])
    bots = ada.create(players=[{"kind": "bot"}] * 2)
    assert [twice(ada, path(bots, action))["version"] for action in ("step", "reset")] == [2, 3]
    assert twice(ada, path(bots, "ruling"), {"draw": True})["version"] == 4


def test_a_replay_has_the_first_status_and_the_game_as_it_stands(ada, bo):
    game = ada.play(bo.join(ada.create(players=[{}, GUEST])), 4)
    headers = keyed("k") | {"If-Match": '"3"'}
    bo.accept(answer(ada.ask(game, "undo", headers=headers), 202))
    assert answer(ada.ask(game, "undo", headers=headers), 202) == ada.read(game)


@pytest.mark.parametrize("action", [None, "moves", "undo"])
def test_twins_at_the_same_moment_make_one_change(ada, action):
    game = ada.create(players=[{}, {}], moves=[0, 1, 2, 3])
    address, body = (path(game, action) if action else "/v1/games"), ({"cell": 4} if action == "moves" else None)
    responses = at_once(*[partial(ada.post, address, json=body, headers=keyed("k"))] * 6)
    assert {(response.status_code, response.text) for response in responses} == {
        (200 if action else 201, responses[0].text)
    }
    assert sum("idempotent-replayed" in response.headers for response in responses) == 5
    assert (ada.read(game)["version"], len(ada.listed())) == ((2, 1) if action else (1, 2))


def test_a_key_stands_for_one_request_of_one_session(ada, bo):
    create = partial(ada.post, "/v1/games", headers=keyed("k"))
    game = answer(create(json={"size": 4, "players": [{}, {}]}), 201)
    assert answer(create(json={"players": [{}, {}], "size": 4}), 201)["id"] == game["id"]
    refused(create(json={"size": 5}), 422, "idempotency_key_reused")
    refused(ada.ask(game, "resign", headers=keyed("k")), 422, "idempotency_key_reused")
    assert "idempotent-replayed" not in bo.post("/v1/games", headers=keyed("k")).headers


def test_a_refusal_is_not_kept(ada):
    game = ada.create(players=[{}, {}])
    refused(ada.ask(game, "undo", headers=keyed("k")), 409, "nothing_to_undo")
    ada.play(game, 4)
    assert cells(answer(ada.ask(game, "undo", headers=keyed("k")))) == []


def test_a_replay_does_not_bring_back_a_deleted_game(ada, bo):
    create = partial(ada.post, "/v1/games", json={"players": [{}, bo.as_guest()]}, headers=keyed("k"))
    game = answer(create(), 201)
    bo.ask(game, "leave", headers=keyed("k"))
    ada.delete(path(game))
    refused(create(), 404, "game_not_found")
    assert bo.ask(game, "leave", headers=keyed("k")).status_code == 204


def test_without_a_session_the_key_is_ignored(new_client):
    games = [answer(new_client().post("/v1/games", headers=keyed("k" * 300)), 201) for _ in range(2)]
    assert games[0]["id"] != games[1]["id"]


def test_a_key_has_1_to_255_characters(ada):
    for key in ("", "k" * 256):
        refused(ada.post("/v1/games", headers=keyed(key)), 422, "invalid_request")
    answer(ada.post("/v1/games", headers={"Idempotency-Key": b"\xff'%" * 85}), 201)
    assert len(ada.listed()) == 1


def test_a_key_is_free_again_after_a_day(ada, server):
    def create_after(hours):
        query(server.database_url, f"UPDATE request_keys SET expires_at = expires_at - {hours * 3_600_000}")
        return answer(ada.post("/v1/games", headers=keyed("k")), 201)["id"]

    first, within, after, again = map(create_after, (0, 23, 1, 0))
    assert first == within != after == again


def test_a_412_carries_the_present_version(ada):
    game = ada.play(ada.create(), 4)
    response = ada.ask(game, "undo", headers={"If-Match": '"1"'})
    refused(response, 412, "version_mismatch")
    assert response.headers["etag"] == '"2"'


def test_a_move_for_a_seen_version_is_kept_out_only_by_a_change_of_the_board(ada, bo):
    game = ada.play(bo.join(ada.create(players=[{}, GUEST])), 4)
    ada.do(game, "undo", status=202)
    moved = bo.do(game, "moves", {"cell": 0, "seen_version": game["version"]})
    for version in (moved["version"] - 1, moved["version"] + 1):
        refused(ada.ask(game, "moves", {"cell": 1, "seen_version": version}), 412, "version_mismatch")
