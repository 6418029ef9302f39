"""A session's name on its seats."""

from harness.client import answer, eventually
from harness.databases import query

GUEST = {"kind": "guest"}


def rename(client, name):
    answer(client.patch("/v1/me", json={"name": name}))


def names(client, game):
    return [player["name"] for player in client.read(game)["players"]]


def test_a_name_changes_on_every_seat_that_took_it_and_on_no_other(ada, bo):
    left = ada.do(ada.join(bo.create(players=[{}, GUEST])), "resign")
    assert ada.ask(left, "leave").status_code == 204
    following = [bo.create(players=[{}, ada.as_guest()]), ada.create(players=[{"name": "Bo", **GUEST}, {}]), left]
    chosen = [ada.join(bo.create(players=[{}, GUEST]), name="Rook"), ada.create(players=[GUEST, {"name": "Rook"}])]
    for name in ("Countess", None, "Lovelace"):
        rename(ada, name)
        assert [names(bo, game) for game in following] == [["Bo", name]] * 3
        assert [names(bo, game)[1] for game in chosen] == ["Rook"] * 2


def test_it_gives_a_game_a_new_version_and_leaves_its_clock_alone(ada, bo):
    game = bo.join(ada.create(players=[{}, GUEST], move_seconds=600))
    rename(bo, None)
    now = ada.read(game)
    assert (now["version"], now["deadline"]) == (game["version"] + 1, game["deadline"])
    ada.do(game, "moves", {"cell": 4, "seen_version": game["version"]})


def test_a_name_given_on_signing_in_reaches_the_seats(ada, somebody):
    game = ada.create(players=[{}, GUEST])
    somebody("Countess", link=answer(ada.post("/v1/me/links"), 201)["link"])
    assert names(ada, game) == ["Countess", None]


def test_the_server_finishes_a_change_that_a_crash_cut_short(ada, server):
    game = ada.create(players=[{}, GUEST])
    query(server.database_url, f"UPDATE sessions SET name = NULL, seats_due_at = 0 WHERE id = '{ada.me()['id']}'")
    eventually(lambda: names(ada, game) == [None, None])
