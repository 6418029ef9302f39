"""Draws by agreement, aborts, and the results that an organiser keeps."""

import pytest

from harness.client import answer, at_once, cells, keyed, path, refused
from harness.databases import query

GUEST = {"kind": "guest"}
NO_GAMES = {"won": 0, "drawn": 0, "lost": 0}


def ending(game):
    return game["end_reason"], game["end_detail"], game["winner"]


def decline(client, game):
    return client.delete(path(game, "draw"))


def points(organiser):
    table = answer(organiser.get("/v1/standings", params={"tag": "cup"}))["standings"]
    return {row["name"]: (row["played"], row["points"]) for row in table}


@pytest.fixture
def organised(you, ada, bo):
    game = you.create(players=[ada.as_guest(), bo.as_guest()], tag="cup")
    ada.do(game, "join")
    return bo.do(game, "join")


def test_an_accepted_offer_is_a_draw_for_good(you, friend, shared, stranger):
    offered = you.do(shared, "draw", status=202)
    assert offered["draw_offer"] == {"by": "X", "accepted": ["X"]}
    assert (offered["proposal"], friend.read(shared)["needs_you"]) == (None, False)
    assert you.do(shared, "draw", status=202) == offered
    refused(stranger.ask(shared, "draw"), 403, "not_a_player")
    drawn = friend.do(shared, "draw")
    assert (ending(drawn), drawn["draw_offer"]) == (("draw", "agreement", None), None)
    for action in ("undo", "draw", "abort"):
        refused(you.ask(shared, action), 409, "game_over")
    assert you.me()["record"]["people"] == friend.me()["record"]["people"] == NO_GAMES | {"drawn": 1}


def test_an_offer_outlasts_its_maker_s_move_and_falls_with_the_other_s(you, friend, shared):
    you.do(shared, "draw", status=202)
    assert you.play(shared, 4)["draw_offer"]
    assert you.do(shared, "undo", status=202)["draw_offer"]
    assert friend.play(shared, 0)["draw_offer"] is None
    refused(decline(friend, shared), 409, "no_proposal")


def test_a_declined_offer_cannot_be_repeated_before_a_move_but_a_withdrawn_one_can(you, friend, shared):
    you.do(shared, "draw", status=202)
    answer(decline(you, shared))
    you.do(shared, "draw", status=202)
    assert answer(decline(friend, shared))["draw_offer"] is None
    refused(you.ask(shared, "draw"), 409, "draw_unavailable")
    you.play(shared, 4)
    you.do(shared, "draw", status=202)


def test_offers_cannot_keep_raising_the_version_while_the_other_thinks(you, friend, shared):
    you.play(shared, 4)
    for _ in range(2):
        you.do(shared, "draw", status=202), decline(you, shared)
    refused(you.ask(shared, "draw"), 409, "draw_unavailable")
    friend.do(shared, "draw", status=202)
    assert ending(you.do(shared, "draw")) == ("draw", "agreement", None)


def test_an_offer_stops_no_clock(you, friend):
    game = friend.play(you.play(friend.join(you.create(players=[{}, GUEST], clock={"seconds": 600})), 4), 0)
    assert you.do(game, "draw", status=202)["deadline"] == game["deadline"]
    assert answer(decline(friend, game))["deadline"] == game["deadline"]


def test_all_three_must_agree(you, ada, bo):
    game = you.create(size=5, players=[{}, GUEST, GUEST])
    refused(you.ask(game, "draw"), 409, "game_not_started")
    ada.join(game, 1), bo.join(game, 2)
    bo.do(game, "draw", status=202)
    assert you.do(game, "draw", status=202)["draw_offer"] == {"by": "A", "accepted": ["X", "A"]}
    assert ending(ada.do(game, "draw")) == ("draw", "agreement", None)


def test_a_session_agrees_with_itself_and_a_bot_with_nobody(you):
    assert ending(you.do(you.create(players=[{}, {}]), "draw")) == ("draw", "agreement", None)
    refused(you.ask(you.create(), "draw"), 409, "draw_unavailable")


def test_offers_that_cross_are_a_draw(you, friend, shared):
    replies = at_once(lambda: you.ask(shared, "draw"), lambda: friend.ask(shared, "draw"))
    assert sorted(reply.status_code for reply in replies) == [200, 202]


def test_a_retried_offer_does_not_accept_a_later_one(ada, bo):
    game = bo.join(ada.create(players=[{}, GUEST]))
    answer(ada.ask(game, "draw", headers=keyed("offer")), 202)
    decline(bo, game), bo.do(game, "draw", status=202)
    assert answer(ada.ask(game, "draw", headers=keyed('"offer"')), 202)["status"] == "playing"


