"""A tournament, as its organiser, its entrants and a watcher see it."""

import re

from playwright.sync_api import expect

from tests.browser.visitor import MARKUP, PHONE


def organise(organiser, *entrants, **terms):
    cup = organiser.api("POST", "tournaments", **{"name": "Cup", "system": "swiss", "games_per_pairing": 1, **terms})
    for entrant in entrants:
        organiser.api("POST", f"tournaments/{cup['id']}/entrants", session_id=entrant.session_id)
    organiser.open(f"?tournament={cup['id']}")
    return cup


def row_of(visitor, table, name):
    rows = visitor.page.get_by_role("table", name=table).get_by_role("row")
    return rows.filter(has=visitor.page.get_by_role("rowheader", name=name)).locator("th, td")


def test_a_tournament_is_made_entered_played_and_found_again(you, new_visitor):
    you.open("?view=tournaments")
    you.follow("New tournament")
    you.page.get_by_role("textbox", name="Name").fill(f"Cup {MARKUP}")
    you.choose("Round robin")
    you.press("Create tournament")
    you.sees(f"Cup {MARKUP}")
    link = you.field("Invite link").input_value()
    (cup,) = you.api("GET", "tournaments")["tournaments"]
    assert link == f"{you.url}/?tournament={cup['id']}#invite={cup['invite']}"
    expect(you.button("Start round 1")).to_be_disabled()

    ada, bo = new_visitor(**PHONE), new_visitor()
    bo.expect_failed_requests("409")
    for visitor, name, answer in [
        (ada, "Ada", "You are in"),
        (bo, "ADA", "that name already"),
        (bo, MARKUP, "You are in"),
    ]:
        if name != MARKUP:
            visitor.page.goto(link)
        visitor.field("Your name").fill(name)
        visitor.press("Enter")
        visitor.reads(answer)
    you.press("Start round 1")
    you.press("Yes, start")

    for button, ending in [("I am ready", "Back to the tournament"), ("Play next game", "Final standings")]:
        for visitor in (ada, bo):
            visitor.press(button)
        bo.press("Resign")
        bo.press("Yes, give up")
        ada.sees("You won")
        ada.reads(ending)
    ada.reads("Round 1 of 1, game 2 of 2")
    ada.has_only("Next steps", "Final standings")
    ada.follow("Final standings")
    ada.reads("Your rank is 1 of 2")

    you.reads("Ada wins")
    expect(row_of(you, "Final standings", MARKUP)).to_have_text(["2", MARKUP, "0", "0", "0", "0–0–2"])
    expect(row_of(you, "Cross-table", "Ada")).to_have_text(["Ada", "", "11", "2"])
    with you.page.expect_download() as download:
        you.follow("Standings as CSV")
    assert f",{MARKUP},2,0,0,2," in download.value.path().read_text(encoding="utf-8-sig")
    bo.follow("My games")
    bo.follow("My tournaments")
    bo.follow("Finished · You entered")
    bo.sees(f"Cup {MARKUP}")


def test_an_organiser_pauses_rules_overrules_and_removes_while_others_watch(ada, bo, you, new_visitor):
    cy, watcher = new_visitor(), new_visitor()
    cy.sign_in("Cy")
    cup = organise(you, ada, bo, rounds=3)
    you.press("Start round 1")
    you.reads("it ends after 1 round at most")
    you.press("Yes, start")
    you.press("Pause after this round")
    watcher.open(f"?tournament={cup['id']}")
    watcher.reads("1 game to finish, then a pause")
    watcher.reads(re.compile("Waiting for (Ada and Bo|Bo and Ada) to join"))
    expect(watcher.page.get_by_role("main").get_by_role("button", disabled=False)).to_have_text(["Copy watch link"])
    with watcher.page.expect_response(lambda response: response.status == 304 and "/tournaments/" in response.url):
        cy.open(f"?tournament={cup['id']}#invite={cup['invite']}")
    cy.press("Enter")
    cy.reads("You play from round 2")

    for verb, ruling, points in [("Rule:", "Ada forfeits", "1"), ("Overrule:", "Call it a draw", "½")]:
        you.page.get_by_role("button", name=re.compile(f"^{verb}")).click()
        you.press(ruling)
        you.press("Yes, rule so")
        expect(row_of(watcher, "Standings", "Bo").nth(2)).to_have_text(points)
    you.press("Remove Ada")
    you.press("Yes, remove")
    watcher.reads("Withdrawn")
    you.press("Start round 2")
    cy.sees("Are you ready?")
    cy.page.go_back()
    cy.reads("You play Bo")
    cy.press("Withdraw")
    cy.press("Yes, withdraw")
    watcher.reads("Bo wins by default")
    watcher.press("Earlier round")
    watcher.follow(". Draw")
    watcher.reads("Round 1 of 3")


def test_a_deleted_tournament_says_so(ada, you):
    cup = organise(you, ada, rounds=1)
    ada.open(f"?tournament={cup['id']}")
    ada.reads("You are in, as Ada")
    for visitor in (ada, you):
        visitor.expect_failed_requests("404")
    you.press("Delete")
    you.press("Yes, delete")
    you.reads("Those that you organise or enter are kept here")
    ada.sees("There is no such tournament")
