"""Connect Four, renju, stones and records."""

import re

from playwright.sync_api import expect

from tests.browser.visitor import DOUBLE_THREE, TWO_HUMANS

SGF = "(;FF[4]GM[4]SZ[15]PB[Ada]PW[Bo]RE[B+R];B[hh];W[ih];B[hi])"
CARRY = """([kind, text, asFile]) => {
  const data = new DataTransfer();
  if (asFile) data.items.add(new File([text], "game.sgf"));
  else data.setData("text/plain", text);
  const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
  document.body.dispatchEvent(kind === "drop" ? new DragEvent(kind, options) : new ClipboardEvent(kind, options));
}"""


def test_connect_four_is_played_by_column_with_discs_that_drop(new_visitor):
    you = new_visitor(reduced_motion="no-preference")
    you.open()
    you.choose("Connect Four")
    you.reads("Discs drop to the bottom of their column, and four in a row wins.")
    you.choose("Same screen")
    you.press("Start game")
    for _ in range(6):
        you.play(1, 4)
    expect(you.cell(6, 4, "X").locator(".disc")).to_have_css("animation-name", "drop")
    expect(you.cell(1, 4, "O")).to_be_disabled()
    you.cell(3, 1).press("Enter")
    expect(you.cell(6, 1, "X")).to_be_visible()
    you.press("Undo")  # which waits its turn behind the seven moves
    expect(you.button("Redo")).to_be_enabled()
    assert [move["row"] for move in you.stored_game()["moves"]] == [5, 4, 3, 2, 1, 0]


def test_renju_marks_a_forbidden_cell_and_says_why(you):
    you.open()
    you.choose("Renju")
    you.reads("the first player may not make two threes")
    you.open_game(variant="renju", players=TWO_HUMANS, moves=DOUBLE_THREE)
    why = re.compile("Black may not play h8: it makes two .*threes")
    expect(you.cell(8, 8)).to_have_attribute("aria-description", why)
    you.cell(8, 8).click(force=True)
    you.is_told(why)
    you.play(15, 15)
    expect(you.cell(8, 8)).to_be_enabled()
    you.does_not_read(why)


def test_stones_have_letters_at_the_edge_and_numbers_on_request(you):
    you.open_game(size=15, players=TWO_HUMANS, moves=[112, 0])
    expect(you.page.locator(".ruler.across span")).to_have_text(list("abcdefghijklmno"))
    expect(you.page.locator(".ruler.down span").first).to_have_text("15")
    you.field("Move numbers").check()
    expect(you.cell(1, 1, "White")).to_have_text("2")
    you.field("Stones").uncheck()
    you.page.reload()
    expect(you.cell(1, 1, "O")).to_have_text("2")
    expect(you.page.locator(".ruler.down span").first).to_have_text("1")


def test_a_record_opens_in_the_review_by_file_drop_or_paste(you):
    def by_file():
        file = {"name": "game.sgf", "mimeType": "application/x-go-sgf", "buffer": b"\xef\xbb\xbf" + SGF.encode()}
        you.field("Choose a file").set_input_files(file)

    you.open("?view=open")
    for open_it in (
        by_file,
        lambda: you.page.evaluate(CARRY, ["drop", SGF, True]),
        lambda: you.page.evaluate(CARRY, ["paste", "1. H8 I8\r\n2. H7", False]),
    ):
        you.sees("Open a record")
        open_it()
        expect(you.button("Review")).to_have_attribute("aria-pressed", "true")
        assert [move["at"] for move in you.stored_game()["moves"]] == ["h8", "i8", "h7"]
        you.page.go_back()


def test_a_broken_record_is_explained_and_stays_to_be_mended(you):
    you.expect_failed_requests("422")
    you.open("?view=open")
    you.field("Or paste it").fill("h8 i8 h8 j8")
    you.press("Open")
    you.is_told(re.compile("move 3", re.IGNORECASE))
    expect(you.field("Or paste it")).to_have_value("h8 i8 h8 j8")


def test_any_game_can_be_downloaded_as_a_record_or_a_picture(you):
    you.open_game(size=15, players=TWO_HUMANS, moves=[112, 113])
    you.page.get_by_text("Share or download").click()
    for name, sign in [("SGF", b";B[hh]"), ("psq", b"8,8,"), ("Text", b"h8"), ("PNG", b"\x89PNG"), ("SVG", b"<svg")]:
        with you.page.expect_download() as download:
            you.follow(name)
        assert sign in download.value.path().read_bytes()
