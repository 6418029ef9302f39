from functools import partial
from uuid import uuid4

import pytest

from harness.client import answer, at_once, eventually, path, refused
from harness.databases import query

GUEST = {"kind": "guest"}
ENDING = ("end_reason", "end_detail", "forfeited_by", "winner", "message")


def ending(game):
    return tuple(game[field] for field in ENDING)


@pytest.fixture
def match():
    """Asks for a match, in a pool of the test's own."""
    pool = uuid4().hex
    return lambda client, status, **wish: answer(client.post("/v1/matches", json={"pool": pool, **wish}), status)


def test_two_who_ask_for_the_same_meet(ada, you, match):
    waiting = match(ada, 201, variant="gravity")
    assert (waiting["status"], [player["invite"] for player in waiting["players"]]) == ("waiting", [None, None])
    game = match(you, 200, variant="Gravity", rows=6, columns=7, clock={"seconds": 300, "increment": 3})
    assert (game["id"], game["status"], game["variant"]) == (waiting["id"], "playing", "gravity")
    assert (game["allow_undo"], game["allow_hints"], game["clock"]) == (False, False, {"seconds": 300, "increment": 3})
    assert {player["session_id"] for player in game["players"]} == {ada.me()["id"], you.me()["id"]}
    assert game["token"]
    you.do(you.do(game, "resign"), "rematch", status=202)
    assert ada.me()["record"]["people"]["won"] == 1
    assert ada.do(game, "rematch", status=201)["variant"] == "gravity"


def test_those_who_ask_for_something_else_do_not(ada, bo, match):
    match(ada, 201, size=4)
    for other in ({}, {"win_length": 3}, {"variant": "exact"}, {"clock": {"seconds": 300}}, {"pool": uuid4().hex}):
        match(bo, 201, size=4 if other else 5, **other)


def test_a_waiting_match_lasts_a_minute_from_the_last_asking(ada, bo, match, server, run_out):
    waiting = match(ada, 201)
    query(server.database_url, f"UPDATE games SET deadline = deadline - 10000 WHERE id = '{waiting['id']}'")
    again = match(ada, 200)
    assert (again["id"], again["status"], again["deadline"] >= waiting["deadline"]) == (waiting["id"], "waiting", True)
    refused(bo.ask(waiting, "join"), 422, "invalid_request")
    run_out(waiting)
    eventually(lambda: not ada.listed())
    match(bo, 201)


def test_one_who_asks_again_just_too_late_gets_the_same_game_by_naming_it(ada, bo, stranger, match):
    waiting = match(ada, 201)
    match(bo, 200)
    assert match(ada, 200, game_id=waiting["id"])["status"] == "playing"
    assert match(stranger, 201, game_id=waiting["id"])["id"] != waiting["id"]


def test_a_cancelled_match_is_not_joined_and_seats_are_drawn_by_lot(ada, match):
    seats = set()
    for _ in range(40):
        game = match(ada, 201)
        seats.add(game["players"][0]["yours"])
        assert ada.delete(path(game)).status_code == 204
        if len(seats) == 2:
            break
    assert seats == {True, False}


def test_a_challenge_is_joined_by_its_session_alone_with_no_invite(ada, bo, stranger):
    game = ada.create(players=[{}, bo.as_guest()])
    seat = game["players"][1]
    assert (seat["kind"], seat["invite"], seat["joined"], seat["name"]) == ("guest", None, False, "Bo")
    assert bo.listed(needs_you=True, status="waiting") == [game["id"]]
    refused(stranger.ask(game, "join"), 403, "invalid_invite")
    joined = bo.do(game, "join", {"name": "B"})
    assert (joined["status"], joined["players"][1]["name"], bo.do(game, "join")) == ("playing", "B", joined)


def test_a_declined_challenge_becomes_an_invite(ada, bo, stranger):
    game = ada.create(players=[{}, bo.as_guest()])
    assert (bo.ask(game, "leave").status_code, bo.listed()) == (204, [])
    assert stranger.join(ada.read(game))["status"] == "playing"


