"""My games, and an organiser's competition."""

from playwright.sync_api import expect

from tests.browser.visitor import HOST_AND_GUEST, PHONE, TWO_HUMANS


def test_games_that_need_you_come_first_and_change_live(ada, bo):
    old = ada.start_against(bo)
    ada.call(f"/{old['id']}/moves", cell=4)
    for _ in range(13):
        ada.call("", players=TWO_HUMANS)
    ada.open("?view=games")
    entries = ada.page.get_by_role("main").get_by_role("listitem")
    expect(entries).to_have_count(12)

    bo.call(f"/{old['id']}/moves", cell=0)
    expect(entries.first).to_contain_text("Ada vs BoYour turn")
    ada.title_is("(1) My games")
    bo.call(f"/{old['id']}/undo")
    expect(entries.first).to_contain_text("Bo asks to take back a move")
    bo.call(f"/{old['id']}/resign")
    ada.title_is("My games")
    bo.call(f"/{old['id']}/rematch")
    expect(entries.first).to_contain_text("Bo asks for a rematch")
    ada.call("", players=[{"name": "New"}, {"name": "Newer"}])
    expect(entries.nth(1)).to_contain_text("New vs Newer")


def test_a_row_has_the_clock_and_a_small_board_that_is_read_once_it_is_in_view(new_visitor, bo):
    you = new_visitor(**PHONE)
    you.expect_failed_requests("503")
    old = you.call("", players=TWO_HUMANS, moves=[0, 1, 2])
    for _ in range(10):
        you.call("", players=TWO_HUMANS)
    you.start_against(bo, clock={"seconds": 600})
    asked = []
    you.page.on("request", lambda request: request.url.endswith(old["id"]) and asked.append(request))
    you.page.route(f"**/{old['id']}", lambda route: route.fulfill(status=503, json={"code": "busy"}), times=1)
    you.open("?view=games")
    entries = you.page.get_by_role("main").get_by_role("listitem")
    expect(entries).to_have_count(12)
    expect(entries.first.locator(".clock")).to_have_text("10:00")
    # In one step, since the row is drawn again when the session's stream brings its game.
    assert 0 < you.page.evaluate("document.querySelector('main li.card').getBoundingClientRect().height") < 90
    assert asked == []
    entries.last.scroll_into_view_if_needed()
    expect(entries.last.locator(".thumbnail path")).to_have_count(3)
    assert len(asked) == 2


def test_back_returns_to_the_same_place_in_a_long_list(new_visitor):
    you = new_visitor(**PHONE)
    you.call("", players=[{"name": "Old"}, {"name": "Older"}])
    for _ in range(12):
        you.call("", players=TWO_HUMANS)
    you.open("?view=games")
    you.press("Show older games")
    oldest = you.page.get_by_role("link", name="Old vs Older")
    oldest.click(trial=True)
    place = oldest.bounding_box()
    oldest.click()
    you.sees("Old to move")
    you.page.go_back()
    expect(oldest).to_be_in_viewport()
    assert oldest.bounding_box() == place
    you.page.go_forward()
    you.sees("Old to move")


def test_any_finished_or_waiting_game_can_be_taken_off_the_list(ada, bo, you):
    finished = bo.start_against(ada)
    bo.call(f"/{finished['id']}/resign")
    bo.call("", players=[{"name": "Host"}, {"kind": "guest", "session_id": ada.api("GET", "me")["id"]}])
    waiting = ada.call("", players=HOST_AND_GUEST)
    you.expect_failed_requests("404")  # if its stream opens only after the deletion
    you.show(waiting)

    ada.open("?view=games")
    for verb, players in [("Remove", "Bo vs Ada"), ("Decline", "Host vs Ada"), ("Delete", "Ada vs O")]:
        ada.press(f"{verb} {players}")
        ada.press(f"Yes, {verb.lower()}")
        ada.does_not_read(players)
    ada.reads("No games yet")
    you.sees("This game was deleted")
    assert (len(ada.api("GET", "games")["games"]), len(bo.api("GET", "games")["games"])) == (0, 2)


def test_a_list_that_failed_to_load_can_be_tried_again(you):
    you.expect_failed_requests("500")
    you.page.route("**/v1/games?*", lambda route: route.fulfill(status=500, body="Oops"), times=1)
    you.open("?view=games")
    you.is_told("The server answered with an error")
    you.press("Try again")
    you.reads("No games yet")
    you.does_not_read("an error")


def test_an_organiser_follows_the_standings_live_and_rules_on_a_game(ada, bo, you):
    guests = [{"kind": "guest", "session_id": player.api("GET", "me")["id"]} for player in (ada, bo)]
    first, _ = (you.call("", tag="Club night", players=players) for players in (guests, guests[::-1]))
    you.open("?view=tournaments")
    you.follow("follow them by their tag")
    you.field("Tag").fill("Club night")
    you.press("Follow it")
    you.reads("2 games still to finish")
    for player in (ada, bo):
        player.call(f"/{first['id']}/join")
    ada.call(f"/{first['id']}/resign")
    leader = you.page.get_by_role("row").nth(1).locator("th, td")
    expect(leader).to_have_text(["Bo", "1", "1", "0", "0", "1"])

    you.follow("Bo vs Ada")
    you.press("Call it a draw")
    you.press("Yes, rule so")
    you.sees("Draw")
    you.follow("Standings of Club night")
    expect(leader).to_have_text(["Bo", "2", "1", "1", "0", "1.5"])
    you.reads("Every game is over")


def test_a_long_event_does_not_hide_a_row_s_date_on_a_phone(new_visitor):
    you = new_visitor(**PHONE)
    you.context.request.post(f"{you.url}/v1/games/import", data="(;DT[2019-05-04]EV[City Open, final round];B[hh])")
    you.open("?view=games")
    facts = you.page.get_by_text("2019-05-04")
    assert facts.evaluate("facts => facts.scrollWidth <= facts.clientWidth")
