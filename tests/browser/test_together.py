import re
import time

from playwright.sync_api import expect

from tests.browser.visitor import HOST_AND_GUEST


def test_two_browsers_play_by_invite_while_a_third_watches(new_visitor):
    host = new_visitor(permissions=["clipboard-read", "clipboard-write"])
    guest, watcher = new_visitor(), new_visitor()
    host.open()
    host.choose("Friend")
    host.press("Start game")
    host.press("Copy link for O")
    host.is_told("copied")
    link = host.page.evaluate("navigator.clipboard.readText()")
    assert link == f"{host.url}/?game={host.game_id}#invite={host.stored_game()['players'][1]['invite']}"

    guest.page.goto(link)
    guest.page.get_by_label("Your name").fill("Bo")
    guest.press("Join game")
    expect(guest.page).to_have_url(link.partition("#")[0])
    watcher.page.goto(link)
    watcher.reads("This invite has been used")

    for player, row, column in [(host, 1, 1), (guest, 2, 1), (host, 1, 2), (guest, 2, 2), (host, 3, 3)]:
        player.play(row, column)
    watcher.sees("Bo to move")
    for onlooker in (host, watcher):
        expect(onlooker.cell(2, 3)).to_be_disabled()
    expect(watcher.button("Resign")).to_be_hidden()
    guest.play(2, 3)
    for visitor, result in [(host, "You lost"), (guest, "You won"), (watcher, "Bo wins")]:
        visitor.sees(result)

    host.press("Rematch")
    guest.reads("X asks for a rematch.")
    guest.press("Accept")
    watcher.page.get_by_role("link", name="Watch the next game").click()
    for visitor in (host, guest, watcher):
        visitor.sees("Bo to move")


def test_an_undo_needs_the_other_players_consent(friends):
    ada, bo = friends
    ada.play(2, 2)
    ada.can_only("Undo", "Draw", "Resign")
    ada.press("Undo")
    ada.reads("You ask to take back 1 move: yours at b2. Waiting for Bo.")
    ada.can_only("Draw", "Resign")
    bo.press("Decline")
    ada.is_told("Your request to take back a move was not accepted.")

    ada.press("Undo")
    expect(bo.button("Accept")).to_be_visible()
    ada.press("Withdraw")
    ada.can_only("Undo", "Draw", "Resign")
    ada.does_not_read("not accepted")
    bo.is_told("Ada’s request to take back a move is no longer open.")
    expect(bo.button("Accept")).to_be_hidden()

    ada.press("Undo")
    bo.press("Accept")
    for visitor in friends:
        expect(visitor.cells("empty")).to_have_count(9)


def test_a_request_shows_which_moves_would_go_and_lapses_with_a_move(friends):
    ada, bo = friends
    ada.play(2, 2)
    bo.play(1, 1)
    expect(ada.cell(1, 1, "O")).to_be_visible()
    ada.press("Undo")
    bo.reads("Ada asks to take back 2 moves: Ada’s at b2 and yours at a3.")
    expect(bo.page.locator('[aria-description$="Would be taken back"]')).to_have_count(2)
    ada.play(3, 3)
    bo.is_told("Ada’s request to take back a move lapsed: a move was played.")
    bo.play(1, 2)
    bo.does_not_read("lapsed")


def test_a_move_is_played_although_a_request_lands_first(friends):
    ada, bo = friends
    ada.play(2, 2)
    release = bo.hold("**/moves")
    bo.play(1, 1)
    ada.press("Undo")
    ada.reads("Waiting for Bo")
    release()
    expect(ada.cell(1, 1, "O")).to_be_visible()


def test_an_invite_says_what_it_is_for_and_asks_no_name_that_it_would_drop(ada, bo, you):
    players = [{}, {"kind": "guest", "name": "Bobby"}, {"kind": "guest"}]
    ada.open_game(size=6, players=players, clock={"seconds": 180, "increment": 2}, allow_hints=False)
    link = ada.field("Invite link for Bobby").input_value()
    bo.page.goto(link)
    form = bo.page.get_by_role("form", name="You are invited to play")
    terms = ["Five in a row, 6×6", "3 min each + 2 s a move", "No hints", "Moves are final"]
    expect(form.get_by_role("listitem")).to_have_text(terms)
    bo.reads("You play O, as Bobby.")
    expect(bo.field("Your name")).to_be_hidden()
    bo.press("Join game")
    bo.sees("Waiting for A to join")

    you.page.goto(link)
    you.reads("This invite has been used")
    you.does_not_read("You are invited")
    bo.press("Give up my seat")
    bo.press("Yes, leave")
    ada.sees("Bobby gave up their seat")


