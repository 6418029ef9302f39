"""Side lines and comments: where they are kept, how they merge, and how they come and go as SGF."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.test_analysis import analyse, moves_of
from tests.browser.visitor import PHONE, PREDICTABLE_BOT, TWO_HUMANS, Visitor

KEEP = "([name, value]) => localStorage.setItem(`tictactoe:/:${name}`, value)"
EDIT = """async ([lines, edits]) => {
  const { edited } = await import("./static/js/analysis/edits.js");
  return [edits.reduce(edited, lines), [...edits, ...edits].reduce(edited, lines)];
}"""


def notes_of(you, game):
    return [(line["moves"], line["comment"]) for line in you.api("GET", f"games/{game['id']}/notes")["lines"]]


def is_saved(you):
    you.reads("Saved to your notes")


def write(you, text):
    you.field("Your comment").fill(text)


def test_notes_follow_the_player_to_another_device(ada, new_visitor):
    game = analyse(ada, "&ply=1", moves=[4, 1])
    write(ada, "The best start")
    ada.play(1, 1)
    ada.field("Your comment").press_sequentially("A corner holds")
    is_saved(ada)
    assert notes_of(ada, game) == [([4], "The best start"), ([4, 0], "A corner holds")]
    phone = new_visitor(**PHONE)
    phone.api("POST", "sessions", link=ada.api("POST", "me/links")["link"], cookie=True)
    phone.open(f"?view=analysis&id={game['id']}")
    phone.button("2 O a3 with a comment").tap()
    expect(phone.field("Your comment")).to_have_value("A corner holds")
    phone.press("Delete this line")
    phone.press("Delete")
    expect(moves_of(phone)).to_have_count(2)
    is_saved(phone)
    assert notes_of(ada, game) == [([4], "The best start")]


def test_two_tabs_that_write_at_once_lose_nothing(ada):
    game = analyse(ada, "&ply=1", moves=[4, 1])
    other = Visitor(ada.context, ada.url)
    other.open(f"?view=analysis&id={game['id']}&ply=1")
    for tab in (ada, other):
        tab.expect_failed_requests("412")
        tab.sees("Move 1 of 2")
    held = []
    ada.page.route("**/notes", lambda route: held.append(route) if route.request.method == "PUT" else route.fallback())
    write(ada, "Mine")
    ada.play(1, 1)
    while not held:
        ada.page.wait_for_timeout(20)
    write(other, "Theirs")
    other.play(3, 3)
    is_saved(other)
    ada.page.unroute("**/notes")
    for tab in (ada, other):
        expect(moves_of(tab)).to_have_count(4)
    assert sorted(notes_of(ada, game)) == [([4], "Theirs\n\nMine"), ([4, 0], None), ([4, 8], None)]


def test_notes_written_out_of_touch_are_stored_later(ada):
    game = analyse(ada, moves=[4, 1])
    ada.expect_failed_requests("net::ERR_", "412")
    ada.page.route("**/notes", lambda route: route.abort())
    write(ada, "On the train")
    ada.is_told("only in this browser")
    ada.open()
    ada.page.unroute("**/notes")
    with ada.page.expect_response(lambda answer: answer.request.method == "PUT"):
        ada.page.reload()
    assert notes_of(ada, game) == [([4, 1], "On the train")]


def test_side_lines_that_only_the_browser_has_move_to_the_notes(ada):
    game = ada.call("", players=TWO_HUMANS, moves=[4, 1])
    ada.expect_failed_requests("412")  # the page that closes and the new one may both store them
    ada.open()
    ada.page.evaluate(KEEP, ["lines", json.dumps([[game["id"], ["b2a3c1", "a1"]]])])
    with ada.page.expect_response(lambda answer: answer.request.method == "PUT"):
        ada.page.reload()
    assert notes_of(ada, game) == [([4, 0, 8], None), ([6], None)]


def test_edits_keep_what_another_tab_wrote_and_can_be_made_twice(you):
    def line(*moves, comment=None):
        return {"moves": list(moves), "comment": comment}

    lines = [line(1, 2, 3), line(1, 2, 4, comment="new"), line(5, 6), line(7), line(1, comment="theirs\n\nmi")]
    edits = [
        {"kind": "remove", "moves": [1, 2], "seen": [line(1, 2, 3), line(1, 2, 4)]},
        {"kind": "remove", "moves": [5, 6], "seen": [line(5, 6)]},
        {"kind": "comment", "moves": [1], "text": "mine", "replaces": ["", "mi"]},
        {"kind": "add", "moves": [7, 8]},
        {"kind": "promote", "moves": [7, 8]},
    ]
    you.open()
    once, twice = you.page.evaluate(EDIT, [lines, edits])
    assert once == twice == [line(7, 8), line(1, comment="theirs\n\nmine"), line(1, 2, 4, comment="new"), line(5)]


def test_on_an_empty_board_any_line_becomes_the_main_one_or_goes_and_its_sgf_opens_whole(you):
    you.open("?view=analysis&rows=3&columns=3&win_length=3")
    you.play(2, 2)
    you.press("First move")
    you.play(1, 1)
    you.play(3, 3)
    write(you, "Far ]\\")
    you.press("Make main line")
    you.page.reload()
    expect(moves_of(you)).to_have_text(["1 X a3", "1 X b2", "2 O c1 with a comment"])
    you.press("Keep in My games")
    you.sees("Move 2 of 2")
    assert notes_of(you, you.stored_game()) == [([0, 8], "Far ]\\"), ([4], None)]
    you.page.go_back()
    you.press("1 X a3")
    you.press("Delete from this move")
    you.press("Delete")
    you.press("1 X b2")
    you.press("Delete from this move")
    expect(moves_of(you)).to_have_count(0)


def test_a_game_s_side_line_is_nobody_s_move_and_becomes_the_main_line_of_a_copy(ada):
    game = analyse(ada, "&ply=1", players=PREDICTABLE_BOT, moves=[4, 0])
    ada.play(3, 3)
    ada.reads("Suppose O plays c1")
    ada.does_not_read("played")
    ada.press("Make main line")
    ada.press("Make a copy")
    ada.sees("Move 2 of 2")
    expect(moves_of(ada)).to_have_text(["1 X b2", "2 O c1", "2 O a3"])
    assert ada.game_id != game["id"]


@pytest.mark.parametrize(
    ("rules", "board", "turn"),
    [
        ("rows=3&columns=3&win_length=3", "OO..X....", "X"),
        ("rows=3&columns=3&win_length=3&variant=gravity", "...X..O..", "O"),
    ],
)
def test_a_position_in_which_o_began_downloads_and_opens_as_the_same(you, rules, board, turn):
    you.open(f"?view=analysis&{rules}&board={board}&turn={turn}")
    with you.page.expect_download() as download:
        you.press("Download SGF")
    you.go("?view=open")
    you.field("Choose a file").set_input_files(download.value.path())
    you.reads("There are no moves to review.")
    you.reads("The position as given")
    game = you.stored_game()
    assert ("".join(mark or "." for row in game["board"] for mark in row), game["turn"]) == (board, turn)


def test_on_a_phone_a_slip_brings_its_board_into_view_and_is_labelled_as_its_sentence_is(new_visitor):
    you = new_visitor(**PHONE)
    analyse(you, "&review=on", size=15, moves="h8 a1 i8 a3 j8 a5 c13 k8 d2 b10")
    slips = you.page.get_by_role("region", name="Slips")
    slips.get_by_role("button", name="Move 7").tap()
    expect(you.page.get_by_role("grid")).to_be_in_viewport(ratio=1)
    expect(you.page.get_by_role("link", name="Practise this")).to_be_visible()
    moves = you.api("GET", f"games/{you.game_id}/review")["moves"]
    guess = next(move["ply"] for move in moves if " looks like a " in (move["explanation"] or ""))
    expect(slips.get_by_role("button", name=f"Move {guess} Likely")).to_have_count(1)
