import re
import time

from playwright.sync_api import expect

HOST_AND_GUEST = [{"kind": "human"}, {"kind": "guest"}]


def test_two_browsers_play_by_invite_while_a_third_watches(new_visitor):
    host = new_visitor(permissions=["clipboard-read", "clipboard-write"])
    guest, watcher = new_visitor(), new_visitor()
    host.open()
    host.choose("Friend by link")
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
    watcher.is_told("Every seat is taken")

    for player, row, column in [(host, 1, 1), (guest, 2, 1), (host, 1, 2), (guest, 2, 2), (host, 3, 3)]:
        player.play(row, column)
    watcher.sees("Bo to move")
    for onlooker in (host, watcher):
        expect(onlooker.cell(2, 3)).to_be_disabled()
    expect(watcher.button("Resign")).to_be_hidden()
    guest.play(2, 3)
    for visitor in (host, guest, watcher):
        visitor.sees("Bo wins")

    host.press("Rematch")
    guest.reads("X asks for a rematch.")
    guest.press("Accept")
    watcher.page.get_by_role("link", name="Watch the next game").click()
    for visitor in (host, guest, watcher):
        visitor.sees("Bo to move")


def test_an_undo_needs_the_other_players_consent(friends):
    ada, bo = friends
    ada.play(2, 2)
    ada.can_only("Undo", "Resign")
    ada.press("Undo")
    ada.reads("You ask to take back a move. Waiting for Bo.")
    ada.can_only("Resign")
    bo.press("Decline")
    ada.is_told("declined")

    ada.press("Undo")
    ada.press("Withdraw")
    ada.can_only("Undo", "Resign")
    expect(ada.page.get_by_text("declined")).to_be_hidden()
    expect(bo.button("Accept")).to_be_hidden()

    ada.press("Undo")
    bo.press("Accept")
    for visitor in friends:
        expect(visitor.cells("empty")).to_have_count(9)


def test_a_live_move_lengthens_an_open_replay_without_moving_it(friends):
    ada, bo = friends
    ada.play(2, 2)
    ada.press("Replay")
    ada.sees("Move 1 of 1")
    bo.play(1, 1)
    ada.sees("Move 1 of 2")
    ada.press("Next move")
    expect(ada.cell(1, 1, "O")).to_be_visible()


def test_the_clock_follows_the_server_when_the_browsers_own_is_wrong(you):
    you.page.clock.set_system_time(time.time() + 86_400)
    you.open_game(players=[{"kind": "human"}] * 2, move_seconds=600)
    expect(you.page.get_by_role("timer")).to_have_text(re.compile(r"^9:\d\d$"))


def test_running_out_of_time_ends_the_game_unasked(you, new_visitor):
    game = you.open_game(players=HOST_AND_GUEST, move_seconds=1)
    new_visitor().call(f"/{game['id']}/join", invite=game["players"][1]["invite"])
    you.sees("X ran out of time: O wins")
    expect(you.page.get_by_role("timer")).to_be_hidden()


def test_an_invite_that_cannot_seat_you_says_why(you, new_visitor):
    game = you.call("", players=HOST_AND_GUEST)
    you.open_invite(game)
    you.is_told("You already have a seat")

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
