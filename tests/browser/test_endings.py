"""The end of a game, what follows it, and what is heard."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE, TWO_HUMANS

NOTE_PITCHES = """{
  window.pitches = [];
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    pitches.push(this.frequency.value);
    start.call(this, when);
  };
}"""
MOVE, WON, LOW_TIME = [330, 165], [523, 659, 784], [988] * 3


def test_a_win_says_so_first_and_its_next_steps_are_on_a_phone_s_screen(new_visitor):
    you = new_visitor(**PHONE)
    name = you.api("GET", "engine/difficulties")["levels"][2]["name"]
    you.open_game(size=15, players=[{}, {"level": 3}], moves="h8 a1 i8 a3 j8 a5 k8 a7")
    expect(you.page.get_by_role("list", name="Players")).to_contain_text(
        f"{name} bot, White, Level 3", ignore_case=True
    )
    you.cell(8, 12).press("Enter")
    you.sees("You won")
    you.reads("Five in a row after 9 moves")
    you.has_only("Next steps", "Rematch", re.compile("Next level 4: "), "Review")
    for part in (you.page.get_by_role("heading", level=1), you.page.get_by_role("group", name="Next steps")):
        expect(part).to_be_in_viewport(ratio=1)


def test_the_score_runs_across_rematches(ada, bo):
    game = ada.start_against(bo)
    for number, cell in enumerate([4, 0, 8, 2, 1, 7, 3, 5, 6]):  # a draw
        (ada, bo)[number % 2].call(f"/{game['id']}/moves", cell=cell)
    for is_last in (False, True):
        ada.call(f"/{game['id']}/rematch")
        game = bo.call(f"/{game['id']}/rematch")
        if not is_last:
            bo.call(f"/{game['id']}/resign")
    ada.show(game)
    points = ada.page.get_by_title("Points over the rematches")
    expect(points).to_have_text(["Points: 1½", "Points: ½"])
    ada.has_only("Game", "Undo", "Redo", "Abort", "Resign")
    ada.press("Resign")
    ada.reads("Bo wins, and the game is over for good.")
    ada.press("Yes, give up")
    expect(points).to_have_text(["Points: 1½", "Points: 1½"])


def test_a_move_a_win_and_low_time_sound_unless_the_switch_is_off(you):
    def hears(pitches):
        you.page.wait_for_function("count => pitches.length >= count", arg=len(pitches))
        assert you.page.evaluate("pitches.splice(0)") == pitches

    you.page.add_init_script(NOTE_PITCHES)
    you.page.clock.install()
    you.open_game(players=[{}, {"strategy": ["first_empty"]}], moves=[6, 0])
    you.play(3, 2)
    hears(MOVE * 2)
    you.play(3, 3)
    hears(MOVE + WON)

    you.go_to_game(players=TWO_HUMANS, move_seconds=25)
    you.page.clock.fast_forward(16_000)
    hears(LOW_TIME)
    you.press("Sound")
    expect(you.button("Sound")).to_have_attribute("aria-pressed", "false")
    you.play(2, 2)
    you.sees("O to move")
    hears([])


def test_a_game_that_has_its_rematch_cannot_be_undone_out_of_its_series(you):
    first = you.open_game(players=TWO_HUMANS, moves=[0, 3, 1, 4, 2])
    you.has_only("Game", "Undo", "Reset")
    you.press("Rematch")
    you.sees("O to move")
    you.page.go_back()
    you.sees("X wins")
    you.has_only("Game")
    you.cell(2, 3).press("u")
    you.follow("Open the rematch")
    expect(you.page.get_by_title("Points over the rematches")).to_have_text(["Points: 0", "Points: 1"])
    assert you.call(f"/{first['id']}/undo")["status"] == "playing"


@pytest.mark.parametrize(("motion", "flies"), [("no-preference", True), ("reduce", False)])
def test_a_win_throws_confetti_once_unless_motion_is_reduced(new_visitor, motion, flies):
    you = new_visitor(reduced_motion=motion)
    you.open_game(players=[{}, {"level": 3}], moves=[4, 1, 0, 2])
    you.page.evaluate("addEventListener('animationstart', ({ animationName }) => (window[animationName] = true))")
    you.play(3, 3)
    you.sees("You won")
    if flies:
        you.page.wait_for_function("() => window.toss")
        expect(you.page.locator(".confetti i")).to_have_count(0)
    else:
        expect(you.page.locator(".confetti i").first).to_have_css("opacity", "0")
        assert you.page.evaluate("document.getAnimations().length") == 0
    you.page.reload()
    you.sees("You won")
    assert you.page.locator(".confetti i").count() == 0


def test_each_level_has_a_face_of_its_own(you):
    you.open()
    faces = set()
    for level in range(1, 11):
        you.select("Level").select_option(str(level))
        faces.add(you.page.locator(".face").inner_html())
    assert len(faces) == 10


def test_a_bot_s_face_follows_the_game(you):
    face = you.page.get_by_role("list", name="Players").locator(".face")
    you.open_game(players=[{}, {"level": 10}], moves=[0, 4])
    expect(face).to_have_attribute("data-mood", "calm")
    release = you.hold("**/moves")
    you.play(1, 2)
    expect(face).to_have_attribute("data-mood", "thinking")
    release()
    you.play(3, 3)
    expect(face).to_have_attribute("data-mood", "glad")
