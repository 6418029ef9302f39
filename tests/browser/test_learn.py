import re

from playwright.sync_api import expect

from tests.browser.visitor import IGNORED_THREE, TWO_HUMANS

# O answers the centre on an edge, which loses by force.
EDGE_BLUNDER = [4, 1, 0, 8, 6, 3, 2]


def test_a_hint_shows_what_is_proven_until_the_position_changes(you):
    you.open_game(players=TWO_HUMANS, moves=[0, 3, 1, 4])
    you.press("Hint")
    you.reads("The best move is c3. Proven: X wins with this move.")
    you.reads("What each move brings X")
    expect(you.cell(1, 3)).to_have_attribute("aria-description", "c3. Best move. Proven win for X within 1 move")
    expect(you.cell(2, 3)).to_have_attribute("aria-description", "c2. Proven draw for X")
    expect(you.cell(3, 1)).to_have_attribute("aria-description", "a1. Proven loss for X within 2 moves")
    expect(you.page.get_by_text("Guessed")).to_be_hidden()
    you.play(2, 3)
    expect(you.page.locator(".cell[data-note]")).to_have_count(0)


def test_a_hint_on_an_open_board_says_that_it_guesses(you):
    you.open_game(size=15, players=TWO_HUMANS, moves=[112, 113])
    you.press("Hint")
    you.reads("That is a guess")
    expect(you.page.locator('[aria-description*="Best move. Guessed score"]')).to_have_count(1)


def test_the_replay_steps_through_the_game_and_changes_nothing(you):
    game = you.open_game(players=TWO_HUMANS, moves=EDGE_BLUNDER[:5])
    you.press("Replay")
    you.page.get_by_role("slider").fill("2")
    you.sees("Move 2 of 5")
    expect(you.cells("empty")).to_have_count(7)
    expect(you.cell(1, 1)).to_be_disabled()
    you.press("Next move")
    expect(you.cell(1, 1, "X")).to_have_attribute("aria-description", "a3. Last move")
    you.press("Replay")
    you.sees("O to move")

    moves = you.page.get_by_role("list", name="Moves").get_by_role("button")
    expect(moves).to_have_text(["1 X b2", "2 O b3", "3 X a3", "4 O c1", "5 X a1"])
    moves.nth(3).click()
    you.sees("Move 4 of 5")
    you.page.keyboard.press("ArrowLeft")
    expect(moves.nth(2)).to_be_focused()
    expect(moves.nth(2)).to_have_attribute("aria-current", "step")
    moves.last.click()
    you.sees("O to move")
    assert you.stored_game()["version"] == game["version"]


def test_a_replay_tells_of_the_live_game_and_cannot_change_it(friends):
    ada, bo = friends
    ada.play(2, 2)
    ada.press("Replay")
    ada.sees("Move 1 of 1")
    ada.reads("Live: Bo to move.")
    expect(ada.button("Undo")).to_be_hidden()
    ada.cell(1, 1).press("u")
    bo.play(1, 1)
    ada.sees("Move 1 of 2")
    ada.reads("It is your turn in the live game.")
    assert ada.stored_game()["version"] == 4  # created, joined and two moves: no request for an undo

    ada.page.mouse.click(5, 300)
    ada.page.keyboard.press("ArrowRight")
    ada.sees("Move 2 of 2")
    ada.page.keyboard.press("Escape")
    ada.sees("Ada to move")


def test_a_review_opens_on_the_turning_point_and_offers_another_try(you):
    lost = you.open_game(size=15, players=[{}, {"level": 6}], moves=IGNORED_THREE, think_ms=10)
    with you.page.expect_response("**/review") as answer:
        you.press("Review")
    # How far back the loss is proven depends on the time that the engine gets.
    ply = answer.value.json()["turning_point"]
    point = lost["moves"][ply - 1]["at"]
    you.sees(f"Move {ply} of 12")
    you.reads(f"Move {ply} ")
    you.does_not_read(re.compile(r"Row \d|\bO\b"))  # a board of stones has points such as h8, and White
    expect(you.page.locator(f'[aria-description^="{point}. Last move. Mis"]')).to_have_count(1)
    expect(you.page.locator('[aria-description$="The better move"]')).to_have_count(1)

    graph = you.page.get_by_role("slider")
    box = graph.bounding_box()
    graph.click(position={"x": box["width"] / 4, "y": box["height"] / 2})
    you.sees("Move 3 of 12")
    graph.press("ArrowRight")
    you.sees("Move 4 of 12")
    you.page.get_by_role("button", name=re.compile(f"^Move {ply} Mis.* at {point}$")).click()
    you.press("Try again from here")
    you.sees("Black to move")
    game = you.stored_game()
    assert game["id"] != lost["id"]
    assert [move["cell"] for move in game["moves"]] == IGNORED_THREE[: ply - 1]
    assert [player["level"] for player in game["players"]] == [None, 6]


def test_a_review_marks_the_better_cell_and_tells_the_server_s_story(you):
    game = you.open_game(players=TWO_HUMANS, moves=EDGE_BLUNDER)
    you.press("Review")
    you.sees("Move 2 of 7")
    story, _, _ = you.api("GET", f"games/{game['id']}/review")["summary"].partition("Row ")
    you.reads(re.compile(f"{story}[ac][13] "))
    expect(you.page.get_by_role("list", name="Moves").get_by_title("Mistake").first).to_contain_text("b3?")
    better = you.page.locator('[aria-description$="The better move"]').get_attribute("aria-label")
    assert better in {f"row {row}, column {column}, empty" for row in (1, 3) for column in (1, 3)}


def test_a_game_that_was_lost_from_the_start_is_said_to_be(you):
    you.open_game(size=4, win_length=3, players=TWO_HUMANS, moves=[5, 10, 6, 4, 7])
    you.press("Review")
    you.reads("from the start")
    you.sees("Move 5 of 5")


def test_without_hints_the_engine_is_off_until_the_game_is_over(you):
    game = you.open_game(players=TWO_HUMANS, moves=[4], allow_hints=False)
    expect(you.button("Hint")).to_be_hidden()
    expect(you.button("Review")).to_be_hidden()
    you.call(f"/{game['id']}/resign")
    you.press("Review")
    you.reads("Higher is better")
