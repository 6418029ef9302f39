"""Opening a record, and downloading one."""

import re

import pytest
from playwright.sync_api import expect

SGF = "(;FF[4]GM[4]SZ[15]PB[Ada]PW[Bo]RE[B+R];B[hh];W[ih];B[hi])"
CARRY = """([kind, text, asFile]) => {
  const data = new DataTransfer();
  if (asFile) data.items.add(new File([text], "game.sgf"));
  else data.setData("text/plain", text);
  const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
  document.body.dispatchEvent(kind === "drop" ? new DragEvent(kind, options) : new ClipboardEvent(kind, options));
}"""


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


def test_a_file_s_games_are_listed_and_the_form_s_defaults_yield_to_the_record(you):
    you.expect_failed_requests("422")
    you.open("?view=open")
    you.field("Board size").fill("19")
    you.select("Rule").select_option("Exactly five")
    you.field("Or paste it").fill("(;SZ[15]RU[Renju]PB[Ada]PW[Bo]RE[W+R];B[hh])(;B[hh];W[ig])(;RU[Caro];B[hh])")
    you.press("Open")
    games = you.page.get_by_role("region", name="Choose a game").get_by_role("listitem")
    expect(games).to_have_text([re.compile("Ada vs Bo 0.1 · 1 move"), "2. Game 2 2 moves", re.compile("No moves")])
    games.nth(2).click()
    you.is_told("a rule that is not played here")
    games.first.click()
    you.reads("Renju, 15×15")

    you.page.go_back()
    you.field("Board size").fill("19")
    you.select("Rule").select_option("Exactly five")
    you.field("Or paste it").fill("h8 i9")
    you.press("Open")
    you.reads("Exactly five in a row, 19×19")


@pytest.mark.parametrize(
    ("setup", "labels"),
    [({"size": 6, "win_length": 4}, ["SGF", "psq", "Text"]), ({"variant": "gravity"}, ["SGF", "Text"])],
)
def test_each_download_is_named_for_the_players_and_the_date_and_reopens_as_the_same_game(you, setup, labels):
    def essence(game):
        rules = [game[field] for field in ("rows", "columns", "win_length", "variant")]
        return rules, [move["cell"] for move in game["moves"]], [player["name"] for player in game["players"]]

    game = you.open_game(**setup, players=[{"name": "Ada L."}, {"name": "Bö"}], moves="c1 d1 c2")
    you.page.get_by_text("Share or download").click()
    downloads = you.page.get_by_role("group", name="Download").get_by_role("link")
    expect(downloads).to_have_text([*labels, "PNG", "SVG"])
    files = []
    for link in downloads.all():
        with you.page.expect_download() as download:
            link.click()
        assert download.value.suggested_filename[:-4] == f"Ada-L-vs-Bö-{game['created_at'][:10]}"
        files.append(download.value.path())
    *records, png, svg = files
    assert (png.read_bytes()[1:4], svg.read_bytes()[:4]) == (b"PNG", b"<svg")
    for record in records:
        you.go("?view=open")
        you.field("Choose a file").set_input_files(record)
        you.reads("Ada L. vs Bö")
        assert essence(you.stored_game()) == essence(game)


def choose_file(you, content):
    you.field("Choose a file").set_input_files({"name": "games.sgf", "mimeType": "text/plain", "buffer": content})


def test_a_refused_file_s_encodings_are_offered_with_its_names_and_pasted_text_needs_none(you):
    you.expect_failed_requests("422")
    you.open("?view=open")
    choose_file(you, "(;KM[0]PB[Łukasz]PW[Żaneta];B[hh])".encode("cp1250"))
    expect(you.button("£ukasz, ¯aneta Western European")).to_be_visible()
    you.press("Łukasz, Żaneta Central European")
    you.reads("Łukasz vs Żaneta")
    you.reads("Not kept from the record: KM.")
    you.go("?view=open")
    you.field("Or paste it").fill("(;CA[gb2312]PB[曹冬]PW[周霞];B[hh])")
    you.press("Open")
    you.reads("曹冬 vs 周霞")


def test_a_file_is_imported_whole_searched_and_downloaded(you):
    games = "".join(f"(;FF[4]DT[2019-05-{day:02}]EV[City Open]PB[Ada {day}];B[hh])\n" for day in range(1, 21))
    you.expect_failed_requests("422")
    you.open("?view=open")
    choose_file(you, f"{games}(;B[zz])".encode())
    release = you.hold("**/import?*all=true*")
    you.press("Import all 21 games")
    expect(you.page.get_by_role("progressbar")).to_have_attribute("max", "21")
    release()
    you.reads("Imported 20 games. 1 could not be read.")
    you.reads("Game 21: Move 1")
    you.follow("Go to My games")
    you.page.get_by_text("Search or download").click()
    you.field("Player").fill("ADA 1")
    you.field("From").fill("2019-05-18")
    you.press("Search")
    you.page.reload()
    expect(you.page.get_by_role("link", name="City Open")).to_have_text([re.compile("Ada 19"), re.compile("Ada 18")])
    with you.page.expect_download() as download:
        you.follow("Download these as SGF")
    you.field("Player").fill("nobody")
    you.press("Search")
    you.reads("No game of yours matches.")
    you.go("?view=open")
    choose_file(you, download.value.path().read_bytes())
    you.press("Import all 2 games")
    you.reads("Imported 0 games. Skipped 2 that you had imported before.")


def test_a_collection_too_large_for_one_request_goes_in_pieces(you):
    you.expect_failed_requests("422")
    you.open("?view=open")
    choose_file(you, "".join(f"(;FF[4]PB[{n}]C[{'é' * 9000}];B[hh])\n" for n in range(130)).encode())
    you.press("Import all 130 games")
    you.reads("Imported 130 games.")
