"""Rated games, and where ratings are shown."""

from playwright.sync_api import expect

from tests.browser.visitor import MARKUP


def seek_rated(visitor, pool):
    visitor.open()
    visitor.choose("Stranger")
    visitor.choose("Rated")
    visitor.page.get_by_text("More options").click()
    visitor.field("pool").fill(pool)
    visitor.press("Play a stranger")
    visitor.sees("Looking for an opponent")
    visitor.reads(f"Rated · Pool {pool}")


def test_a_rated_game_with_a_friend_changes_both_ratings_and_the_leaderboard(ada, you):
    you.sign_in(MARKUP)
    ada.open()
    ada.choose("6×6")
    ada.choose("Friend")
    ada.choose("Rated")
    ada.press("Start game")
    you.page.goto(ada.field("Invite link").input_value())
    you.reads("Rated")
    you.press("Join game")
    ratings = ada.page.get_by_title("rating")
    expect(ratings).to_have_text(["1500?", "1500?"])
    ada.play(1, 1)
    you.play(2, 2)
    ada.reads("Ada to move")
    ada.call(f"/{ada.game_id}/resign")
    expect(ratings).to_have_text(["1500? \N{MINUS SIGN}162", "1500? +162"])
    you.reads("Your rating: +162")
    you.page.get_by_role("group", name="Next steps").get_by_role("link", name="Leaderboard").click()
    you.reads("Four in a row, 6×6")
    expect(you.page.get_by_role("rowheader", name="Ada")).to_be_visible()
    ada.follow("Challenge")
    expect(ada.page.get_by_role("radio", name="Rated")).to_be_checked()

    you.go("?view=you")
    expect(you.page.get_by_role("table", name="Ratings").get_by_role("cell")).to_have_text(["1662?", "1"])
    you.follow("Four in a row")
    rows = you.page.get_by_role("table").locator("tbody tr")
    expect(rows.first.locator("th, td")).to_have_text(["1", f"{MARKUP} You", "1662?", "±580", "1"])
    expect(rows.last).to_contain_text("Ada1338?")
    you.reads("Sessions are free to make")
    you.follow("Renju")
    you.reads("Nobody has a rating in this game yet")


def test_two_who_both_wait_are_led_to_one_game(ada, bo):
    ada.api("PUT", f"me/blocks/{bo.session_id}")
    bo.page.clock.install()
    for visitor in (ada, bo):
        seek_rated(visitor, "both wait")
    ada.api("DELETE", f"me/blocks/{bo.session_id}")
    bo.page.clock.fast_forward(15_000)
    for visitor in (ada, bo):
        expect(visitor.page.get_by_role("grid")).to_be_visible()
    assert ada.game_id == bo.game_id
    assert [(game["id"], game["rated"]) for game in bo.api("GET", "games")["games"]] == [(ada.game_id, True)]


def test_a_player_below_the_list_finds_their_own_row(ada, bo):
    game = ada.start_against(bo, rated=True, clock={"seconds": 600}, pool="below")
    for player, cell in [(ada, 4), (bo, 0)]:
        player.call(f"/{game['id']}/moves", cell=cell)
    ada.call(f"/{game['id']}/resign")
    ada.page.route("**/leaderboard?*", lambda route: route.continue_(url=f"{route.request.url}&limit=1"))
    ada.open("?view=leaderboard&pool=below")
    expect(ada.page.get_by_role("rowheader")).to_have_text(["Bo", "Ada You"])
