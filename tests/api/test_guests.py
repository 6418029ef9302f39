from functools import partial

from harness.client import at_once, cells, path, refused

GUEST = {"kind": "guest"}


def test_a_game_waits_for_its_guests(you, friend):
    game = you.create(players=[{"kind": "bot"}, GUEST, {}])
    assert (game["status"], game["turn"], game["legal_cells"], game["moves"]) == ("waiting", None, [], [])
    for action, body in [("moves", {"cell": 0}), ("undo", None), ("resign", None), ("rematch", None)]:
        refused(you.ask(game, action, body), 409, "game_not_started")
    joined = friend.join(game, name="Bo")
    assert (joined["status"], joined["message"], len(joined["moves"])) == ("playing", "Bo to move", 1)
    assert joined["token"] == friend.cookies["tictactoe_session"]


def test_only_the_creator_sees_an_invite_and_only_while_its_seat_is_free(you, friend, stranger):
    def invites(client):
        return [player["invite"] is not None for player in client.read(game)["players"]]

    game = you.create(players=[{}, GUEST, GUEST])
    friend.join(game)
    assert invites(you) == [False, False, True]
    assert invites(friend) == invites(stranger) == [False] * 3
    assert friend.read(game)["seed"] is None


def test_each_player_moves_in_its_own_turn(you, friend, shared):
    refused(friend.ask(shared, "moves", {"cell": 0}), 409, "not_your_turn")
    you.play(shared, 0)
    refused(you.ask(shared, "moves", {"cell": 1, "mark": "O"}), 409, "not_your_turn")
    assert cells(friend.play(shared, 1)) == [0, 1]
    refused(you.ask(shared, "resign", {"mark": "O"}), 403, "not_a_player")


def test_joining_again_changes_nothing_and_a_given_name_stays(you, friend):
    game = you.create(players=[{}, GUEST | {"name": "Given"}])
    first, second = friend.join(game, name="Bo"), friend.join(game, name="Other")
    assert first["players"][1]["name"] == "Given"
    assert second == first | {"token": None}


def test_a_join_is_refused_for_its_own_reason(you, friend, new_client):
    game, latecomer = you.create(players=[{}, GUEST, GUEST]), new_client()
    first, second = ({"invite": player["invite"]} for player in game["players"][1:])
    friend.do(game, "join", first)
    refused(latecomer.ask(game, "join", first), 409, "seat_taken")
    refused(friend.ask(game, "join", second), 409, "already_seated")
    refused(you.ask(game, "join", second), 409, "already_seated")
    for wrong in ("", "é\0", you.create(players=[{}, GUEST])["players"][1]["invite"]):
        refused(latecomer.ask(game, "join", {"invite": wrong}), 403, "invalid_invite")
    assert not latecomer.cookies


def test_guests_who_join_at_once_are_all_seated(you, new_client):
    game = you.create(size=9, players=[GUEST] * 8)
    at_once(*(partial(new_client().join, game, seat) for seat in range(8)))
    game = you.read(game)
    assert (game["status"], game["version"]) == ("playing", 9)


def test_an_organiser_does_not_play(you, friend, stranger):
    game = you.create(players=[GUEST, GUEST])
    friend.join(game, 0)
    stranger.join(game, 1)
    for action, body in [("moves", {"cell": 0}), ("undo", None), ("reset", None), ("resign", None), ("rematch", None)]:
        refused(you.ask(game, action, body), 403, "not_a_player")
    assert you.get("/v1/games").json()["games"][0]["id"] == game["id"]


def test_a_shared_game_cannot_be_reset_or_deleted(you, friend, shared):
    refused(you.ask(shared, "reset"), 409, "game_shared")
    refused(you.delete(path(shared)), 409, "game_shared")
    refused(friend.delete(path(shared)), 403, "not_the_creator")


def test_a_guest_alone_with_a_bot_needs_no_consent(you, friend):
    game = friend.play(friend.join(you.create(players=[GUEST, {"kind": "bot"}]), 0), 4)
    assert friend.do(game, "undo")["moves"] == []


def test_a_join_heeds_if_match(you, friend):
    game = you.create(players=[{}, GUEST])
    join = partial(friend.ask, game, "join", {"invite": game["players"][1]["invite"]})
    refused(join(headers={"If-Match": '"2"'}), 412, "version_mismatch")
    assert join(headers={"If-Match": '"1"'}).is_success
