import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE, PHONE_ON_ITS_SIDE, TWO_HUMANS

COUNT_ANIMATED = """nodes => nodes.filter(node => getComputedStyle(node).animationName !== "none").length"""
ADD_INLINE_SCRIPT = """() => {
  document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
}"""
IS_UNDER_A_REQUEST = """part => {
  const one = part.getBoundingClientRect(), other = document.querySelector(".slot").getBoundingClientRect();
  return one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
}"""
STICKS_OUT = """text => {
  const inner = text.getBoundingClientRect(), outer = text.closest("button").getBoundingClientRect();
  return inner.left < outer.left || inner.right > outer.right || inner.top < outer.top || inner.bottom > outer.bottom;
}"""


def tab_to(visitor, control):
    expect(control).to_be_visible()
    for _ in range(40):
        visitor.page.keyboard.press("Tab")
        if control.evaluate("node => node === document.activeElement"):
            return
    pytest.fail("Tab never reaches it")


def test_a_game_can_be_set_up_and_won_by_keyboard_alone(you):
    def keys(*names):
        for name in names:
            you.page.keyboard.press(name)

    you.open()
    tab_to(you, you.page.get_by_role("radio", name="A bot"))
    keys(*["ArrowRight"] * 3, "Enter")  # to "Same screen"
    for steps, row, column, mark in [
        ([], 2, 2, "X"),
        (["ArrowUp", "ArrowUp"], 1, 2, "O"),
        (["Home"], 1, 1, "X"),
        (["ArrowDown"], 2, 1, "O"),
        (["End", "PageDown"], 3, 3, "X"),
    ]:
        keys(*steps)
        expect(you.cell(row, column)).to_be_focused()
        expect(you.cell(row, column)).to_be_enabled()
        keys("Enter" if mark == "X" else "Space")
        expect(you.page.get_by_role("main").get_by_role("status").first).to_contain_text(
            f"{mark} played {'abc'[column - 1]}{4 - row}."
        )
    you.sees("X wins")
    keys("u")
    you.sees("X to move")
    keys("Tab")
    expect(you.page.get_by_role("grid").locator(":focus")).to_have_count(0)  # the board is one stop
    tab_to(you, you.button("Redo"))
    keys("Enter")
    you.sees("X wins")
    expect(you.cell(3, 3, "X")).to_be_focused()  # since Redo has gone


def test_the_largest_board_fits_a_phone_with_its_coordinates(new_visitor):
    you = new_visitor(**PHONE)
    you.open_game(size=20, players=[{"name": "W" * 40, "mark": "W" * 16}, {"kind": "human"}])
    for corner in (1, 20):
        expect(you.cell(corner, corner)).to_be_in_viewport(ratio=1)
    box = you.cell(20, 20).bounding_box()
    assert box["width"] == pytest.approx(box["height"], abs=0.5)
    assert box["width"] >= 15
    assert you.page.evaluate("document.documentElement.scrollWidth") == 360
    for label in you.page.locator(".ruler span:last-child").all():
        expect(label).to_be_in_viewport(ratio=1)
    you.cell(20, 20).tap()
    you.cell(20, 20).tap()
    you.sees("X to move")
    assert you.cell(20, 20, "W" * 16).bounding_box() == box, "the board moved with the length of the name"


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_eight_players_get_eight_colours_and_every_mark_fits_its_cell(new_visitor, scheme):
    you = new_visitor(color_scheme=scheme)
    marks = ["X", "O", "👩‍👩‍👧‍👦", "W" * 16, "two words", "井", "🦊🦊🦊", "x2"]
    you.open_game(size=4, players=[{"mark": mark} for mark in marks], moves=list(range(8)))
    colours = you.page.locator(".cell .mark").evaluate_all("marks => marks.map(mark => getComputedStyle(mark).color)")
    assert len(set(colours)) == 8
    lines = you.page.locator(".cell text").all()
    assert len(lines) == 8
    assert [line.text_content() for line in lines if line.evaluate(STICKS_OUT)] == []


