"""The swap2 opening, in which whoever acts is not always whose stone is next."""

import re

from playwright.sync_api import expect

from tests.browser.visitor import PHONE, TWO_HUMANS, centre_of

STONES = [(8, 8), (8, 9), (3, 3)]


def place(visitor, *points):
    for point in points:
        visitor.play(*point)


def test_two_friends_go_through_every_stage_and_exchange_places(ada, bo):
    game = ada.start_against(bo, size=13, opening="swap2", clock={"seconds": 300})
    for visitor in (ada, bo):
        visitor.show(game)
    bo.reads("Ada places three stones: Black, White, Black. You then choose a colour.")
    place(ada, STONES[0])
    bo.reads("Opening: Black at h6")
    bo.sees("Ada to open")
    expect(bo.cell(1, 1)).to_be_disabled()
    expect(bo.page.locator(".clock.running")).to_have_accessible_name("Time left for Ada")
    bo.follow("My games")
    place(ada, *STONES[1:])
    bo.follow("Your turn to choose")
    bo.has_only("Choices", "Play Black", "Play White", "Add two stones")
    bo.has_only("Game", "Undo", "Redo", "Abort", "Resign")
    expect(bo.cell(1, 1)).to_be_disabled()
    ada.sees("Bo to choose")
    ada.has_only("Choices")

    bo.press("Add two stones")
    place(bo, (9, 9), (7, 7))
    ada.reads("Bo added two stones.")
    ada.has_only("Choices", "Play Black", "Play White")
    ada.press("Play White")
    ada.reads("The opening is over, and you play White.")
    bo.reads("Ada chose White, so you play Black.")
    players = bo.page.get_by_role("list", name="Players").get_by_role("listitem")
    expect(players).to_have_text([re.compile("Bo, Black, You"), re.compile("Ada, White, Host")])
    place(ada, (1, 1))
    expect(bo.cell(1, 1, "White")).to_be_visible()

    bo.call(f"/{game['id']}/resign")
    for visitor in (ada, bo):
        visitor.press("Rematch")
    bo.sees("Bo to open")
    points = bo.page.get_by_title("Points over the rematches")
    expect(points).to_have_text(["Points: 0", "Points: 1"])
    place(bo, *STONES)
    ada.press("Play Black")
    expect(points).to_have_text(["Points: 1", "Points: 0"])


def test_swap2_is_offered_only_where_it_fits_and_a_bot_opens(new_visitor):
    you = new_visitor(**PHONE)
    you.open()
    you.choose("Gomoku")
    you.choose("Swap2")
    you.choose("Renju")
    you.does_not_read("Swap2")
    you.choose("Gomoku")
    you.choose("Second")
    you.press("Start game")
    you.sees("Second player to choose")
    you.page.touchscreen.tap(**centre_of(you.button("Play Black")))
    you.sees("Black to move")
    expect(you.page.get_by_role("grid")).to_be_in_viewport(ratio=1)
    game = you.stored_game()
    assert (len(game["moves"]), game["swapped"]) == (4, True)

    you.follow("New game")
    you.choose("Stranger")
    you.press("Play a stranger")
    you.reads("Gomoku, 15×15, swap2")
    assert you.api("GET", "games?status=waiting")["games"][0]["opening"] == "swap2"
    you.press("Cancel")
    expect(you.button("Play a stranger")).to_be_visible()

    you.go("?view=organise")
    you.page.get_by_role("textbox", name="Name").fill("Cup")
    you.choose("Gomoku")
    you.choose("Swap2")
    you.press("Create tournament")
    you.reads("Gomoku, 15×15, swap2")


def test_a_hint_says_what_keeps_the_opening_even_and_then_which_colour_to_choose(you):
    you.open_game(size=13, opening="swap2", players=TWO_HUMANS)
    place(you, (7, 7), (1, 1))
    with you.page.expect_response("**/analysis?*") as analysis:
        you.press("Hint")
    scored = [cell for cell in analysis.value.json()["cells"] if cell["score"] is not None]
    you.reads(f"A stone at {min(scored, key=lambda cell: abs(cell['score']))['at']} looks to keep it most even.")
    expect(you.page.locator(".cell[data-note]")).to_have_count(1)

    place(you, (7, 8))  # two together in the middle, against one in a corner
    you.press("Hint")
    you.reads("Black looks the better colour to choose.")
    expect(you.page.locator(".cell[data-note]")).to_have_count(0)


def test_a_bot_s_choice_is_told_and_so_is_the_way_to_take_a_stone_back(you):
    you.open_game(size=13, opening="swap2", players=[{}, {"level": 3, "name": "Robo"}])
    place(you, (2, 2))
    you.reads("Undo leaves them. Reset starts the opening again.")
    you.press("Reset")
    you.press("Yes, clear it")
    place(you, (7, 7), (1, 1), (7, 8))
    you.reads("Robo chose Black, so you play White.")
