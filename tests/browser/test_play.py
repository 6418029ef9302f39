import re

from playwright.sync_api import expect

from tests.browser.visitor import PREDICTABLE_BOT, TWO_HUMANS

NOTE_WHEN_MARKS_APPEAR = """() => {
  window.appeared = {};
  new MutationObserver(() => {
    for (const mark of "XO") {
      if (document.querySelector(`[aria-label$=", ${mark}"] svg`)) appeared[mark] ??= performance.now();
    }
  }).observe(document.body, { subtree: true, childList: true });
}"""


def test_a_level_is_remembered_and_the_next_is_offered_after_a_game(you):
    you.open()
    you.select("Level").select_option("10")
    you.reads(you.api("GET", "engine/difficulties")["levels"][9]["description"])
    you.press("Start game")
    expect(you.cells("empty")).to_have_count(9)
    replies = 0
    while you.stored_game()["status"] == "playing":
        you.cells("empty").first.click()
        replies += 1
        expect(you.cells("O")).to_have_count(replies)
    you.sees("You lost")
    you.can_only("Undo", "Reset")
    expect(you.page.locator('[aria-description*="Winning line"]')).to_have_count(3)

    you.has_only("Next steps", "Rematch", re.compile("Easier bot 9: "), "Review")
    you.page.get_by_role("button", name="Easier bot").click()
    you.sees("X to move")
    assert you.stored_game()["players"][1]["level"] == 9
    another_tab = you.context.new_page()
    another_tab.goto(you.url)
    expect(another_tab.get_by_role("combobox", name="Level")).to_have_value("9")


def test_your_mark_shows_before_the_server_answers_and_the_reply_waits_300_ms(you):
    you.open_game(players=PREDICTABLE_BOT)
    you.page.evaluate(NOTE_WHEN_MARKS_APPEAR)
    you.play(2, 2)
    expect(you.cell(1, 1, "O")).to_have_attribute("aria-description", "a3. Last move")
    assert you.page.evaluate("appeared.O - appeared.X") >= 300

    you.page.route("**/moves", lambda route: None)  # never sent
    you.play(3, 3)
    expect(you.cell(3, 3, "X")).to_be_visible()
    assert len(you.stored_game()["moves"]) == 2
    you.sees("O to move")
    you.reads("Thinking…")
    you.title_is("O to move")


def test_moves_on_one_screen_follow_each_other_while_they_are_saved(you):
    you.page.clock.install()
    you.open_game(players=[{"name": "Ada"}, {"name": "Bo"}], moves=[0, 3, 1])
    you.stop_time()
    release = you.hold("**/moves")
    you.play(2, 2)
    you.sees("Ada to move")
    you.play(1, 3)
    you.sees("Ada has moved")
    you.reads("Saving…")
    expect(you.cell(2, 3)).to_be_disabled()
    release()
    you.sees("Ada wins")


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
    you.reads("Resign as X?")
    you.reads("O wins. Reset can start the game again.")
    you.press("Yes, give up")
    you.sees("X resigned: O wins")
    you.has_only("Game", "Reset")
    you.press("Rematch")
    you.sees("O to move")
    assert you.game_id != first["id"]
    you.page.go_back()
    you.sees("X resigned: O wins")
    you.has_only("Next steps", "Open the rematch")
    you.reads("This game has had its rematch.")

    you.expect_failed_requests("404")
    you.api("DELETE", f"games/{you.stored_game()['rematch_id']}")
    you.go(f"?game={first['id']}")
    you.has_only("Next steps", "Rematch")


def test_a_move_that_makes_two_lines_strikes_both(you):
    you.open_game(players=TWO_HUMANS, moves=[1, 4, 2, 5, 3, 7, 6, 8])
    you.play(1, 1)
    you.sees("X wins")
    ends = you.page.locator(".strike path").evaluate_all("paths => paths.map(path => path.getAttribute('d'))")
    assert ends == ["M0.5 0.5L2.5 0.5", "M0.5 0.5L0.5 2.5"]


def test_bots_play_each_other_by_themselves_or_a_step_at_a_time(you):
    you.page.clock.install()
    you.open()
    you.choose("Watch bots")
    you.press("Start game")
    expect(you.cells("O").first).to_be_visible()

    you.go_to_game(players=[{"strategy": ["first_empty"]}] * 2, moves=[0, 1, 2, 3])
    you.press("Step")
    expect(you.cell(2, 2, "X")).to_be_visible()
    you.reads("Paused")
    you.select("Speed").select_option("Slow")
    you.stop_time()
    you.press("Play")
    you.page.clock.run_for(1900)
    expect(you.cells("empty")).to_have_count(4)
    you.select("Speed").select_option("Fast")
    for left in (3, 2):
        with you.page.expect_response("**/step") as answer:
            you.page.clock.run_for(150)
        answer.value.finished()  # the next step is timed from the answer, and the stream may show the move sooner
        expect(you.cells("empty")).to_have_count(left)
        expect(you.button("Undo")).to_be_enabled()
    you.sees("X wins")
    expect(you.button("Step")).to_be_hidden()


def test_resigning_among_three_says_that_it_ends_the_game_for_all(you):
    you.open_game(size=4, players=[{}, {"name": "Bo"}, {}], moves=[0])
    you.press("Resign")
    you.reads("Resign as Bo?")
    you.reads("That ends the game for all 3 players, and nobody wins.")
    you.press("Yes, give up")
    you.sees("Bo resigned: nobody wins")


def test_presses_wait_for_a_bot_that_is_thinking(you):
    you.open_game(players=[{"strategy": ["first_empty"]}] * 2, moves=[0])
    release = you.hold("**/step")
    you.press("Step")
    you.reads("Thinking…")
    you.press("Step")
    you.press("Undo")
    release()
    expect(you.button("Redo")).to_be_enabled()
    assert len(you.stored_game()["moves"]) == 2


def test_bots_play_on_through_a_cancelled_reset_and_a_look_back(you):
    you.open_game(size=20, win_length=20, players=[{"strategy": ["first_empty"]}] * 2, moves=[0, 1])
    you.press("Play")
    you.press("Reset")
    you.press("Cancel")
    you.page.get_by_role("list", name="Moves").get_by_role("button").first.click()
    you.sees(re.compile("Move 1 of"))
    shown = you.page.get_by_role("heading", level=1).text_content()
    you.sees(re.compile(rf"^(?!{shown}$)Move 1 of"))
    expect(you.button("Pause")).to_be_visible()
