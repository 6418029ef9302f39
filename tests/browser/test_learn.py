from playwright.sync_api import expect

from tests.browser.visitor import TWO_HUMANS

# O answers the centre on an edge, which loses by force.
EDGE_BLUNDER = [4, 1, 0, 8, 6, 3, 2]


def test_a_hint_shows_what_is_proven_until_the_position_changes(you):
    you.open_game(players=TWO_HUMANS, moves=[0, 3, 1, 4])
    you.press("Hint")
    you.reads("Row 1, column 3 is best. Proven: X wins with this move.")
    expect(you.cell(1, 3)).to_have_attribute("aria-description", "Best move. Proven win within 1 move")
    expect(you.cell(2, 3)).to_have_attribute("aria-description", "Proven draw")
    expect(you.cell(3, 1)).to_have_attribute("aria-description", "Proven loss within 2 moves")
    expect(you.page.get_by_text("Guessed")).to_be_hidden()
    you.play(2, 3)
    expect(you.page.locator(".cell[data-note]")).to_have_count(0)


def test_a_hint_on_an_open_board_says_that_it_guesses(you):
    you.open_game(size=15, players=TWO_HUMANS, moves=[112, 113])
    you.press("Hint")
    you.reads("That is a guess")
    expect(you.page.locator('[aria-description^="Best move. Guessed score"]')).to_have_count(1)


def test_the_replay_steps_through_the_game_and_changes_nothing(you):
    game = you.open_game(players=TWO_HUMANS, moves=EDGE_BLUNDER[:5])
    you.press("Replay")
    you.page.get_by_role("slider").fill("2")
    you.sees("Move 2 of 5")
    expect(you.cells("empty")).to_have_count(7)
    expect(you.cell(1, 1)).to_be_disabled()
    you.press("Next move")
    expect(you.cell(1, 1, "X")).to_have_attribute("aria-description", "Last move")
    you.press("Replay")
    you.sees("O to move")
    assert you.stored_game()["version"] == game["version"]


def test_a_review_marks_the_blunder_and_the_better_move(you):
    you.open_game(players=TWO_HUMANS, moves=EDGE_BLUNDER)
    you.press("Review")
    you.reads("1 blunder")
    you.page.get_by_role("button", name="Move 2: O played row 1, column 2").click()
    you.sees("Move 2 of 7")
    expect(you.cell(1, 2, "O")).to_have_attribute("aria-description", "Last move. Blunder at move 2")
    better = you.page.locator('[aria-description="The better move"]').get_attribute("aria-label")
    assert better in {f"row {row}, column {column}, empty" for row in (1, 3) for column in (1, 3)}
