import pytest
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
    you.has_only("Game", "Draw", "Resign")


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

    you.follow("New game")
    you.choose("Renju")
    you.page.get_by_text("More options").click()
    you.field("Win length").fill("4")
    you.press("Start game")
    you.is_told("That rule is 5 in a row: set the win length to 5.")
    you.field("Win length").fill("5")
    you.press("Add player")
    you.press("Start game")
    you.is_told("That rule is for 2 players: remove the others, or choose another rule.")


def test_enter_in_a_name_starts_nothing_and_back_finds_the_form_as_it_was(you):
    you.open()
    you.field("Your name").fill("Ada")
    you.field("Your name").press("Enter")
    you.choose("Connect Four")
    you.choose("Friend")
    you.page.get_by_text("More options").click()
    you.field("Hints are allowed").uncheck()
    you.reads("Without hints, moves are final.")
    you.press("Start game")
    you.sees("Waiting for Yellow to join")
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


def test_the_form_keeps_nothing_that_it_does_not_show(you):
    more = you.page.get_by_text("More options")
    you.open()
    you.choose("Classic")
    more.click()
    you.field("Rows").fill("5")
    you.press("Add player")
    you.press("Add player")
    you.field("Player 1 name").fill("Hidden")
    you.field("Hints are allowed").uncheck()
    more.click()
    you.reads("5×3 · 4 players · Hidden · No hints · Moves are final")
    you.press("Start game")
    you.sees("Hidden to move")

    def start_as_ada():
        you.choose("Classic")
        you.choose("A bot")
        you.field("Your name").fill("Ada")
        you.press("Start game")
        you.sees("Ada to move")
        game = you.stored_game()
        return [player["name"] for player in game["players"]], game["allow_hints"]

    you.page.go_back()
    you.reads("4 players")
    assert start_as_ada() == (["Ada", None], False)
    you.follow("New game")
    you.reads("Board, players, hints")
    assert start_as_ada() == (["Ada", None], True)


def test_a_level_is_remembered_from_the_list_of_players_and_apart_from_that_of_bots_to_watch(you):
    you.open()
    you.page.get_by_text("More options").click()
    you.field("Player 2 is played by").select_option("bot 7")
    you.choose("Watch bots")
    you.select("Level").select_option("2")
    you.follow("New game")
    expect(you.select("Level")).to_have_value("2")
    you.choose("A bot")
    expect(you.select("Level")).to_have_value("7")


def test_a_challenge_repeats_the_game_just_played_and_its_opponent_does_not_stay(ada, new_visitor):
    nameless = [new_visitor(), new_visitor()]
    for rival in nameless:
        game = ada.start_against(rival, variant="gravity", clock={"seconds": 420, "increment": 7})
        rival.call(f"/{game['id']}/resign")
    ada.show(game)
    ada.follow("Challenge")
    expect(ada.page.get_by_role("radio", name="Connect Four")).to_be_checked()
    expect(ada.select("Clock").locator("option:checked")).to_have_text("7 min each + 7 s a move")
    names = [f"Nameless player {rival.api('GET', 'me')['id'][-4:]}" for rival in reversed(nameless)]
    expect(ada.select("Who").locator("option")).to_have_text(["Whoever gets the link", *names])
    expect(ada.select("Who").locator("option:checked")).to_have_text(names[0])
    ada.follow("New game")
    expect(ada.select("Who")).to_have_value("")


def test_a_name_that_is_refused_is_explained(you):
    you.expect_failed_requests("422")
    you.open()
    you.field("Your name").fill("A\u202eda")
    you.press("Start game")
    you.is_told("A name cannot hold control characters")


@pytest.mark.parametrize("typed", ["", "\u200b"])
def test_a_name_that_is_cleared_is_not_used(ada, typed):
    ada.open()
    expect(ada.field("Your name")).to_have_value("Ada")
    ada.field("Your name").fill(typed)
    ada.press("Start game")
    ada.sees("X to move")


@pytest.mark.parametrize(("typed", "seated"), [("", "Anonymous"), ("\u200b", "Anonymous"), ("Cy", "Cy")])
def test_the_name_in_the_form_is_the_one_that_joins(ada, bo, typed, seated):
    bo.show(ada.call("", players=[{}, {"session_id": bo.session_id, "name": "LOSER"}]))
    expect(bo.field("Your name")).to_have_value("Bo")
    bo.field("Your name").fill(typed)
    bo.press("Join game")
    bo.sees("Ada to move")
    assert bo.stored_game()["players"][1]["name"] == seated


def test_who_moves_first_stays_in_view_whatever_else_is_chosen(you):
    you.open()
    you.page.get_by_text("More options").click()
    you.field("Player 1 mark").fill("🦊")
    you.choose("Second")
    you.choose("Same screen")
    expect(you.page.get_by_role("radio", name="Second")).to_be_checked()
    you.press("Add player")
    you.choose("First")
    you.press("Start game")
    you.sees("🦊 to move")


def test_a_board_too_small_for_its_players_says_who_can_win(you):
    you.open()
    you.page.get_by_text("More options").click()
    you.press("Add player")
    you.does_not_read("can win")
    you.press("Add player")
    you.reads("Only the first player can win")
    you.press("Add player")
    you.reads("Nobody can win")
