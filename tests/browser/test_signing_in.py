"""A closed server's join code, a provider's button, a recovery code, and who is waiting."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import HOST_AND_GUEST, PREDICTABLE_BOT
from tests.support.provider import Provider, log_in

ANDROID = "Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0"
JOIN_CODE = "purple giraffe parade"
CLOSED = {"TICTACTOE_ACCESS": "members", "TICTACTOE_JOIN_CODE": JOIN_CODE}


@pytest.fixture
def outsider_at(new_visitor):
    def arrive(site):
        visitor = new_visitor(site.url)
        visitor.expect_failed_requests("401", "403")
        return visitor

    return arrive


def invitation_at(site, outsider_at):
    host = outsider_at(site)
    host.api("POST", "sessions", join_code=JOIN_CODE, name="Ada", cookie=True)
    return host.call("", players=HOST_AND_GUEST)


def test_the_join_code_is_asked_once_and_an_invite_goes_on_to_its_game(serve, sqlite_url, outsider_at):
    site = serve(sqlite_url, **CLOSED)
    you = outsider_at(site)
    you.open_invite(invitation_at(site, outsider_at))
    you.sees("This server is for its members")
    expect(you.field("Join code")).to_be_visible()
    expect(you.button("Sign in")).to_be_hidden()
    you.field("Join code").fill("pink giraffe")
    you.press("Enter")
    you.is_told("That is not the join code")
    you.field("Join code").fill(f" {JOIN_CODE} ")
    you.press("Enter")
    you.press("Join game")
    you.sees("Ada to move")

    you.open("?view=you")
    you.page.get_by_role("button", name="Sign out Chrome on Linux").click()
    you.press("Yes, sign out")
    you.sees("This server is for its members")


def test_a_device_link_and_a_recovery_code_each_let_one_into_a_closed_server(serve, sqlite_url, outsider_at):
    site = serve(sqlite_url, **CLOSED)
    ada, phone, tablet = (outsider_at(site) for _ in range(3))
    ada.api("POST", "sessions", join_code=JOIN_CODE, name="Ada", cookie=True)
    phone.open(f"#link={ada.api('POST', 'me/links')['link']}")
    phone.press("Use this device")
    phone.sees("My games")
    tablet.open("?view=you")
    tablet.sees("This server is for its members")
    tablet.field("Recovery code").fill(ada.api("POST", "me/recovery")["recovery"])
    tablet.press("Recover")
    tablet.sees("Ada")


def test_an_invite_outlasts_the_trip_to_a_provider_and_a_refusal_there(keep, sqlite_url, outsider_at):
    site = Provider().site(keep, sqlite_url, TICTACTOE_OIDC_REQUIRE="school=north.example", **CLOSED)
    you = outsider_at(site)
    you.open_invite(invitation_at(site, outsider_at))
    you.press("Sign in")
    log_in(you.page, "")
    you.is_told("You were not signed in")
    you.press("Sign in")
    log_in(you.page, "bo@north.example")
    you.press("Join game")
    you.sees("Ada to move")


def test_on_an_open_server_signing_in_keeps_one_s_games(keep, sqlite_url, outsider_at):
    you = outsider_at(Provider().site(keep, sqlite_url))
    you.open_game(players=[{"name": "Ada"}, {"name": "Bo"}])
    you.follow("Sign in")
    you.press("Sign in")
    log_in(you.page, "")
    you.is_told("You were not signed in")
    you.press("Sign in")
    log_in(you.page, "ada")
    you.reads("You are signed in, so your games follow you")
    expect(you.page.get_by_role("link", name="Sign in")).to_be_hidden()
    you.follow("My games")
    you.reads("Ada vs Bo")


def test_a_saved_recovery_code_brings_one_s_games_to_a_device_that_is_listed_by_name(ada, new_visitor):
    ada.call("", players=PREDICTABLE_BOT)
    ada.open("?view=you")
    ada.press("Make a recovery code")
    with ada.page.expect_download() as download:
        ada.follow("Save as a file")
    expect(ada.button("Sign in")).to_be_hidden()
    heading, code = download.value.path().read_text().split("\n\n")

    phone = new_visitor(user_agent=ANDROID)
    phone.expect_failed_requests("403")
    phone.page.goto(heading.split()[-1])
    phone.field("Recovery code").fill("AAAA-BBBB")
    phone.press("Recover")
    phone.is_told("That recovery code is unknown")
    phone.field("Recovery code").fill(code.strip().lower())
    phone.press("Recover")
    phone.reads("Ada vs Custom bot")
    ada.page.reload()
    ada.reads(re.compile("Firefox on Android Another device"))
    ada.does_not_read(code.strip())


@pytest.mark.parametrize("screen", ["home", "search"])
def test_somebody_who_waits_is_one_press_away(serve, sqlite_url, new_visitor, screen):
    site = serve(sqlite_url)
    you, bo = new_visitor(site.url), new_visitor(site.url)
    match = bo.api("POST", "matches", variant="gravity", move_seconds=90)
    you.open()
    you.field("Your name").fill("Ada")
    if screen == "search":
        you.choose("Stranger")
        you.press("Play a stranger")
        you.sees("Looking for an opponent")
    offers = you.page.get_by_role("region", name="Waiting for an opponent").get_by_role("button")
    expect(offers).to_have_text(["Connect Four, 6×7 1:30 a move · Casual · 1 waiting Play"])
    offers.click()
    expect(you.page.get_by_role("list", name="Players")).to_contain_text("Ada")
    assert [game["id"] for game in you.api("GET", "games")["games"]] == [match["id"]]
