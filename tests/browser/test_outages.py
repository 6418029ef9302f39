from playwright.sync_api import expect

from tests.browser.visitor import TWO_HUMANS

SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def is_stream(request):
    return request.url.endswith("/events")


def test_a_move_during_an_outage_is_taken_back_and_live_updates_return_after_a_restart(you, site):
    you.expect_failed_requests("net::ERR_")
    game = you.open_game(players=TWO_HUMANS, moves=[4])
    site.kill()
    try:
        you.reads("Reconnecting")
        you.play(1, 1)
        you.is_told("The server cannot be reached")
        expect(you.cell(1, 1)).to_be_enabled()
    finally:
        site.start()
    expect(you.page.get_by_text("Reconnecting")).to_be_hidden()
    expect(you.page.get_by_text("cannot be reached")).to_be_hidden()
    you.call(f"/{game['id']}/moves", cell=8)
    expect(you.cell(3, 3, "O")).to_be_visible()


def test_a_stream_that_a_proxy_refuses_is_opened_again(you):
    you.expect_failed_requests("502")
    you.page.route("**/events", lambda route: route.fulfill(status=502, body="Bad gateway"), times=1)
    with you.page.expect_response(lambda response: is_stream(response) and response.ok):
        game = you.open_game(players=TWO_HUMANS)
    you.call(f"/{game['id']}/moves", cell=0)
    expect(you.cell(1, 1, "X")).to_be_visible()


def test_a_hidden_tab_gives_up_its_stream_and_catches_up_when_shown(you):
    with you.page.expect_response(is_stream):
        game = you.open_game(players=TWO_HUMANS)
    with you.page.expect_event("requestfailed", is_stream):
        you.page.evaluate(SET_HIDDEN, True)
    you.call(f"/{game['id']}/moves", cell=0)
    with you.page.expect_response(is_stream):
        you.page.evaluate(SET_HIDDEN, False)
    expect(you.cell(1, 1, "X")).to_be_visible()


def test_a_move_on_a_stale_board_is_refused_and_the_board_catches_up(you):
    you.expect_failed_requests("412")
    you.page.route("**/events", lambda route: None)  # a stream that has stalled
    game = you.open_game(players=TWO_HUMANS)
    you.call(f"/{game['id']}/moves", cell=0)
    you.play(2, 2)
    you.is_told("The game changed")
    expect(you.cell(1, 1, "X")).to_be_visible()
    expect(you.cell(2, 2)).to_be_enabled()


def test_a_link_to_no_game_says_so_and_leads_on(you):
    you.expect_failed_requests("404")
    you.open("?game=mistyped")
    you.sees("There is no such game")
    you.page.get_by_role("link", name="Set up a new game").click()
    expect(you.button("Start game")).to_be_visible()
