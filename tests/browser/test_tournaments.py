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
    you.reads("some meet again after 1 round")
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


def own_game(visitor):
    return visitor.api("GET", "games?needs_you=true")["games"][0]


def test_an_entrant_is_called_with_their_deadline_on_every_screen(ada, bo, you):
    cup = organise(you, ada, bo, rounds=1, game={"move_seconds": 600})
    you.api("POST", f"tournaments/{cup['id']}/rounds")
    call = ada.page.get_by_role("status").filter(has=ada.page.get_by_role("timer"))
    ada.open("?view=games")
    expect(call).to_have_text(re.compile(r"Your next game is ready .*[12]:\d\d left"))
    expect(call.get_by_role("button")).to_have_count(0)

    game = own_game(ada)
    ada.call(f"/{game['id']}/join")
    ada.go(f"?tournament={cup['id']}")
    ada.reads("You play Bo")
    bo.call(f"/{game['id']}/join")
    expect(call).to_have_text(re.compile(r"Your turn .*(9:\d\d|10:00) left"))
    ada.reads("Round 1. Your turn.")


def test_on_a_finished_game_s_screen_an_entrant_hears_of_all_that_concerns_them(ada, bo, you, new_visitor):
    cy = new_visitor()
    cy.sign_in("Cy")
    cup = organise(you, ada, bo, cy, rounds=4, auto_advance=False)
    path = f"tournaments/{cup['id']}"
    you.api("POST", f"{path}/rounds")
    game = own_game(ada)
    ada.open(f"?game={game['id']}")
    ada.press("I am ready")
    ada.reads("You are ready")
    bo.call(f"/{game['id']}/join"), bo.call(f"/{game['id']}/resign")
    calls = ada.page.locator("#calls")
    expect(calls).to_contain_text("The tournament is paused after round 1")
    you.call(f"/{game['id']}/ruling", forfeit_session=ada.session_id, overrule=True)
    expect(calls).to_contain_text("Your game was overruled: you lose")
    you.api("POST", f"{path}/rounds")
    expect(calls).to_contain_text("You have a bye in round 2")

    bo.open("?view=puzzle")
    bo.reads("Your next game is ready")
    you.api("DELETE", f"{path}/entrants/{bo.session_id}")
    bo.reads("You are out of the tournament")
    you.press("Finish now")
    you.press("Yes, finish")
    expect(calls).to_contain_text("The tournament is over: your rank is")
    ada.follow("See table")
    ada.reads("Finished early, in round 2 of 4")
    expect(calls).to_be_empty()
    ada.go("?view=games")
    you.call(f"/{game['id']}/ruling", void=True, overrule=True)
    expect(calls).to_contain_text("Your game was overruled: it is void")


def test_a_name_is_for_the_event_alone_and_can_be_mended_and_a_pause_ended(you, bo, new_visitor):
    cup = organise(you, bo, rounds=2, auto_advance=False)
    ada = new_visitor(**PHONE)
    ada.open(f"?tournament={cup['id']}#invite={cup['invite']}")
    ada.field("Your name").fill("Adaa")
    ada.press("Enter")
    ada.press("Change my name")
    ada.page.get_by_role("textbox", name="Your name").fill("Ada")
    ada.press("Save")
    expect(ada.page.get_by_role("heading", name="You are in, as Ada", exact=True)).to_be_visible()
    assert ada.api("GET", "me")["name"] is None

    you.api("POST", f"tournaments/{cup['id']}/rounds")
    ada.sees("Are you ready?")
    game = own_game(ada)
    ada.call(f"/{game['id']}/leave"), bo.call(f"/{game['id']}/join")
    you.reads("Paused")
    ada.open(f"?tournament={cup['id']}")
    ada.press("I am back")
    ada.reads("The tournament is paused after round 1")


def test_a_forfeit_is_of_whom_the_dialog_named_though_the_marks_change_hands(ada, bo, you):
    cup = organise(you, ada, bo, rounds=1, game={"size": 15, "opening": "swap2"})
    you.api("POST", f"tournaments/{cup['id']}/rounds")
    game = own_game(ada)
    ada.call(f"/{game['id']}/join"), bo.call(f"/{game['id']}/join")
    for cell in range(3):
        ada.call(f"/{game['id']}/moves", cell=cell)
    you.page.get_by_role("button", name=re.compile("^Rule:")).click()
    you.press("Ada forfeits")
    assert bo.call(f"/{game['id']}/opening", choice="X")["swapped"]
    you.press("Yes, rule so")
    you.reads("Bo wins")
    expect(row_of(you, "Final standings", "Bo").nth(2)).to_have_text("1")


def test_an_organiser_sets_bots_a_time_and_openings_and_an_overruling_leads_back_to_the_present_round(you):
    you.open("?view=organise")
    you.page.get_by_role("textbox", name="Name").fill("Bots")
    you.select("Clock").select_option(label="10 s a move")
    you.field("Starts by itself").fill("2999-01-01T10:00")
    you.field("Openings").fill("b2 a1\n\nc3")
    you.field("Each round starts").uncheck()
    you.press("Create tournament")
    for words in ("0:10 a move", "2 set openings", "Starts Jan 1, 2999"):
        you.reads(words)
    you.page.get_by_text("Bots and timetable").click()
    for level in (1, 10):
        you.select("Built-in bot").select_option(str(level))
        you.press("Add")
        you.reads(re.compile(f"Bot, level {level}$"))
    you.page.get_by_role("spinbutton", name="Rounds").fill("3")
    you.press("Save")
    you.reads("Swiss, 3 rounds")
    you.press("Start round 1")
    you.press("Yes, start")
    you.press("Start round 2")
    you.reads("Round 2 of 3 is over")
    you.press("Earlier round")
    you.page.get_by_role("button", name=re.compile("^Overrule:")).first.click()
    you.press("Void the game")
    you.press("Yes, rule so")
    expect(you.page.get_by_role("heading", name="Round 2", exact=True)).to_be_visible()
