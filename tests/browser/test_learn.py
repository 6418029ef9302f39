from playwright.sync_api import expect

from tests.browser.visitor import TWO_HUMANS

# O answers the centre on an edge, which loses by force.
EDGE_BLUNDER = [4, 1, 0, 8, 6, 3, 2]


def test_a_hint_shows_what_is_proven_until_the_position_changes(you):
    you.open_game(players=TWO_HUMANS, moves=[0, 3, 1, 4])
    you.press("Hint")
    you.reads("X’s best move is c3. Proven: X wins with this move.")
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


def test_the_list_of_moves_steps_through_the_game_and_changes_nothing(you):
    game = you.open_game(players=TWO_HUMANS, moves=EDGE_BLUNDER[:5])
    moves = you.page.get_by_role("list", name="Moves").get_by_role("button")
    expect(moves).to_have_text(["1 X b2", "2 O b3", "3 X a3", "4 O c1", "5 X a1"])
    moves.nth(3).click()
    you.sees("Move 4 of 5")
    you.page.keyboard.press("ArrowLeft")
    expect(moves.nth(2)).to_be_focused()
    expect(moves.nth(2)).to_have_attribute("aria-current", "step")
    expect(you.cell(3, 3)).to_be_disabled()
    moves.last.click()
    you.sees("O to move")
    assert you.stored_game()["version"] == game["version"]


def test_an_earlier_position_tells_of_the_live_game_and_cannot_change_it(friends):
    ada, bo = friends
    ada.play(2, 2)
    ada.page.get_by_role("list", name="Moves").get_by_role("button").press("ArrowLeft")
    ada.sees("Move 0 of 1")
    ada.reads("Live: Bo to move.")
    expect(ada.button("Undo")).to_be_hidden()
    ada.cell(1, 1).press("u")
    bo.play(1, 1)
    ada.sees("Move 0 of 2")
    ada.reads("It is your turn in the live game.")
    assert ada.stored_game()["version"] == 4  # created, joined and two moves: no request for an undo

    ada.page.mouse.click(5, 300)
    ada.page.keyboard.press("ArrowRight")
    ada.sees("Move 1 of 2")
    ada.page.keyboard.press("Escape")
    ada.sees("Ada to move")


def test_without_hints_the_engine_is_off_until_the_game_is_over(you):
    game = you.open_game(players=TWO_HUMANS, moves=[4], allow_hints=False)
    expect(you.button("Hint")).to_be_hidden()
    expect(you.button("Analyse")).to_be_hidden()
    asked = []
    you.page.on("request", lambda request: asked.append(request.url.partition("?")[0].rpartition("/")[2]))
    you.go(f"?view=analysis&id={game['id']}&line=a1&review=on&evaluation=on")
    you.reads("side lines and the engine are off")
    you.sees("Move 1 of 1")
    expect(you.cell(1, 1)).to_be_disabled()
    you.cell(1, 1).press("h")
    expect(you.button("Evaluation")).to_be_hidden()
    expect(you.button("Try again from here")).to_be_hidden()
    you.call(f"/{game['id']}/resign")
    expect(you.button("Evaluation")).to_be_visible()
    assert not {"analysis", "review"} & set(asked)
    you.press("Review")
    you.reads("higher is better")
