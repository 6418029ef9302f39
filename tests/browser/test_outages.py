from playwright.sync_api import expect

from tests.browser.relay import Relay
from tests.browser.visitor import HOST_AND_GUEST, PREDICTABLE_BOT, TWO_HUMANS


def is_session_stream(request):
    return request.url.endswith("/me/events")


def test_in_an_outage_clocks_stop_and_a_dropped_move_says_so_and_updates_return_after_a_restart(you, site):
    you.expect_failed_requests("net::ERR_")
    you.page.clock.install()
    game = you.call("", players=TWO_HUMANS, move_seconds=600, moves=[4])
    you.show(game)
    site.kill()
    try:
        you.reads("your time may be running")
        shown = you.page.get_by_role("timer").text_content()
        you.play(1, 1)
        you.sees("Sending your move…")
        you.page.clock.fast_forward("15:00")
        you.is_told("Your move at a3 is not confirmed")
        expect(you.cell(1, 1)).to_be_enabled()
        expect(you.page.get_by_role("timer")).to_have_text(shown)
    finally:
        site.start()
    you.is_told("Your move at a3 was not played: the connection was lost.")
    expect(you.page.get_by_text("Reconnecting")).to_be_hidden()
    you.call(f"/{game['id']}/moves", cell=8)
    expect(you.cell(3, 3, "O")).to_be_visible()
    you.does_not_read("was not played")


def test_a_move_down_a_dead_connection_shows_as_unsent_and_goes_again_within_three_seconds(ada, bo):
    ada.page.clock.install()
    ada.show(ada.start_against(bo))
    ada.stop_time()
    lost = []
    ada.page.route("**/moves", lambda route: lost.append(route.request), times=1)
    with ada.page.expect_request("**/moves"):
        ada.play(2, 2)
    ada.page.clock.run_for(500)
    ada.sees("Sending your move…")
    expect(ada.cell(2, 2, "X")).to_contain_class("unsent")
    with ada.page.expect_request("**/moves") as again:
        ada.page.clock.run_for(2400)
    ada.reads("Waiting for their move")
    assert again.value.headers["idempotency-key"] == lost[0].headers["idempotency-key"]
    assert len(ada.stored_game()["moves"]) == 1


def test_a_clock_that_runs_out_unconfirmed_is_not_shown_as_lost(you):
    you.page.clock.install()
    game = you.call("", players=TWO_HUMANS, move_seconds=15)
    # Only the first read is answered, since a later answer would put the page back on the server's time.
    you.page.route("**/v1/**", lambda route: None)
    you.page.route(f"**/games/{game['id']}", lambda route: route.continue_(), times=1)
    you.show(game)
    you.page.clock.fast_forward(20_000)
    expect(you.page.get_by_role("timer")).to_have_text("–:––")
    expect(you.page.locator(".clock.urgent")).to_have_count(0)


def test_a_reload_while_the_bot_thinks_keeps_the_move(you):
    you.open_game(players=PREDICTABLE_BOT)
    you.page.route("**/moves", lambda route: None, times=1)
    with you.page.expect_request("**/moves"):
        you.play(2, 2)
    you.expect_failed_requests("net::ERR_")
    release = you.hold("**/moves")
    you.page.reload()
    expect(you.cell(2, 2, "X")).to_be_visible()
    you.reads("Thinking…")
    release()
    expect(you.cell(1, 1, "O")).to_be_visible()
    assert len(you.stored_game()["moves"]) == 2


def test_a_stream_that_a_proxy_refuses_is_opened_again(you):
    you.expect_failed_requests("502")
    you.page.route("**/me/events", lambda route: route.fulfill(status=502, body="Bad gateway"), times=1)
    with you.page.expect_response(lambda response: is_session_stream(response) and response.ok):
        game = you.open_game(players=TWO_HUMANS)
    you.call(f"/{game['id']}/moves", cell=0)
    expect(you.cell(1, 1, "X")).to_be_visible()


def test_a_hidden_tab_gives_up_its_stream_and_catches_up_when_shown(you):
    game = you.call("", players=TWO_HUMANS)
    with you.page.expect_response(is_session_stream):
        you.show(game)
    with you.page.expect_event("requestfailed", is_session_stream):
        you.hide_tab()
    you.call(f"/{game['id']}/moves", cell=0)
    with you.page.expect_response(is_session_stream):
        you.hide_tab(False)
    expect(you.cell(1, 1, "X")).to_be_visible()