def test_a_challenge_that_cannot_be_is_refused(ada, bo):
    to_bo = bo.as_guest()
    wrong = [{"session_id": "0" * 32}, {"session_id": "\0"}, {"session_id": ""}, ada.as_guest(), to_bo]
    for second in [*wrong, {**to_bo, "kind": "human"}, {**to_bo, "level": 1}]:
        problem = refused(ada.post("/v1/games", json={"players": [to_bo, second]}), 422, "invalid_request")
        assert problem["errors"][0]["field"] == "players[1].session_id"
    game = ada.create(players=[to_bo, GUEST])
    refused(bo.ask(game, "join", {"invite": game["players"][1]["invite"]}), 409, "already_seated")


def test_a_session_has_at_most_100_unanswered_challenges_of_another(server, client_of, ada, bo, stranger):
    unchecked, body = client_of(server), {"players": [{}, bo.as_guest()]}
    challenge = partial(unchecked.post, "/v1/games", json=body, headers=ada.headers)
    games = [answer(challenge(), 201) for _ in range(97)]
    assert sorted(response.status_code for response in at_once(*[challenge] * 6)) == [201] * 3 + [409] * 3
    refused(ada.post("/v1/games", json=body), 409, "too_many_challenges")
    stranger.create(**body)
    bo.do(games[0], "join")
    ada.create(**body)


def test_guests_who_do_not_come_in_time_forfeit(ada, bo, run_out):
    alone, nobody = (ada.create(players=[first, GUEST], join_seconds=600) for first in ({}, bo.as_guest()))
    for game in (alone, nobody):
        run_out(game)
    assert ending(ada.read(alone)) == ("timeout", "no_show", "O", "X", "O did not show up: Ada wins")
    assert ending(ada.read(nobody)) == ("timeout", "no_show", "X", None, "Bo and O did not show up: nobody wins")
    refused(bo.ask(nobody, "join"), 409, "game_over")
    refused(ada.ask(alone, "reset"), 409, "game_over")
    refused(ada.ask(alone, "rematch"), 409, "game_not_started")


def test_an_organiser_rules_for_good_and_nobody_else_does(ada, bo):
    running, waiting = (ada.create(players=[bo.as_guest(), {"kind": "bot"}]) for _ in range(2))
    bo.play(bo.do(running, "join"), 4)
    refused(bo.ask(running, "ruling", {"draw": True}), 403, "not_the_organiser")
    refused(ada.ask(ada.create(), "ruling", {"draw": True}), 403, "not_the_organiser")
    for unclear in ({}, {"draw": False}, {"draw": True, "forfeit": "X"}, {"forfeit": "Z"}):
        refused(ada.ask(running, "ruling", unclear), 422, "invalid_request")
    ruled = ada.do(running, "ruling", {"forfeit": "x"})
    assert ending(ruled) == ("forfeit", "ruling", "X", "O", "Bo forfeited by ruling: O wins")
    assert ending(ada.do(waiting, "ruling", {"draw": True})) == ("draw", "ruling", None, None, "Draw by ruling")
    refused(bo.ask(ruled, "undo"), 409, "undo_disabled")
    refused(bo.ask(ruled, "reset"), 409, "game_shared")
    refused(ada.ask(ruled, "ruling", {"draw": True}), 409, "game_over")
    assert bo.me()["record"]["bots"] == {"won": 0, "drawn": 0, "lost": 1}


def test_a_tag_is_its_creator_s_own(ada, bo):
    tag = "Cup '26 <i>%"
    games = [bo.join(ada.create(players=[{}, GUEST], tag=each)) for each in (tag, "other", tag, tag)]
    own = bo.create(tag=tag)
    ada.do(games[0], "resign")
    ids = [games[index]["id"] for index in (3, 2, 0)]
    assert (ada.listed(tag=tag), bo.listed(tag=tag)) == (ids, [own["id"]])
    assert (ada.listed(tag=tag, status="finished"), ada.listed(tag=tag, needs_you=True)) == (ids[2:], ids[:2])
    cursor = answer(ada.get("/v1/games", params={"tag": tag, "limit": 2}))["next_cursor"]
    assert ada.listed(tag=tag, cursor=cursor) == ids[2:]
    assert (ada.read(games[0])["tag"], bo.read(games[0])["tag"]) == (tag, None)
    for response in (ada.post("/v1/games", json={"tag": "t" * 65}), ada.get("/v1/games?tag=%00")):
        refused(response, 422, "invalid_request")


