"""The analysis board."""

import re
from random import Random

from playwright.sync_api import expect

from tests.browser.visitor import IGNORED_THREE, PHONE, TWO_HUMANS
from tictactoe.rules.position import Position
from tictactoe.rules.variants import VARIANTS

# O answers the centre on an edge, which loses by force.
EDGE_BLUNDER = [4, 1, 0, 8, 6, 3, 2]
PLAY_OUT = """async games => {
  const { after, choicesIn, plainSetup, startOf } = await import("./static/js/analysis/rules.js");
  return games.map(([rules, cells]) => {
    const setup = plainSetup(rules);
    let position = startOf(setup);
    return cells.map(cell => {
      position = after(setup, position, cell);
      const sorted = cells => [...new Set(cells)].sort((one, other) => one - other);
      return [sorted(choicesIn(setup, position).targets.values()), sorted(position.winningCells)];
    });
  });
}"""


def analyse(you, query="", **setup):
    game = you.call("", **{"players": TWO_HUMANS, **setup})
    you.open(f"?view=analysis&id={game['id']}{query}")
    return game


def moves_of(you):
    return you.page.get_by_role("list", name="Moves").get_by_role("button")


def noted(you, words):
    return you.page.locator(f'[aria-description*="{words}"]')


def test_side_lines_change_no_game_survive_a_reload_and_download_as_variations(you):
    game = you.open_game(players=TWO_HUMANS, moves=[4, 1, 0])
    you.press("Analyse")
    you.sees("Move 3 of 3")
    you.play(3, 3)  # after the game's last move
    you.sees("Side line")
    you.press("First move")
    you.press("Next move")
    you.play(1, 1)
    you.play(1, 3)
    you.page.keyboard.press("ArrowLeft")  # although the board was clicked last
    you.reads("Suppose O plays a3")
    you.play(3, 1)
    you.expect_failed_requests("412")  # the page that closes and the new one may both store the notes
    you.page.reload()
    you.reads("Suppose X plays a1")
    expect(you.cell(3, 1, "X")).to_have_text("2")
    listed = ["1 X b2", "2 O b3", "2 O a3", "3 X c3", "3 X a1", "3 X a3", "4 O c1"]
    expect(moves_of(you)).to_have_text(listed)

    with you.page.expect_download() as download:
        you.press("Download SGF")
    sgf = download.value.path().read_text().replace("\n", "")
    assert sgf.endswith(";B[bb](;W[ba];B[aa](;)(;W[cc]))(;W[aa](;B[ca])(;B[ac])))")
    reopened = you.context.request.post(f"{you.url}/v1/games/import", data=sgf).json()
    assert (reopened["rows"], [move["cell"] for move in reopened["moves"]]) == (3, [4, 1, 0])

    you.press("Delete this line")
    expect(moves_of(you)).to_have_count(len(listed) - 1)
    you.press("Back to move 1")
    you.sees("Move 1 of 3")
    you.follow("Back to the game")
    you.sees("O to move")
    you.page.go_back()
    you.sees("Move 1 of 3")
    assert you.stored_game()["version"] == game["version"]


def test_the_keyboard_alone_steps_plays_and_returns_and_a_link_carries_the_place(you, new_visitor):
    analyse(you, moves=EDGE_BLUNDER)
    you.sees("Move 7 of 7")
    for key, ply in [("Home", 0), ("ArrowRight", 1), ("End", 7), ("ArrowLeft", 6)]:
        you.page.keyboard.press(key)
        you.sees(f"Move {ply} of 7")
    you.cell(2, 2, "X").focus()
    for key in (",", "ArrowRight", "Enter", "h"):
        you.page.keyboard.press(key)
    you.reads("Suppose O plays c2")
    friend = new_visitor()
    friend.page.goto(you.page.evaluate("location.href"))
    friend.reads("Suppose O plays c2")
    friend.reads("Proven: X wins with this move.")
    you.page.keyboard.press("Escape")
    you.sees("Move 5 of 7")


def test_the_evaluation_follows_each_step_says_whose_it_is_and_plays_its_line(you):
    analyse(you, "&review=on", moves=EDGE_BLUNDER)
    you.sees("Move 2 of 7")
    you.does_not_read("guess")
    expect(noted(you, "The better move for O")).to_have_count(1)
    you.press("Evaluation")
    you.reads("What each move brings X. A W is bad for O.")
    expect(you.page.locator(".cell.best")).to_have_count(1)
    shade = "node => getComputedStyle(node).getPropertyValue('--shade')"
    win, mistake = (you.page.locator(f".cell[data-note={kind}]").first.evaluate(shade) for kind in ("win", "mistake"))
    assert win == mistake
    you.press("Next move")
    you.reads("O’s best move is c1. Proven: against best play O loses within 4 moves")
    you.press("Show the line")
    expect(you.page.locator(".cell .order")).to_have_count(4)
    expect(you.cell(3, 3, "O")).to_have_text("1")
    expect(noted(you, "Winning line")).to_have_count(3)
    expect(noted(you, "Move 4. Last move")).to_have_count(1)


