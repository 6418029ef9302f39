"""The games whose rules only the server knows."""

from playwright.sync_api import expect

from tests.browser.visitor import TWO_HUMANS

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
X_HOLDS_THE_CENTRE = "e6 e8 e4 e2 e5"


def small_boards(you, state):
    return you.page.locator(f".small-board[data-state={state}]")


def test_misere_is_chosen_by_its_rule_and_the_line_loses(you):
    you.open()
    you.page.get_by_text("More options").click()
    you.select("Rule").select_option("Misère")
    you.reads("Whoever makes three in a row loses.")
    you.choose("Same screen")
    you.press("Start game")
    for ply, (row, column) in enumerate([(1, 1), (2, 1), (1, 2), (2, 2), (1, 3)]):
        you.sees(f"{'XO'[ply % 2]} to move")
        you.play(row, column)
    you.sees("O wins")
    you.reads("The loser completed a line after 5 moves")


def test_a_faded_mark_vanishes_with_the_move_and_comes_back_with_an_undo(you):
    you.open()
    you.go_to_game(variant="vanishing", players=TWO_HUMANS, moves=[0, 3, 1, 4, 8, 7])
    expect(you.page.locator(".cell.fading")).to_have_accessible_name("row 1, column 1, X")
    release = you.hold("**/moves")
    you.play(1, 3)
    expect(you.cell(1, 1)).to_be_visible()  # before the server has answered
    release()
    expect(you.page.locator(".cell.fading")).to_have_accessible_name("row 2, column 1, O")
    you.page.get_by_role("heading", level=1).press("ArrowLeft")
    you.sees("Move 6 of 7")
    expect(you.page.locator(".cell.fading")).to_have_accessible_name("row 1, column 1, X")
    you.page.keyboard.press("Escape")
    you.press("Undo")
    you.sees("X to move")
    expect(you.cell(1, 1, "X")).to_be_visible()


def test_on_a_phone_ultimate_shows_where_to_move_and_where_that_sends(new_visitor):
    you = new_visitor(**PHONE)
    you.open()
    you.go_to_game(variant="ultimate", players=TWO_HUMANS, moves=X_HOLDS_THE_CENTRE)
    expect(small_boards(you, "won")).to_have_count(1)
    expect(small_boards(you, "open")).to_have_count(8)
    you.cell(1, 3).tap()
    expect(you.page.locator(".small-board.target")).to_have_count(1)
    expect(you.cell(1, 3)).to_have_accessible_description("c9. Sends X to the top right board")
    you.cell(1, 3).tap()
    you.sees("X to move")
    expect(you.page.locator("button.cell:not([aria-disabled])")).to_have_count(9)
    you.cell(9, 1).tap(force=True)
    you.is_told("This move must go in the top right board")


def test_a_side_line_follows_the_rules_without_a_copy_of_them(you):
    you.open("?view=analysis&variant=vanishing&moves=a3a2b3b2c1b1")
    expect(you.page.locator(".cell.fading")).to_have_accessible_name("row 1, column 1, X")
    for ply, (row, column) in enumerate([(1, 3), (1, 1), (2, 3)]):
        you.sees(f"{'XO'[ply % 2]} to move")
        you.play(row, column)
    you.sees("X wins")
    expect(you.cells("X")).to_have_count(3)


def test_an_illegal_move_in_an_address_is_not_shown(you):
    you.expect_failed_requests("422")
    you.open("?view=analysis&variant=ultimate&moves=e5a1")
    expect(you.cell(5, 5, "X")).to_be_visible()
    expect(you.cells("O")).to_have_count(0)


def test_an_answer_that_comes_back_to_a_cell_is_said_to_be_shown_in_part(you):
    you.open()
    game = you.call("", variant="vanishing", players=TWO_HUMANS, moves="c1 b2 b3 c3 b1 a1")
    you.open(f"?view=analysis&id={game['id']}&review=on")
    you.sees("Move 3 of 6")
    you.reads("The numbers are the start of O’s answer.")


def test_the_review_of_a_solved_position_that_was_set_up_is_no_guess(you):
    you.open()
    record = "(;SZ[3]RU[misere]AB[bb]AW[aa][cc];B[ba])"
    game = you.context.request.post(f"{you.url}/v1/games/import", data=record).json()
    you.open(f"?view=analysis&id={game['id']}&review=on")
    you.reads("On the graph, higher is better")
    you.does_not_read("it is a guess")


def test_too_many_players_are_not_told_to_enlarge_a_board_that_has_one_size(you):
    you.open()
    you.page.get_by_text("More options").click()
    you.press("Add player")
    you.press("Add player")
    you.reads("Choose a larger one")
    you.select("Rule").select_option("Vanishing")
    you.does_not_read("Choose a larger one")


def test_the_measures_of_a_board_that_has_one_size_look_fixed(you):
    you.open()
    you.page.get_by_text("More options").click()
    you.select("Rule").select_option("Vanishing")
    expect(you.field("Rows")).to_be_disabled()
    expect(you.field("Rows")).not_to_have_css("opacity", "1")
