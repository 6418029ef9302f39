"""Connect Four, renju and stones."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import DOUBLE_THREE, TWO_HUMANS, centre_of
from tictactoe.rules.position import Position
from tictactoe.rules.variants import VARIANTS

FIND_FOULS = """async boards => {
  const { linesAtFault } = await import("./static/js/game/fouls.js");
  return boards.map(board => {
    const cells = board.map(owner => [null, "X", "O"][owner]);
    const empty = [...cells.keys()].filter(cell => cells[cell] === null);
    const all = empty.map(cell => [cell, linesAtFault({ rows: 9, columns: 9 }, cells, cell, "X")]);
    return Object.fromEntries(all.filter(([, lines]) => lines.length));
  });
}"""
STONES_IN_A_LINE = {"two open threes": 3, "two fours": 4, "an overline": 6}


def test_connect_four_is_played_by_column_with_discs_that_drop(new_visitor):
    you = new_visitor(reduced_motion="no-preference")
    you.open()
    you.choose("Connect Four")
    you.reads("Discs drop to the bottom of their column, and four in a row wins.")
    you.choose("Same screen")
    you.press("Start game")
    you.sees("Red to move")
    you.cell(1, 4).dblclick()
    you.sees("Yellow to move")
    you.page.keyboard.press("ArrowRight")
    landing = you.page.locator(".sight .disc[data-colour=yellow]")
    expect(landing).to_be_visible()
    assert centre_of(landing) == pytest.approx(centre_of(you.cell(6, 5)), abs=2)
    you.page.keyboard.press("ArrowLeft")
    for _ in range(6):
        you.page.keyboard.press("Enter")
    you.is_told("Column d is full.")
    expect(you.cell(6, 4, "Red").locator(".disc")).to_have_css("animation-name", "drop")
    expect(you.cell(1, 4, "Yellow")).to_be_disabled()
    you.cell(3, 1).press("Enter")
    expect(you.cell(6, 1, "Red")).to_be_visible()
    you.press("Undo")  # which waits its turn behind the seven moves
    expect(you.button("Redo")).to_be_enabled()
    assert [move["row"] for move in you.stored_game()["moves"]] == [5, 4, 3, 2, 1, 0]


def test_a_full_column_is_still_explained_once_the_moves_before_are_saved(you):
    you.open()
    you.go_to_game(variant="gravity", players=TWO_HUMANS, moves="4444")
    you.sees("Red to move")
    release = you.hold("**/moves")
    you.cell(1, 4).focus()
    for _ in range(3):
        you.page.keyboard.press("Enter")
    you.is_told("Column d is full.")
    with you.page.expect_response(lambda response: "/moves" in response.url and len(response.json()["moves"]) == 6):
        release()
    you.is_told("Column d is full.")
    you.cell(1, 1).press("Enter")
    expect(you.page.get_by_text("Column d is full.")).to_be_hidden()


def test_renju_marks_a_forbidden_cell_and_says_why(you):
    you.open()
    you.choose("Renju")
    you.reads("the first player may not make two threes")
    you.go_to_game(variant="renju", players=TWO_HUMANS, moves=DOUBLE_THREE)
    why = re.compile("Black may not play h8. It would make two open threes at once")
    expect(you.cell(8, 8)).to_have_attribute("aria-description", why)
    you.cell(8, 8).click(force=True)
    you.is_told(why)
    you.is_told("f8–g8–h8 and h10–h9–h8")
    expect(you.page.locator(".strike.faults path")).to_have_count(2)
    you.play(15, 15)
    expect(you.cell(8, 8)).to_be_enabled()
    you.does_not_read(why)


def test_the_page_finds_lines_at_fault_exactly_where_the_rules_forbid_a_point(you):
    grid, random = VARIANTS["renju"].grid(9, 9), Random(1)
    boards = [bytes(random.choices([0, 1, 2], [12, 6, 1], k=81)) for _ in range(150)]
    you.open()
    found = you.page.evaluate(FIND_FOULS, [list(board) for board in boards])
    reasons = set()
    for board, fouls in zip(boards, found, strict=True):
        forbidden = Position(grid, 2, board).forbidden_cells()
        reasons |= set(forbidden.values())
        sizes = {int(cell): min(6, *map(len, lines)) for cell, lines in fouls.items()}
        assert sizes == {cell: STONES_IN_A_LINE[reason] for cell, reason in forbidden.items()}
    assert reasons == set(STONES_IN_A_LINE)


def test_an_emoji_keeps_its_own_colour_and_gets_no_player_s(you):
    you.open_game(variant="gravity", players=[{"mark": "🔵"}, {"mark": "🟡"}], moves=[38, 39])
    blue, yellow = (you.cell(6, column, mark).locator(".disc") for column, mark in [(4, "🔵"), (5, "🟡")])
    expect(blue).to_have_css("background-color", yellow.evaluate("disc => getComputedStyle(disc).backgroundColor"))


def test_stones_have_letters_at_the_edge_and_numbers_on_request(you):
    you.open_game(size=15, players=TWO_HUMANS, moves=[112, 0])
    expect(you.page.locator(".ruler.across span")).to_have_text(list("abcdefghijklmno"))
    expect(you.page.locator(".ruler.down span").first).to_have_text("15")
    you.field("Move numbers").check()
    expect(you.cell(1, 1, "White")).to_have_text("2")
    you.field("Stones").uncheck()
    you.page.reload()
    expect(you.cell(1, 1, "O")).to_have_text("2")
    expect(you.page.locator(".ruler.down span").first).to_have_text("15")
    expect(you.cell(1, 1, "O")).to_have_attribute("aria-description", re.compile("^a15"))