@pytest.mark.parametrize(("preference", "animated"), [("no-preference", 9), ("reduce", 0)])
def test_marks_and_the_winning_line_move_unless_motion_is_reduced(new_visitor, preference, animated):
    you = new_visitor(reduced_motion=preference)
    you.open_game(players=TWO_HUMANS, moves=[0, 3, 1, 4, 2])
    assert you.page.locator(".board path").evaluate_all(COUNT_ANIMATED) == animated


def test_names_and_marks_that_look_like_markup_stay_text(you):
    name, mark = "<em>Ada</em> & co", "<em>X</em>"
    you.open_game(players=[{"name": name, "mark": mark}, {"kind": "human"}], moves=[0, 1], tag="<em>cup</em>")
    you.sees(f"{name} to move")
    expect(you.cell(1, 1, mark)).to_be_visible()
    expect(you.page.locator("em")).to_have_count(0)
    you.page.get_by_role("link", name="My games").click()
    you.reads(f"{name} vs X")
    you.follow("<em>cup</em>")
    you.sees("<em>cup</em>")
    you.reads(f"{name} vs X")
    expect(you.page.locator("em")).to_have_count(0)


def test_the_page_needs_nothing_that_browsers_of_three_years_ago_lack(you):
    you.page.add_init_script("delete AbortSignal.timeout; delete AbortSignal.any; delete Promise.withResolvers")
    you.open_game(players=TWO_HUMANS)
    you.play(2, 2)
    you.can_only("Undo", "Reset", "Draw", "Resign")
    sheets = you.page.evaluate("[...document.styleSheets].map(sheet => sheet.href)")
    css = "".join(you.context.request.get(sheet).text() for sheet in sheets)
    assert re.findall(r"\s-webkit-mask: (.*);", css) == re.findall(r"\smask: (.*);", css) != []


def test_the_content_security_policy_stops_an_inline_script(you):
    you.open()
    with you.page.expect_console_message(lambda message: "Content Security Policy" in message.text):
        you.page.evaluate(ADD_INLINE_SCRIPT)
    assert you.page.evaluate("window.ran") is None
    assert "script-src" in you.faults.pop()


def test_the_page_asks_for_nothing_outside_a_path_prefix(new_visitor, site):
    you = new_visitor(f"{site.url}/arcade")
    you.keep_to_the_site()
    you.page.route("**/arcade/**", lambda route: route.continue_(url=route.request.url.replace("/arcade/", "/")))
    you.open()
    you.choose("Friend")
    you.press("Start game")
    assert you.page.get_by_label("Invite link for O").input_value().startswith(f"{site.url}/arcade/?game=")


@pytest.mark.parametrize("screen", [PHONE, PHONE_ON_ITS_SIDE], ids=["upright", "on its side"])
@pytest.mark.parametrize("size", [3, 15])
def test_on_a_phone_two_requests_together_cover_neither_the_board_nor_the_clocks(new_visitor, bo, screen, size):
    you = new_visitor(**screen)
    game = you.start_against(bo, size=size, clock={"seconds": 600})
    you.call(f"/{game['id']}/moves", cell=0)
    bo.call(f"/{game['id']}/moves", cell=1)
    you.show(game)
    for request in ("undo", "draw"):
        bo.call(f"/{game['id']}/{request}")
    for name in ("Accept", "Decline", "Accept draw", "Play on"):
        expect(you.button(name)).to_be_in_viewport(ratio=1)
    for part in (you.page.get_by_role("grid"), *you.page.get_by_role("timer").all()):
        expect(part).to_be_in_viewport(ratio=1)
        assert not part.evaluate(IS_UNDER_A_REQUEST)


def test_on_a_phone_a_role_gives_way_to_the_name(new_visitor, bo):
    you = new_visitor(**PHONE)
    you.sign_in("Augusta Ada King")
    you.show(you.start_against(bo, clock={"seconds": 600}))
    name = you.page.get_by_role("list", name="Players").get_by_text("Augusta Ada King")
    assert name.evaluate("name => name.scrollWidth <= name.clientWidth")


def test_marks_that_begin_alike_differ_by_more_than_colour(you):
    marks = ["Cat", "Cow", "C", "Martin", "Maria", "Dog"]
    you.open_game(size=6, players=[{"mark": mark} for mark in marks], moves=list(range(6)))
    expect(you.page.locator(".cell text")).to_have_text(["Ca", "Co", "C", "M2", "M1", "D"])
