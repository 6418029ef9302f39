"""Draws, aborts and rulings; blocks; and one's own data."""

import json

from playwright.sync_api import expect

from tests.browser.visitor import MARKUP, TWO_HUMANS


def challenge(sender, receiver, **seat):
    return sender.call("", players=[{}, {"kind": "guest", "session_id": receiver.session_id, **seat}])


def test_a_draw_is_offered_withdrawn_declined_and_agreed(friends):
    ada, bo = friends
    ada.play(2, 2)
    bo.play(1, 1)
    ada.press("Draw")
    bo.reads("Ada offers a draw.")
    ada.press("Withdraw offer")
    bo.is_told("no longer open")

    ada.press("Draw")
    bo.press("Play on")
    ada.is_told("was declined")
    ada.can_only("Undo", "Resign")
    ada.play(3, 3)
    ada.press("Draw")
    bo.reads("Ada offers a draw.")
    bo.play(1, 3)
    ada.is_told("lapsed")

    bo.follow("New game")
    ada.press("Draw")
    bo.is_called("Ada offers a draw")
    bo.press("Accept draw")
    for player in friends:
        player.sees("Draw")
        player.reads("By agreement, after 4 moves")


def test_only_the_endings_that_can_work_are_offered(friends):
    ada, bo = friends
    ada.play(2, 2)
    ada.has_only("Game", "Undo", "Redo", "Draw", "Resign")
    bo.has_only("Game", "Undo", "Redo", "Abort", "Resign")
    bo.press("Abort")
    ada.sees("Aborted")
    ada.reads("It counts nowhere")

    ada.go_to_game(players=TWO_HUMANS)
    ada.press("Draw")
    ada.press("Yes, draw")
    ada.sees("Draw")
    expect(ada.button("Reset")).to_be_hidden()

    game = bo.call("", players=[{"session_id": ada.session_id}, {"level": 1}])
    ada.go(f"?game={game['id']}")
    ada.press("Join game")
    ada.has_only("Game", "Undo", "Redo", "Resign")


def test_a_first_move_that_was_taken_back_still_rules_out_an_abort(ada, bo):
    game = ada.start_against(bo)
    ada.call(f"/{game['id']}/moves", cell=4)
    proposal = ada.call(f"/{game['id']}/undo")["proposal"]
    bo.call(f"/{game['id']}/proposals/{proposal['id']}/accept")
    ada.show(game)
    ada.can_only("Redo", "Draw", "Resign")


def test_a_declined_offer_bars_another_in_a_new_tab_too(ada, bo):
    game = ada.start_against(bo, allow_undo=False)
    ada.call(f"/{game['id']}/moves", cell=4)
    ada.call(f"/{game['id']}/draw")
    bo.api("DELETE", f"games/{game['id']}/draw")
    ada.show(game)
    ada.can_only("Resign")


def test_a_blocked_player_is_told_why_they_cannot_ask_for_an_undo(friends):
    ada, bo = friends
    ada.play(2, 2)
    bo.press("Block Ada")
    bo.press("Yes, block")
    bo.is_told("is blocked")
    ada.expect_failed_requests("403")
    ada.press("Undo")
    ada.is_told("takes no challenges or requests from you")


def test_no_shows_read_as_the_table_counts_them_and_can_be_overruled(ada, bo, you):
    guests = [{"session_id": player.session_id} for player in (ada, bo)]
    game = you.open_game(tag="cup", players=guests, join_seconds=1)
    you.sees("Ada and Bo lose by default")
    you.reads("The table counts that as a loss for each.")
    ada.show(game)
    you.press("Bo forfeits")
    you.reads("That replaces “Ada and Bo lose by default” in the table")
    you.press("Yes, rule so")
    ada.sees("Bo forfeits: Ada wins")
    expect(you.button("Bo forfeits")).to_be_hidden()
    you.press("Void the game")
    you.press("Yes, rule so")
    ada.sees("Void")
    assert [row["played"] for row in you.api("GET", "standings?tag=cup")["standings"]] == [0, 0]


def test_a_rival_s_name_for_the_seat_never_sticks(ada, bo, you):
    you.sign_in(None)
    for player, name in [(bo, "Bo"), (you, "Anonymous")]:
        player.show(challenge(ada, player, name="LOSER"))
        player.press("Join game")
        player.sees("Ada to move")
        assert player.stored_game()["players"][1]["name"] == name


def test_a_game_that_arrives_before_the_session_shows_and_then_learns_who_is_blocked(ada, bo):
    game = ada.start_against(bo)
    ada.api("PUT", f"me/blocks/{bo.session_id}")
    release = ada.hold("**/v1/me?*")
    ada.show(game)
    release()
    expect(ada.page.get_by_text("Unblock Bo")).to_be_attached()


def test_a_challenger_is_blocked_and_unblocked_and_challenges_are_turned_off(ada, you):
    you.sign_in(MARKUP)
    ada.show(challenge(you, ada))
    ada.press(f"Block {MARKUP}")
    ada.press("Yes, block")
    ada.is_told("is blocked")
    expect(ada.button("Join game")).to_be_hidden()
    you.expect_failed_requests("403")
    you.open(f"?challenge={ada.session_id}")
    you.press("Start game")
    you.is_told("takes no challenges")

    ada.go("?view=you")
    ada.press(f"Unblock {MARKUP}")
    ada.reads("You have blocked nobody")
    with ada.page.expect_response(lambda response: response.request.method == "PATCH"):
        ada.choose("Nobody")
    assert ada.api("GET", "me")["challenges"] == "nobody"
    assert ada.api("GET", "me/blocks")["blocks"] == []


def test_one_s_data_is_downloaded_and_erased(friends):
    ada, bo = friends
    ada.play(2, 2)
    ada.go("?view=you")
    with ada.page.expect_download() as download:
        ada.follow("Download my data")
    me, game = map(json.loads, download.value.path().read_text().splitlines())
    assert (me["name"], game["id"]) == ("Ada", bo.game_id)

    ada.expect_failed_requests("401")  # her stream may try once more
    ada.press("Erase my data")
    ada.press("Yes, erase it all")
    ada.sees("Your data is erased")
    assert "Ada" not in ada.page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    ada.follow("My games")
    ada.reads("No games yet")
    bo.sees("You won")
    bo.does_not_read("Ada")
    bo.has_only("Next steps", "Review")