def test_on_a_phone_a_review_draws_the_threat_beside_its_sentence_and_offers_an_open_position(new_visitor):
    you = new_visitor(**{**PHONE, "viewport": {"width": 360, "height": 720}})
    lost = you.open_game(size=15, players=[{}, {"level": 6}], moves=IGNORED_THREE, think_ms=10)
    with you.page.expect_response("**/review?*") as answer:
        you.button("Review").tap()
    review = answer.value.json()
    you.sees(f"Move {review['turning_point']} of 12")
    for part in (you.page.get_by_role("grid"), you.page.get_by_text(re.compile(r"^Move \d .*Black played"))):
        expect(part).to_be_in_viewport(ratio=1)
    you.does_not_read(re.compile(r"\b[XO]\b"))
    moments = you.page.get_by_role("group", name="Key moments").get_by_role("button")
    expect(moments).to_have_count(2 if review["plain_mistake"] else 1)

    moves_of(you).nth(8).tap()
    you.reads("After j11, White can complete a marked line at k12 and f7")
    expect(you.page.locator(".strike.faults path")).to_have_count(1)
    expect(you.page.locator(".cell.ghost")).to_have_count(3)
    you.button("Show why").tap()
    expect(noted(you, "Winning line")).to_have_count(5)

    you.page.route("**/review?*", lambda route: route.abort())  # the first result is kept
    you.page.reload()
    you.reads("White begins: j11")
    you.button("Back to move 9").tap()
    you.button("11 Black h10").tap()
    you.reads("already lost")
    ply = max(move["ply"] for move in review["moves"][::2] if move["score_before"] > -1)
    you.button(f"Try again from move {ply}").tap()
    you.sees("Black to move")
    game = you.stored_game()
    assert game["id"] != lost["id"]
    assert [move["cell"] for move in game["moves"]] == IGNORED_THREE[: ply - 1]
    assert [player["level"] for player in game["players"]] == [None, 6]


def test_a_game_that_was_lost_from_the_start_is_said_to_be(you):
    analyse(you, "&review=on", size=4, win_length=3, moves=[5, 10, 6, 4, 7])
    you.reads("The game was lost from the start")
    you.sees("Move 5 of 5")


def test_a_review_stays_as_it_was_while_the_game_goes_on(you):
    game = analyse(you, "&review=on&ply=1", moves=[0, 4])
    you.reads("higher is better")
    you.call(f"/{game['id']}/moves", cell=8)
    you.sees("Move 1 of 3")
    you.press("Review again")
    expect(you.button("Review again")).to_be_hidden()


def test_a_board_opens_empty_or_from_pasted_moves_or_stones(you):
    def paste(game, text):
        if not you.select("Game").is_visible():
            you.page.get_by_text("Another board").click()
        you.select("Game").select_option(game)
        you.field("Moves or a board").fill(text)
        you.press("Open")

    you.expect_failed_requests("422")
    you.open()
    you.follow("Analysis board")
    you.play(8, 8)
    you.page.reload()
    you.sees("White to move")
    paste("Connect Four, 6×7", "4453 -2")
    expect(moves_of(you)).to_have_text(["1 Red d1", "2 Yellow d2", "3 Red e1", "4 Yellow c1"])
    you.cell(1, 1).dblclick()
    expect(moves_of(you)).to_have_count(5)
    paste("Connect Four, 6×7", ".......\n" * 4 + "...Y...\n..YRR..")
    you.reads("The position as given")
    expect(you.cell(5, 4, "Yellow")).to_be_visible()
    paste("Three in a row, 3×3", "b2 b2")
    you.is_told("b2")
    paste("Three in a row, 3×3", "OO./XX./...")
    expect(you.cell(1, 2, "O")).to_be_visible()
    you.press("Evaluation")
    you.reads("X’s best move is c2. Proven: X wins with this move.")
    you.go("?view=analysis&rows=2000")
    you.sees("There is no such position")


def test_the_page_plays_by_the_server_s_rules(you):
    chooser, games, truths = Random(1), [], []
    for variant, side, length in [("freestyle", 4, 3), ("exact", 6, 3), ("gravity", 5, 4), ("renju", 8, 5)] * 6:
        position, cells, truth = Position.empty(VARIANTS[variant].grid(side, side + 1, length), 2), [], []
        while not position.is_over:
            cells.append(chooser.choice(position.legal_cells()))
            position = position.play(cells[-1])
            truth.append([[] if position.is_over else sorted(position.legal_cells()), sorted(position.winning_cells)])
        games.append([{"rows": side, "columns": side + 1, "win_length": length, "variant": variant}, cells])
        truths.append(truth)
    you.open()
    assert you.page.evaluate(PLAY_OUT, games) == truths