def test_a_move_on_a_stale_board_is_refused_and_the_board_catches_up(you):
    you.expect_failed_requests("412")
    you.page.route("**/events", lambda route: None)  # a stream that has stalled
    game = you.call("", players=TWO_HUMANS)
    you.call(f"/{game['id']}/moves", cell=0)
    # The page reads the game again once it knows its session, so every read before the move has to be stale.
    sent = []
    you.page.on("request", lambda request: request.method == "POST" and sent.append(request))
    you.page.route(f"**/games/{game['id']}", lambda route: route.continue_() if sent else route.fulfill(json=game))
    you.show(game)
    you.play(2, 2)
    you.is_told("Your move at b2 was not played. The game changed")
    expect(you.cell(1, 1, "X")).to_be_visible()
    expect(you.cell(2, 2)).to_be_enabled()


def test_a_link_to_no_game_says_so_and_leads_on(you):
    you.expect_failed_requests("404")
    you.open("?game=mistyped")
    you.sees("There is no such game")
    you.page.get_by_role("link", name="Set up a new game").click()
    expect(you.button("Start game")).to_be_visible()


def test_a_stream_that_goes_silent_is_noticed_and_the_page_catches_up(new_visitor, site, bo, keep):
    relay = keep(Relay(site.port))
    you = new_visitor(relay.url)
    you.page.clock.install()
    game = you.start_against(bo)
    you.show(game)
    you.call(f"/{game['id']}/moves", cell=4)
    you.sees("Bo to move")

    relay.silence_streams()
    release = you.hold("**/v1/me?*")
    bo.call(f"/{game['id']}/moves", cell=0)
    you.page.clock.fast_forward(30_000)
    you.reads("Connection lost")
    release()
    you.sees("X to move")
    you.does_not_read("Connection lost")


def test_a_hidden_tab_s_title_still_says_that_a_game_needs_you(ada, bo):
    ada.page.clock.install()
    game = ada.open_game(players=HOST_AND_GUEST)
    with ada.page.expect_response("**/v1/games?needs_you*"):
        ada.hide_tab()
    bo.call(f"/{game['id']}/join", invite=game["players"][1]["invite"])
    ada.page.clock.fast_forward(5000)
    ada.title_is("(1) Your turn")


def test_a_start_a_move_and_an_undo_whose_answers_are_lost_happen_once(you):
    you.page.route("**/events", lambda route: None)  # so that only a retry can bring the news
    you.lose_answer("**/v1/games")
    you.open()
    you.press("Start game")
    you.sees("X to move")
    assert len(you.api("GET", "games")["games"]) == 1

    you.go_to_game(players=PREDICTABLE_BOT, moves=[8, 7])
    you.lose_answer("**/moves")
    you.play(2, 2)
    expect(you.cell(1, 1, "O")).to_be_visible()
    you.lose_answer("**/undo")
    you.press("Undo")
    expect(you.cells("empty")).to_have_count(7)
    assert len(you.stored_game()["moves"]) == 2
    expect(you.page.locator(".toast.error")).to_have_count(0)


def test_a_first_time_guest_whose_answer_is_lost_still_gets_the_seat(ada, you):
    you.page.route("**/events", lambda route: None)
    you.lose_answer("**/join")
    you.join(ada.call("", players=HOST_AND_GUEST), "Bo")
    you.reads("Waiting for their move")
    assert [(player["name"], player["yours"]) for player in you.stored_game()["players"]][1] == ("Bo", True)


def test_a_move_that_waits_for_the_engine_s_first_start_says_so_until_it_is_done(you):
    you.expect_failed_requests("503")
    you.page.clock.install()
    you.open_game(players=PREDICTABLE_BOT)
    you.page.route("**/readyz", lambda route: route.fulfill(status=503, json={"code": "busy"}))
    release = you.hold("**/moves")
    you.play(2, 2)
    you.page.clock.fast_forward(2000)
    you.reads("The engine is getting ready")
    release()
    expect(you.cell(1, 1, "O")).to_be_visible()
    you.does_not_read("getting ready")
