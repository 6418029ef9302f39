from playwright.sync_api import expect

from tests.browser.visitor import TWO_HUMANS


def test_a_preset_a_difficulty_and_a_mark_reach_the_game(you):
    you.open()
    you.choose("Gomoku")
    you.choose("Easy")
    you.choose("O, moves second")
    you.press("Start game")
    you.sees("O to move")
    game = you.stored_game()
    assert (game["rows"], game["columns"], game["win_length"], len(game["moves"])) == (15, 15, 5, 1)
    assert [(player["mark"], player["difficulty"]) for player in game["players"]] == [("X", "easy"), ("O", None)]


def test_more_options_set_players_names_marks_and_a_clock(you):
    page = you.page
    you.open()
    you.choose("Same screen")
    page.get_by_label("Rows").fill("4")
    page.get_by_label("Columns").fill("7")
    page.get_by_text("More options").click()
    you.press("Add player")
    you.press("Add player")
    page.get_by_label("Player 1 name").fill("Ada")
    page.get_by_label("Player 2 name").fill("Leaves")
    page.get_by_label("Player 3 mark").fill("x")
    page.get_by_label("Player 4 mark").fill("🦊")
    you.press("Remove player 2")
    page.get_by_label("Clock").select_option("1 hour a move")
    page.get_by_label("Moves can be taken back").uncheck()
    you.press("Start game")
    you.sees("Ada to move")
    game = you.stored_game()
    assert [(player["mark"], player["name"]) for player in game["players"]] == [("O", "Ada"), ("x", None), ("🦊", None)]
    assert (game["rows"], game["columns"], game["move_seconds"], game["allow_undo"]) == (4, 7, 3600, False)
    you.play(1, 1)
    you.sees("x to move")
    you.can_only("Resign")


def test_a_refused_setup_is_explained_and_can_be_mended(you):
    you.expect_failed_requests("422")
    you.open()
    you.page.get_by_text("More options").click()
    you.page.get_by_label("Player 1 mark").fill("Q")
    you.page.get_by_label("Player 2 mark").fill("q")
    you.press("Start game")
    you.is_told("the same mark")
    you.page.get_by_label("Player 2 mark").fill("R")
    you.press("Start game")
    you.sees("Q to move")


def test_my_games_lead_back_to_a_game_and_back_and_forward_work(you):
    you.open_game(players=[{"name": "Ada"}, {"name": "Bo"}], moves=[4])
    you.page.get_by_role("link", name="My games").click()
    you.page.get_by_role("link", name="Ada vs Bo").click()
    expect(you.cell(2, 2, "X")).to_be_visible()
    you.page.go_back()
    you.sees("My games")
    you.page.go_forward()
    you.sees("Bo to move")


def test_my_games_come_a_page_at_a_time_and_can_be_deleted(you, new_visitor):
    oldest = you.call("", players=[{"name": "Old"}, {"name": "Older"}])
    for _ in range(12):
        you.call("", players=TWO_HUMANS)
    watcher = new_visitor()
    watcher.open(f"?game={oldest['id']}")
    watcher.sees("Old to move")
    watcher.expect_failed_requests("404")  # if its stream opens only after the deletion

    you.open("?view=games")
    expect(you.page.get_by_role("listitem")).to_have_count(12)
    you.press("Show older games")
    you.press("Delete Old vs Older")
    you.press("Yes, delete")
    expect(you.page.get_by_role("listitem")).to_have_count(12)
    watcher.sees("This game was deleted")
