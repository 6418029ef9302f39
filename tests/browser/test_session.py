"""A name, a record, several devices, strangers and challenges."""

import httpx
import segno
from playwright.sync_api import expect

from tests.browser.drivers import eventually
from tests.browser.visitor import HOST_AND_GUEST, PREDICTABLE_BOT


def seek_a_stranger(visitor, clock):
    """Each test asks for a clock of its own, so that it meets nobody from another."""
    visitor.open()
    visitor.choose("Stranger")
    visitor.select("Clock").select_option(clock)
    visitor.press("Play a stranger")


def test_a_name_is_given_once_and_the_record_counts_results(you, bo):
    you.open("?view=you")
    you.field("Your name").fill("Ada")
    you.press("Save")
    you.sees("Ada")
    you.open_invite(shared := bo.call("", players=HOST_AND_GUEST))
    expect(you.field("Your name")).to_have_value("Ada")
    you.press("Join game")
    you.sees("Bo to move")
    bo.call(f"/{shared['id']}/resign")
    you.sees("You won")
    you.reads("Bo resigned")
    you.call(f"/{you.call('', players=PREDICTABLE_BOT)['id']}/resign")
    you.page.get_by_role("link", name="You", exact=True).click()
    expect(you.page.get_by_role("cell")).to_have_text(["1", "0", "0", "0", "0", "1"])


def test_a_link_signs_another_device_in_once_and_it_can_be_signed_out(ada, you, site):
    ada.call("", players=PREDICTABLE_BOT)
    ada.open("?view=you")
    ada.press("Use on another device")
    field = ada.field("Link for your other device")
    expect(field).to_be_visible()
    link = field.input_value()
    code = ada.page.get_by_alt_text("QR code")
    assert code.get_attribute("src") == segno.make_qr(link.encode()).svg_data_uri(light="white", omitsize=True)
    expect(code).not_to_have_js_property("naturalWidth", 0)

    you.expect_failed_requests("401", "403")
    you.page.goto(link)
    you.press("Use this device")
    you.reads("Ada vs Custom bot")
    expect(field).to_be_hidden()
    assert link.partition("#link=")[2] not in site.log + you.page.url

    ada.page.get_by_role("button", name="Sign out Chrome on Linux. Another device").click()
    ada.press("Yes, sign out")
    ada.does_not_read("Another device, since")
    you.hide_tab(False)  # as on a return to the tab, rather than waiting for the server to end its stream
    you.reads("No games yet")
    you.page.goto(link)
    you.press("Use this device")
    you.is_told("This link has been used already")


def test_a_name_that_cannot_be_seen_is_not_said_to_be_saved(ada):
    ada.open("?view=you")
    ada.sees("Ada")
    ada.field("Your name").fill("\u200b")
    ada.press("Save")
    ada.is_told("You now play without a name.")
    expect(ada.field("Your name")).to_have_value("")


def test_one_s_own_link_adds_no_device_in_the_same_browser(ada):
    ada.open("?view=you")
    ada.press("Use on another device")
    expect(field := ada.field("Link for your other device")).to_be_visible()
    ada.page.goto(field.input_value())
    ada.reads("You made this link in this browser")
    expect(ada.button("Use this device")).to_be_hidden()

    ada.go(f"#link={ada.api('POST', 'me/links')['link']}")  # one that the page knows nothing of
    ada.press("Use this device")
    ada.sees("My games")
    assert len(ada.api("GET", "me/tokens")["tokens"]) == 1


def test_other_tabs_learn_of_a_new_name_and_of_an_erasure(ada):
    ada.expect_failed_requests("401")
    other = ada.context.new_page()
    other.goto(ada.url)
    expect(other.get_by_label("Your name")).to_have_value("Ada")
    ada.open("?view=you")
    ada.field("Your name").fill("Augusta")
    ada.press("Save")
    expect(other.get_by_label("Your name")).to_have_value("Augusta")
    other.get_by_label("Your name").fill("Augusta King")
    ada.press("Erase my data")
    ada.press("Yes, erase it all")
    expect(other.get_by_role("heading", level=1)).to_have_text("Your data is erased")
    assert "Augusta" not in other.evaluate("JSON.stringify([localStorage, sessionStorage])")