def test_only_a_player_who_has_not_moved_can_abort_and_it_counts_nowhere(you, friend):
    game = you.play(friend.join(you.create(players=[{}, GUEST], tag="cup")), 4)
    refused(you.ask(game, "abort"), 409, "abort_unavailable")
    friend.accept(you.do(game, "undo", status=202))
    refused(you.ask(game, "abort"), 409, "abort_unavailable")
    assert ending(friend.do(game, "abort")) == ("void", "aborted", None)
    assert ending(you.read(game, "replay")["frames"][-1]) == ending(you.get("/v1/games").json()["games"][0])
    assert ending(you.read(game, "replay")["frames"][-1]) == ("void", "aborted", None)
    assert you.me()["record"]["people"] == friend.me()["record"]["people"] == NO_GAMES
    assert set(points(you).values()) == {(0, 0)}


def test_whoever_has_waited_three_days_for_a_move_may_abort(you, friend, shared, server):
    def wait(hours):
        past = ", ".join(f"{column} = {column} - {hours * 3_600_000}" for column in ("updated_at", "turn_began_at"))
        query(server.database_url, f"UPDATE games SET {past} WHERE id = '{shared['id']}'")

    you.play(shared, 4), friend.play(shared, 0), you.play(shared, 8)
    wait(71)
    refused(you.ask(shared, "abort"), 409, "abort_unavailable")
    offered = friend.do(shared, "draw", status=202)  # which is no move
    wait(1)
    polled = answer(you.get(path(shared), headers={"If-None-Match": f'"{offered["version"]}"'}))
    assert polled["can_abort"]
    refused(friend.ask(shared, "abort"), 409, "abort_unavailable")
    assert ending(you.do(shared, "abort")) == ("void", "aborted", None)


def test_there_is_no_abort_against_a_bot_or_under_an_organiser(you, ada, organised):
    refused(you.ask(you.create(), "abort"), 409, "abort_unavailable")
    refused(ada.ask(organised, "abort"), 409, "abort_unavailable")


def test_entrants_cannot_pad_the_table_with_a_rematch(you, ada, bo, organised):
    bo.do(organised, "resign")
    ada.do(organised, "rematch", status=202)
    rematch = bo.do(organised, "rematch", status=201)
    assert (rematch["has_organiser"], rematch["tag"]) == (False, None)
    bo.do(rematch, "resign")
    assert points(you) == {"Ada": (1, 1), "Bo": (1, 0)}
    assert you.listed() == [organised["id"]]
    refused(you.ask(rematch, "ruling", {"draw": True, "overrule": True}), 403, "not_the_organiser")


def test_an_entrant_cannot_erase_a_loss_to_a_bot(you, ada):
    lost, resigned = (ada.do(you.create(players=[ada.as_guest(), {"kind": "bot"}], tag="cup"), "join") for _ in "ab")
    assert cells(ada.do(ada.play(lost, 0), "undo")) == []
    assert not ada.play(lost, 0, 1, 3)["can_undo"]
    refused(ada.ask(lost, "undo"), 409, "undo_disabled")
    refused(ada.ask(ada.do(resigned, "resign"), "reset"), 409, "game_shared")
    assert points(you) == {"Ada": (2, 0)}


def test_a_void_game_counts_in_no_table(you, ada, organised):
    assert ending(you.do(organised, "ruling", {"void": True})) == ("void", "void", None)
    assert points(you) == {"Ada": (0, 0), "Bo": (0, 0)}
    assert ada.me()["record"]["people"] == NO_GAMES


def test_overruling_changes_the_table_and_the_records(you, ada, bo, organised):
    bo.do(organised, "resign")
    refused(you.ask(organised, "ruling", {"forfeit": "X"}), 409, "game_over")
    assert ending(you.do(organised, "ruling", {"forfeit": "X", "overrule": True})) == ("forfeit", "ruling", "O")
    assert points(you) == {"Bo": (1, 1), "Ada": (1, 0)}
    assert [each.me()["record"]["people"] for each in (ada, bo)] == [NO_GAMES | {"lost": 1}, NO_GAMES | {"won": 1}]


def test_overruling_a_game_that_began_with_moves_changes_no_record(you, ada, bo):
    game = you.create(players=[ada.as_guest(), bo.as_guest()], moves=[4])
    ada.do(game, "join"), bo.do(game, "join"), bo.do(game, "resign")
    you.do(game, "ruling", {"draw": True, "overrule": True})
    assert ada.me()["record"]["people"] == NO_GAMES


@pytest.mark.parametrize("ruling", [{"void": True, "draw": True}, {"void": False}, {"overrule": True}])
def test_a_ruling_makes_exactly_one_choice(you, organised, ruling):
    refused(you.ask(organised, "ruling", ruling), 422, "invalid_request")


def test_a_double_no_show_names_both(you, ada, bo, run_out):
    game = you.create(players=[ada.as_guest(), bo.as_guest()], tag="cup", join_seconds=600)
    run_out(game)
    assert (you.read(game)["absent"], you.read(game)["message"]) == (
        ["X", "O"],
        "Ada and Bo did not show up: nobody wins",
    )
    assert points(you) == {"Ada": (1, 0), "Bo": (1, 0)}


def test_a_match_does_not_take_the_id_of_an_unrelated_game(you, shared):
    problem = refused(you.post("/v1/matches", json={"game_id": shared["id"]}), 422, "invalid_request")
    assert "game_id" in problem["detail"]
