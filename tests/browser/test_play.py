from playwright.sync_api import expect

from tests.browser.visitor import TWO_HUMANS

# Opens in the first cell and goes on in order, so a test knows its moves.
PREDICTABLE_BOT = [{"kind": "human"}, {"strategy": ["first_empty"]}]

NOTE_WHEN_MARKS_APPEAR = """() => {
  window.appeared = {};
  new MutationObserver(() => {
    for (const mark of "XO") {
      if (document.querySelector(`[aria-label$=", ${mark}"] svg`)) appeared[mark] ??= performance.now();
    }
  }).observe(document.body, { subtree: true, childList: true });
}"""


def test_one_click_starts_a_game_against_a_bot_that_beats_careless_play(you):
    you.open()
    you.press("Start game")
    expect(you.cells("empty")).to_have_count(9)
    replies = 0
    while you.stored_game()["status"] == "playing":
        you.cells("empty").first.click()
        replies += 1
        expect(you.cells("O")).to_have_count(replies)
    you.sees("O wins")
    you.can_only("Undo", "Reset", "Rematch")
    expect(you.page.locator('[aria-description*="Winning line"]')).to_have_count(3)


def test_your_mark_shows_before_the_server_answers_and_the_reply_waits_300_ms(you):
    you.open_game(players=PREDICTABLE_BOT)
    you.page.evaluate(NOTE_WHEN_MARKS_APPEAR)
    you.play(2, 2)
    expect(you.cell(1, 1, "O")).to_have_attribute("aria-description", "Last move")
    assert you.page.evaluate("appeared.O - appeared.X") >= 300

    you.page.route("**/moves", lambda route: None)  # never sent
    you.play(3, 3)
    expect(you.cell(3, 3, "X")).to_be_visible()
    assert len(you.stored_game()["moves"]) == 2
    you.can_only()


def test_undo_and_redo_survive_a_reload(you):
    you.open_game(players=PREDICTABLE_BOT)
    you.can_only("Resign")
    you.play(2, 2)
    you.can_only("Undo", "Reset", "Resign")
    you.press("Undo")
    expect(you.cells("empty")).to_have_count(9)
    you.page.reload()
    you.can_only("Redo", "Reset", "Resign")
    you.press("Redo")
    expect(you.cell(2, 2, "X")).to_be_visible()
    expect(you.cell(1, 1, "O")).to_be_visible()


def test_reset_and_resign_ask_first_and_a_rematch_swaps_who_opens(you):
    first = you.open_game(players=TWO_HUMANS, moves=[4])
    you.press("Reset")
    you.press("Cancel")
    you.play(1, 1)
    expect(you.cells("empty")).to_have_count(7)
    you.press("Reset")
    you.press("Yes, clear it")
    expect(you.cells("empty")).to_have_count(9)
    you.press("Resign")
    you.press("Yes, give up")
    you.sees("X resigned: O wins")
    you.can_only("Reset", "Rematch")
    you.press("Rematch")
    you.sees("O to move")
    assert you.game_id != first["id"]
    you.page.go_back()
    you.sees("X resigned: O wins")


def test_a_move_that_makes_two_lines_strikes_both(you):
    you.open_game(players=TWO_HUMANS, moves=[1, 4, 2, 5, 3, 7, 6, 8])
    you.play(1, 1)
    you.sees("X wins")
    ends = you.page.locator(".strike path").evaluate_all("paths => paths.map(path => path.getAttribute('d'))")
    assert ends == ["M0.5 0.5L2.5 0.5", "M0.5 0.5L0.5 2.5"]


def test_bots_play_each_other_by_themselves_or_a_step_at_a_time(you):
    you.open()
    you.choose("Watch bots")
    you.press("Start game")
    expect(you.cells("O").first).to_be_visible()

    you.open_game(players=[{"strategy": ["first_empty"]}] * 2, moves=[0, 1, 2, 3])
    you.press("Step")
    expect(you.cell(2, 2, "X")).to_be_visible()
    you.press("Play")
    you.sees("X wins")
    expect(you.button("Step")).to_be_disabled()
