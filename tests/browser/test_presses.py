"""A press does what was meant, once."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE, TWO_HUMANS, centre_of


def double_tap(visitor, spot):
    device = visitor.context.new_cdp_session(visitor.page)
    start = visitor.page.evaluate("Date.now() / 1000")
    for step, points in enumerate([[spot], [], [spot], []]):
        event = {"type": "touchStart" if points else "touchEnd", "touchPoints": points}
        device.send("Input.dispatchTouchEvent", {**event, "timestamp": start + step * 0.06})


def test_on_small_cells_a_finger_aims_first_while_a_mouse_and_a_key_play_at_once(new_visitor):
    you = new_visitor(**PHONE)
    you.open_game(size=15, players=TWO_HUMANS)
    you.cell(8, 8).tap()
    you.reads("Tap again to play h8")
    expect(you.page.locator(".sight.aiming")).to_be_visible()
    you.cell(8, 9).tap()
    you.reads("Tap again to play i8")
    assert you.stored_game()["moves"] == []
    you.cell(8, 9).tap()
    expect(you.cell(8, 9, "Black")).to_be_visible()
    you.cell(1, 1).press("Enter")
    you.cell(2, 2).click()
    expect(you.cells("(Black|White)")).to_have_count(3)

    you.go_to_game(variant="gravity", players=TWO_HUMANS)
    double_tap(you, centre_of(you.cell(1, 4)))  # large cells need no aim, and a double tap drops one disc
    you.cell(1, 1).tap()
    expect(you.cell(6, 1, "Yellow")).to_be_visible()
    expect(you.cells("empty")).to_have_count(40)


@pytest.mark.parametrize("by", ["finger", "mouse"])
def test_a_double_press_on_a_dialog_s_button_does_not_fall_through_to_the_board(new_visitor, by):
    you = new_visitor(**PHONE)
    you.open_game(players=TWO_HUMANS, moves=[0])
    you.button("Resign").press("Enter")
    spot = centre_of(you.button("Cancel"))
    if by == "mouse":
        you.page.mouse.dblclick(**spot)
    else:
        double_tap(you, spot)
    expect(you.page.get_by_role("dialog")).to_be_hidden()
    under_it = you.page.evaluate("({x, y}) => document.elementFromPoint(x, y).closest('.plot')?.innerHTML", spot)
    assert "empty" in under_it

    you.cell(1, 3).tap()  # the board is not locked meanwhile
    expect(you.cell(1, 3, "O")).to_be_visible()
    expect(you.cells("empty")).to_have_count(7)


def test_holding_enter_on_start_game_plays_no_move(you):
    you.open()
    you.choose("Same screen")
    you.button("Start game").focus()
    you.page.keyboard.down("Enter")
    expect(you.cell(2, 2)).to_be_focused()
    you.page.keyboard.down("Enter")  # a repeat
    you.page.keyboard.up("Enter")
    you.page.keyboard.press("ArrowLeft")
    you.page.keyboard.press("Enter")
    expect(you.cell(2, 1, "X")).to_be_visible()
