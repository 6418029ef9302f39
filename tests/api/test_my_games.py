"""What waits for a session, its stream, its record, and leaving a game."""

import pytest

from harness.client import answer, path, refused

GUEST = {"kind": "guest"}
FIRST_EMPTY = {"strategy": ["first_empty"]}


@pytest.fixture
def duel(ada, bo):
    """Starts a game of Ada's as X against Bo."""
    return lambda **setup: bo.join(ada.create(players=[{}, GUEST], **setup))


def record(client):
    return {opponents: tuple(results.values()) for opponents, results in client.me()["record"].items()}


def needed(client):
    """The count, the list and the games themselves must agree."""
    games = answer(client.get("/v1/games"))["games"]
    ids = [game["id"] for game in games if game["needs_you"]]
    assert client.listed(needs_you=True) == ids
    assert client.listed(needs_you=False) == [game["id"] for game in games if not game["needs_you"]]
    assert client.me()["needs_you"] == len(ids)
    return ids


def win_as_x(x, o, game):
    for client, cell in zip([x, o, x, o, x], [0, 3, 1, 4, 2], strict=True):
        game = client.play(game, cell)
    return game


def test_a_game_needs_whoever_another_session_waits_for(ada, bo, duel):
    ada.create()
    ada.create(players=[{}, GUEST])
    game = duel()
    only = [game["id"]]
    assert (needed(ada), needed(bo)) == (only, [])
    ada.play(game, 4)
    assert (needed(ada), needed(bo)) == ([], only)
    bo.do(game, "resign")
    assert (needed(ada), needed(bo)) == ([], [])
    bo.do(game, "rematch", status=202)
    assert (needed(ada), needed(bo)) == (only, [])
    assert [ada.listed(needs_you=True, status=status) for status in ("finished", "playing")] == [only, []]
    rematch = ada.do(game, "rematch", status=201)
    assert (needed(ada), needed(bo)) == ([], [rematch["id"]])


def test_an_organiser_waits_for_a_guest_who_plays_a_bot(ada, bo):
    game = bo.join(ada.create(players=[GUEST, FIRST_EMPTY]), 0)
    assert (needed(ada), needed(bo)) == ([], [game["id"]])


def test_a_session_s_stream_starts_with_what_is_open_between_sessions(ada, bo, duel):
    ada.create()
    ada.create(players=[{}, GUEST])
    ada.do(duel(), "resign")
    theirs, proposed = ada.play(duel(), 4), bo.do(bo.do(duel(), "resign"), "rematch", status=202)
    challenge = bo.create(players=[{}, ada.as_guest()])
    with ada.watch() as events:
        started = {game["id"]: game for game in events.until_ready()}
    assert started == {game["id"]: ada.read(game) for game in (theirs, proposed, challenge)}


def test_a_session_s_stream_follows_all_its_games_and_no_others(ada, bo, stranger):
    with ada.watch() as events:
        assert events.until_ready() == []
        stranger.create()
        solo = ada.create()
        assert events.next()["data"] == ada.read(solo)
        challenge = bo.create(players=[{}, ada.as_guest()])
        assert events.next()["data"] == ada.read(challenge)
        for gone, response in [(challenge, ada.ask(challenge, "leave")), (solo, ada.delete(path(solo)))]:
            assert (response.status_code, events.next()) == (204, {"event": "deleted", "data": {"id": gone["id"]}})
        joined = ada.join(bo.read(challenge))
        assert events.next()["data"] == ada.read(joined)


def test_a_session_s_stream_needs_a_session(you):
    refused(you.get("/v1/me/events"), 401, "session_required")


def test_only_the_first_ending_counts_and_nothing_takes_it_back(ada):
    game = ada.play(ada.create(players=[{}, FIRST_EMPTY]), 6, 7, 8)
    won = {"people": (0, 0, 0), "bots": (1, 0, 0)}
    assert record(ada) == won
    for action in ("undo", "redo", "undo", "resign", "reset", "resign"):
        ada.do(game, action)
    rematch = ada.do(game, "rematch", status=201)
    ada.delete(path(game))
    assert record(ada) == won
    ada.do(rematch, "resign")
    assert record(ada)["bots"] == (1, 0, 1)