def test_both_clocks_show_and_only_the_mover_s_runs(ada, bo):
    game = ada.start_against(bo, clock={"seconds": 600})
    ada.show(game)
    ada.reads("Your first move is free")
    for player, cell in [(ada, 4), (bo, 0)]:
        player.call(f"/{game['id']}/moves", cell=cell)
    expect(ada.page.get_by_role("timer")).to_have_text([re.compile(r"^9:\d\d$"), "10:00"])
    assert ada.page.get_by_role("timer").first.evaluate("clock => parseFloat(getComputedStyle(clock).fontSize)") >= 28

    ada.call(f"/{game['id']}/undo")
    bo.call(f"/{game['id']}/proposals/{ada.stored_game()['proposal']['id']}/accept")
    expect(ada.cells("empty")).to_have_count(9)
    expect(ada.page.locator(".clock.running")).to_have_count(1)
    ada.does_not_read("first move is free")


def test_a_host_who_looks_elsewhere_is_told_and_loses_no_time(ada, bo):
    ada.open()
    ada.choose("Friend")
    ada.select("Clock").select_option("1 min + 1 s")
    ada.press("Start game")
    link = ada.field("Invite link for O").input_value()
    assert ada.stored_game()["join_seconds"] == 86_400
    ada.follow("New game")
    bo.page.goto(link)
    bo.press("Join game")
    expect(ada.page).to_have_title("(1) Tic-tac-toe")
    ada.is_called("Your turn")
    ada.reads("Your first move is free, and due in 23h 59m.")
    expect(ada.page.get_by_role("timer")).to_have_text(["1:00", "1:00"])


def test_a_rematch_that_is_accepted_while_one_looks_elsewhere_calls(ada, bo):
    game = ada.start_against(bo)
    bo.call(f"/{game['id']}/resign")
    bo.call(f"/{game['id']}/rematch")
    bo.open()
    ada.call(f"/{game['id']}/rematch")
    bo.is_called("Your turn")
    bo.sees("Bo to move")


def test_a_game_that_nobody_began_is_called_off_and_not_lost(you):
    you.open_game(players=[{}, {"level": 1}], clock={"seconds": 60}, join_seconds=1)
    you.sees("Called off")
    you.reads("You did not make a first move in time. It is in nobody’s record.")


def test_the_clock_follows_the_server_when_the_browsers_own_is_wrong(you):
    you.page.clock.set_system_time(time.time() + 86_400)
    you.open_game(players=[{"kind": "human"}] * 2, move_seconds=600)
    expect(you.page.get_by_role("timer", name="Time left for X")).to_have_text(re.compile(r"^9:\d\d$"))


def test_running_out_of_time_ends_the_game_unasked(you, new_visitor):
    game = you.open_game(players=HOST_AND_GUEST, move_seconds=1)
    new_visitor().call(f"/{game['id']}/join", invite=game["players"][1]["invite"])
    you.sees("You lost")
    you.reads("You ran out of time")
    expect(you.page.get_by_role("timer")).to_have_count(0)


def test_an_invite_that_cannot_seat_you_says_why(you, new_visitor):
    game = you.call("", players=HOST_AND_GUEST)
    you.open_invite(game)
    you.reads("You already have a seat")

    stranger = new_visitor()
    stranger.expect_failed_requests("403")
    stranger.open(f"?game={game['id']}#invite=mistyped")
    stranger.press("Join game")
    stranger.is_told("This invite is not valid")


def test_the_browser_s_cache_shows_no_reader_another_s_view(you):
    you.open()
    game = you.call("", players=[{}, {"kind": "guest"}])
    read = "([id, headers]) => fetch(`v1/games/${id}`, { headers }).then((response) => response.json())"
    as_stranger = {"Authorization": f"Bearer {you.context.request.post(f'{you.url}/v1/sessions').json()['token']}"}
    views = [you.page.evaluate(read, [game["id"], headers]) for headers in ({}, as_stranger, {})]
    assert [view["players"][1]["invite"] is not None for view in views] == [True, False, True]