def test_an_open_profile_learns_of_a_new_rating(ada, bo):
    game = ada.start_against(bo, rated=True, clock={"seconds": 600}, pool="open profile")
    for player, cell in [(ada, 4), (bo, 0)]:
        player.call(f"/{game['id']}/moves", cell=cell)
    ada.open("?view=you")
    ada.reads("Your turn")
    bo.call(f"/{game['id']}/resign")
    ada.reads("1662?")


def test_the_route_for_qr_codes_refuses_what_is_no_link(site):
    with httpx.Client(trust_env=False) as client:
        answers = [client.post(f"{site.url}/qr", content=body) for body in (b"", b"x" * 513, b"\xff" * 512)]
    assert [answer.status_code for answer in answers] == [422, 422, 200]
    assert "at most 512 bytes" in answers[1].json()["detail"]
    assert answers[2].headers["Cache-Control"] == "no-store"


def test_two_strangers_meet_and_one_can_challenge_the_other_afterwards(ada, bo):
    seek_a_stranger(ada, "10 min + 5 s")
    ada.sees("Looking for an opponent")
    seek_a_stranger(bo, "10 min + 5 s")
    for player in (ada, bo):
        expect(player.page.get_by_role("timer")).to_have_text(["10:00", "10:00"])
    assert ada.game_id == bo.game_id

    bo.call(f"/{bo.game_id}/resign")
    ada.follow("Challenge Bo")
    expect(ada.select("Who").locator("option:checked")).to_have_text("Bo")
    ada.press("Start game")
    ada.reads("Bo will find your challenge")
    bo.is_called("Ada challenges you")
    bo.press("Join game")
    ada.sees("Ada to move")


def test_a_search_is_withdrawn_when_the_page_goes(ada):
    seek_a_stranger(ada, "3 min + 2 s")
    ada.sees("Looking for an opponent")
    assert len(ada.api("GET", "games")["games"]) == 1
    ada.page.goto("about:blank")
    eventually(lambda: ada.api("GET", "games")["games"] == [], "the withdrawal")


def test_a_device_that_is_signed_out_says_so_and_does_not_meet_its_former_self(ada):
    ada.expect_failed_requests("401")
    ada.page.clock.install()
    seek_a_stranger(ada, "1 day + 1 hour")
    ada.sees("Looking for an opponent")
    (waiting,) = ada.api("GET", "games")["games"]
    ada.go_to_game(players=PREDICTABLE_BOT)
    ada.api("DELETE", f"me/tokens/{ada.api('GET', 'me/tokens')['tokens'][0]['id']}")
    ada.play(2, 2)
    ada.is_told("This device has been signed out. To get your games back")
    ada.does_not_read("Looking for an opponent")

    ada.page.clock.fast_forward(15_000)
    ada.follow("New game")
    ada.press("Play a stranger")
    ada.sees("Looking for an opponent")
    assert ada.api("GET", f"games/{waiting['id']}")["status"] == "waiting"


def test_the_search_for_a_stranger_can_be_cancelled_or_go_on_behind_a_bot(ada, bo):
    seek_a_stranger(ada, "30 min + 20 s")
    ada.press("Cancel")
    expect(ada.button("Play a stranger")).to_be_visible()
    assert ada.api("GET", "games")["games"] == []

    ada.press("Play a stranger")
    ada.press("Play a bot meanwhile")
    ada.sees("Ada to move")
    ada.page.reload()
    expect(ada.button("Stop looking")).to_be_visible()
    match = bo.api("POST", "matches", clock={"seconds": 1800, "increment": 20})
    ada.is_called("An opponent is here")
    expect(ada.page.get_by_role("timer")).to_have_count(2)
    assert ada.game_id == match["id"]
    ada.does_not_read("Looking for an opponent")