def test_standings_add_up_the_games_of_a_tag(ada, bo, somebody, run_out):
    organiser, cy = somebody(), somebody("Cy")

    def pairing(*clients, tag="cup"):
        game = organiser.create(players=[client.as_guest() for client in clients], tag=tag, join_seconds=600)
        return [client.do(game, "join") for client in clients if client is not cy][-1]

    left = bo.do(pairing(ada, bo), "resign")
    assert organiser.ask(left, "leave").status_code == 204
    organiser.do(pairing(bo, ada), "ruling", {"draw": True})
    for game in (pairing(cy, ada), pairing(ada, bo, cy)):
        run_out(game)
        organiser.read(game)
    pairing(ada, bo)
    ada.do(pairing(ada, bo, tag="other"), "resign")
    table = answer(organiser.get("/v1/standings?tag=cup"))
    fields = ("session_id", "name", "played", "won", "drawn", "lost", "points")
    assert [tuple(row[field] for field in fields) for row in table["standings"]] == [
        (ada.me()["id"], "Ada", 4, 2, 2, 0, 3),
        (bo.me()["id"], "Bo", 3, 0, 2, 1, 1),
        (cy.me()["id"], "Cy", 2, 0, 0, 2, 0),
    ]
    assert table["unfinished"] == 1
    assert answer(ada.get("/v1/standings?tag=cup")) == {"standings": [], "unfinished": 0}
    refused(ada.get("/v1/standings"), 422, "invalid_request")


def test_without_hints_there_is_no_advice_and_no_undo_until_the_end(ada, stranger):
    options = {"allow_hints": False, "clock": {"seconds": 600, "increment": 2}, "join_seconds": 600, "tag": "t"}
    game = ada.play(ada.create(**options), 4)
    for part in ("analysis", "analysis?ply=0", "review"):
        refused(stranger.get(path(game, part)), 409, "hints_disabled")
    refused(ada.ask(game, "undo"), 409, "undo_disabled")
    assert stranger.read(ada.do(game, "resign"), "review")["moves"]
    rematch = ada.do(game, "rematch", status=201)
    assert {field: rematch[field] for field in options} == options


def test_a_locked_engine_needs_its_key_for_advice_and_for_new_games_with_bots(serve, checked_client, sqlite_url):
    you, key = checked_client(serve(sqlite_url, TICTACTOE_ENGINE_KEY="s3cret")), {"X-Engine-Key": "s3cret"}
    game = you.do(you.play(answer(you.post("/v1/games", headers=key), 201), 4), "resign")
    posts = ["/v1/games", "/v1/engine/move", "/v1/engine/analysis", path(game, "rematch")]
    gets = [path(game, "analysis"), path(game, "review")]
    for send in [*(partial(you.post, address) for address in posts), *(partial(you.get, address) for address in gets)]:
        refused(send(), 403, "engine_locked")
        refused(send(headers={"X-Engine-Key": "wrong"}), 403, "engine_locked")
        assert send(headers=key).is_success
    you.do(you.do(you.create(players=[{}, {}]), "resign"), "rematch", status=201)


def test_standings_show_a_session_s_present_name_unless_the_organiser_gave_one(ada, bo, stranger):
    stranger.create(players=[ada.as_guest(), bo.as_guest() | {"name": "Given"}], tag="cup")
    for client in (ada, bo):
        answer(client.patch("/v1/me", json={"name": "New"}))
    assert [row["name"] for row in answer(stranger.get("/v1/standings?tag=cup"))["standings"]] == ["New", "Given"]


def test_a_ruling_before_everyone_has_joined_is_in_no_record(ada, bo, stranger):
    game = stranger.create(players=[ada.as_guest(), bo.as_guest()])
    stranger.do(ada.do(game, "join"), "ruling", {"forfeit": "O"})
    for client in (ada, bo):
        assert [sum(results.values()) for results in client.me()["record"].values()] == [0, 0]


def test_all_who_stay_away_lose_in_the_standings(ada, bo, stranger, run_out):
    game = stranger.create(players=[ada.as_guest(), bo.as_guest()], tag="cup", join_seconds=600)
    run_out(game)
    stranger.read(game)
    assert [row["lost"] for row in answer(stranger.get("/v1/standings?tag=cup"))["standings"]] == [1, 1]
