from playwright.sync_api import expect


def test_a_preset_a_level_and_a_side_reach_the_game(you):
    you.open()
    you.choose("Gomoku")
    you.select("Level").select_option("1")
    you.choose("Second")
    you.press("Start game")
    you.sees("White to move")
    game = you.stored_game()
    assert (game["rows"], game["columns"], game["win_length"], len(game["moves"])) == (15, 15, 5, 1)
    assert [(player["mark"], player["level"]) for player in game["players"]] == [("X", 1), ("O", None)]


def test_more_options_set_players_names_marks_and_a_clock(you):
    page = you.page
    you.open()
    you.choose("Same screen")
    page.get_by_text("More options").click()
    page.get_by_label("Rows").fill("4")
    page.get_by_label("Columns").fill("7")
    you.press("Add player")
    you.press("Add player")
    page.get_by_label("Player 1 name").fill("Ada")
    page.get_by_label("Player 2 name").fill("Leaves")
    page.get_by_label("Player 3 mark").fill("x")
    page.get_by_label("Player 4 mark").fill("🦊")
    you.press("Remove player 2")
    you.select("Clock").select_option("30 min + 20 s")
    page.get_by_label("Moves can be taken back").uncheck()
    you.press("Start game")
    you.sees("Ada to move")
    game = you.stored_game()
    assert [(player["mark"], player["name"]) for player in game["players"]] == [("O", "Ada"), ("x", None), ("🦊", None)]
    assert (game["rows"], game["columns"], game["allow_undo"]) == (4, 7, False)
    assert game["clock"] == {"seconds": 1800, "increment": 20}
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
    you.is_told("Player 2: 'Q' and 'q' are the same mark")
    expect(you.field("Player 2 mark")).to_have_attribute("aria-invalid", "true")
    you.page.get_by_label("Player 2 mark").fill("R")
    you.press("Start game")
    you.sees("Q to move")


def test_enter_in_a_name_starts_nothing_and_back_finds_the_form_as_it_was(you):
    you.open()
    you.field("Your name").fill("Ada")
    you.field("Your name").press("Enter")
    you.choose("Connect Four")
    you.choose("Friend")
    you.page.get_by_text("More options").click()
    you.field("Hints are allowed").uncheck()
    you.press("Start game")
    you.sees("Waiting for O to join")
    (game,) = you.api("GET", "games")["games"]
    assert (game["variant"], game["allow_hints"], game["allow_undo"]) == ("gravity", False, False)

    you.page.go_back()
    for name in ("Connect Four", "Friend"):
        expect(you.page.get_by_role("radio", name=name)).to_be_checked()
    expect(you.field("Hints are allowed")).not_to_be_checked()
    expect(you.field("Your name")).to_have_value("Ada")


def test_your_name_stays_yours_through_changes_of_opponent(you):
    you.open()
    you.field("Your name").fill("Ada")
    you.choose("Second")
    you.choose("Same screen")
    you.page.get_by_text("More options").click()
    you.field("Player 1 name").fill("Bo")
    you.choose("A bot")
    you.press("Start game")
    you.sees("Ada to move")
    players = you.stored_game()["players"]
    assert [(player["kind"], player["name"]) for player in players] == [("bot", None), ("human", "Ada")]


def test_a_name_that_is_refused_does_not_block_the_start(you):
    you.expect_failed_requests("422")
    you.open()
    you.field("Your name").fill("A\u202eda")
    you.press("Start game")
    you.sees("X to move")