def test_a_game_between_sessions_counts_for_each(ada, bo, duel, stranger):
    win_as_x(ada, bo, duel())
    crowd = ada.create(players=[{}, GUEST, GUEST])
    bo.join(crowd)
    stranger.do(stranger.join(crowd, 2), "resign")
    assert [record(client)["people"] for client in (ada, bo, stranger)] == [(1, 1, 0), (0, 1, 1), (0, 0, 1)]


def test_some_games_do_not_count(ada, bo, duel, run_out):
    ada.do(ada.create(moves=[4, 0]), "resign")
    ada.do(ada.create(players=[{}, {}]), "resign")
    for no_show in (duel(clock={"seconds": 600}), ada.create(players=[{}, bo.as_guest()], join_seconds=600)):
        run_out(no_show)
        assert ada.read(no_show)["end_detail"] == "no_show"
    assert record(ada) == record(bo) == {"people": (0, 0, 0), "bots": (0, 0, 0)}


def test_a_guest_who_leaves_a_waiting_game_frees_the_seat_for_a_new_invite(ada, bo, stranger):
    game = ada.create(players=[{}, GUEST, GUEST])
    bo.join(game)
    assert bo.ask(game, "leave").status_code == 204
    seat = ada.read(game)["players"][1]
    assert (bo.listed(), seat["joined"], seat["name"], seat["session_id"]) == ([], False, None, None)
    refused(bo.ask(game, "join", {"invite": game["players"][1]["invite"]}), 403, "invalid_invite")
    assert stranger.join(ada.read(game))["players"][1]["yours"]


def test_a_finished_game_that_one_leaves_stays_with_the_other(ada, bo, duel):
    game = bo.do(ada.do(duel(), "resign"), "rematch", status=202)
    assert [ada.ask(game, "leave").status_code for _ in range(2)] == [204, 204]
    kept = bo.read(game)
    assert (kept["proposal"], kept["winner"], [each["left"] for each in kept["players"]]) == (None, "O", [True, False])
    assert "Ada has left" in refused(bo.ask(game, "rematch"), 409, "game_over")["detail"]
    assert (ada.listed(), needed(ada), bo.listed()) == ([], [], [game["id"]])
    assert record(ada)["people"] == (0, 0, 1)


def test_a_game_that_goes_on_after_all_is_back_on_the_list(ada):
    game = ada.play(ada.create(players=[{}, FIRST_EMPTY]), 6, 7, 8)
    ada.ask(game, "leave")
    ada.do(game, "undo")
    assert ada.listed(status="playing") == [game["id"]]


def test_leaving_is_refused_in_play_and_to_outsiders(ada, duel, stranger):
    game = duel()
    refused(ada.ask(game, "leave"), 409, "game_not_over")
    refused(stranger.ask(game, "leave"), 403, "not_a_player")
    assert "delete" in refused(ada.ask(ada.create(players=[{}, GUEST]), "leave"), 409, "game_not_over")["detail"]


def test_a_waiting_game_can_be_deleted_though_a_guest_has_joined(ada, bo):
    game = bo.join(ada.create(players=[{}, GUEST, GUEST]))
    assert (ada.delete(path(game)).status_code, bo.listed()) == (204, [])


def test_a_result_stands_once_its_rematch_has_started(ada, bo, duel):
    game = win_as_x(ada, bo, duel())
    assert ada.do(game, "rematch", status=202) == ada.do(game, "rematch", status=202)
    bo.do(game, "rematch", status=201)
    assert not ada.read(game)["can_undo"]
    refused(ada.ask(game, "undo"), 409, "game_over")


@pytest.mark.parametrize("way_back", ["reset", "undo"])
def test_a_new_ending_gets_a_new_rematch(ada, way_back):
    game = ada.create(players=[{}, {}], moves=[0, 3, 1, 4, 2])
    first = ada.do(game, "rematch", status=201)
    assert ada.do(game, way_back)["rematch_id"] is None
    refused(ada.ask(game, "rematch"), 409, "game_not_over")
    assert ada.do(ada.do(game, "resign"), "rematch", status=201)["id"] != first["id"]


def test_an_invite_to_a_game_that_is_already_over_is_refused(ada):
    refused(ada.post("/v1/games", json={"players": [{}, GUEST], "moves": [0, 3, 1, 4, 2]}), 422, "invalid_position")
