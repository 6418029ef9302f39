"""Connections that die without a word, and answers that are lost."""

import pytest
from playwright.sync_api import expect

from tests.browser.relay import Relay
from tests.browser.visitor import HOST_AND_GUEST, TWO_HUMANS

ONE_MINUTE = {"seconds": 60}


def swallow(visitor, pattern):
    """The next such request goes down a dead connection."""
    visitor.page.route(pattern, lambda route: None, times=1)


@pytest.fixture
def game(ada, bo):
    """Each has moved, and Ada has it on show."""
    game = ada.start_against(bo)
    for player, cell in [(ada, 4), (bo, 0)]:
        player.call(f"/{game['id']}/moves", cell=cell)
    ada.page.clock.install()
    ada.show(game)
    return game


@pytest.mark.parametrize(
    ("asked", "presses", "route", "outcome"),
    [
        (None, ["Draw"], "**/draw", "You offer a draw"),
        (None, ["Undo"], "**/undo", "You ask to take back"),
        (None, ["Resign", "Yes, give up"], "**/resign", "You lost"),
        ("draw", ["Play on"], "**/draw", "Your turn"),
        ("undo", ["Decline"], "**/proposals/*", "Your turn"),
    ],
)
def test_any_change_down_a_dead_connection_says_so_and_goes_again(ada, bo, game, asked, presses, route, outcome):
    if asked:
        bo.call(f"/{game['id']}/{asked}")
    expect(ada.button(presses[0])).to_be_enabled()
    ada.stop_time()
    swallow(ada, route)
    with ada.page.expect_request(route):
        for name in presses:
            ada.press(name)
    with ada.page.expect_request(route):
        ada.page.clock.run_for(2100)
    ada.reads(outcome)
    ada.does_not_read("Trying again")


def test_a_change_that_is_slow_says_so_at_once(ada, game):
    ada.stop_time()
    swallow(ada, "**/draw")
    with ada.page.expect_request("**/draw"):
        ada.press("Draw")
    ada.page.clock.run_for(500)
    ada.reads("Sending…")


@pytest.mark.parametrize("route", ["**/v1/me?*", "**/join"])
def test_joining_down_a_dead_connection_goes_again(ada, bo, route):
    bo.page.clock.install()
    bo.open_invite(ada.call("", players=HOST_AND_GUEST))
    expect(bo.field("Your name")).to_have_value("Bo")
    bo.stop_time()
    swallow(bo, route)
    with bo.page.expect_request(route):
        bo.press("Join game")
    bo.page.clock.run_for(2100)
    bo.sees("Ada to move")


def test_a_refusal_of_a_draw_whose_answer_is_lost_is_no_error(ada, bo, game):
    bo.call(f"/{game['id']}/draw")
    ada.expect_failed_requests("409")
    ada.lose_answer("**/draw")
    with ada.page.expect_response("**/draw"):
        ada.press("Play on")
    expect(ada.cell(3, 3)).to_be_enabled()
    ada.does_not_read("no longer open")


@pytest.mark.parametrize("screen", ["game", "list"])
def test_while_a_clock_runs_a_move_that_a_dead_stream_missed_shows_within_five_seconds(
    new_visitor, site, bo, keep, screen
):
    relay = keep(Relay(site.port))
    you = new_visitor(relay.url)
    you.page.clock.install()
    game = you.start_against(bo, clock=ONE_MINUTE)
    you.open(f"?game={game['id']}" if screen == "game" else "?view=games")
    you.reads("Your turn")
    you.call(f"/{game['id']}/moves", cell=4)
    you.reads("Bo to move")

    you.stop_time(after=1)
    relay.silence_streams()
    bo.call(f"/{game['id']}/moves", cell=0)
    with you.page.expect_response("**/me/events"):
        you.page.clock.run_for(4900)
    you.reads("Your turn")


def test_while_a_clock_runs_a_dead_line_is_told_within_five_seconds(ada, bo):
    ada.page.clock.install()
    game = ada.start_against(bo, clock=ONE_MINUTE)
    ada.show(game)
    ada.stop_time(after=1)
    ada.call(f"/{game['id']}/moves", cell=4)
    ada.sees("Bo to move")
    ada.page.route("**/v1/**", lambda route: None)
    ada.page.clock.run_for(4900)
    ada.reads("No answer yet")


def test_a_move_of_which_only_the_answers_were_lost_is_never_called_unplayed(you):
    def lose(route):
        if route.request.method == "POST":
            route.fetch()
        route.abort()

    you.expect_failed_requests("net::ERR_")
    you.page.clock.install()
    you.page.route("**/events", lambda route: None)
    you.open_game(players=TWO_HUMANS)
    you.page.route("**/v1/games/**", lose)
    with you.page.expect_event("requestfailed"):
        you.play(2, 2)
    you.page.clock.fast_forward(40_000)
    you.is_told("Your move at b2 is not confirmed, and may have been played.")
    you.page.unroute("**/v1/games/**")
    you.sees("O to move")
    you.does_not_read("Your move at")


def test_a_form_stops_saying_that_the_server_is_out_of_reach_once_it_is_not(you):
    you.expect_failed_requests("net::ERR_")
    you.page.clock.install()
    you.open()
    expect(you.select("Level")).to_contain_text("1: ")
    you.context.set_offline(True)
    with you.page.expect_event("requestfailed", lambda request: "/v1/me" in request.url):
        you.press("Start game")
    you.page.clock.fast_forward(40_000)
    you.is_told("The server cannot be reached")
    you.context.set_offline(False)
    you.is_told("is back now")
