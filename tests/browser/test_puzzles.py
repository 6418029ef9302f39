"""Today's puzzle, the run with its streak, and a puzzle from a review."""

import re

from playwright.sync_api import expect

from tests.browser.visitor import PHONE, TWO_HUMANS
from tictactoe.engine.puzzles.puzzle import Puzzle
from tictactoe.rules.grid import Grid

# Red has c1 and d1, and wins with b1 or e1.
BOTH_ENDS = Puzzle(Grid(6, 7, 4, "gravity"), (38, 31, 37, 30), 2).id
DOUBLE_TAP_MS = 500
# X could have forked with the fifth move.
MISSED_FORK = [5, 3, 1, 4, 7, 2, 0, 6]


def opened_by(you, action, settled=()):
    def is_shown(response):  # the page draws again when it gets a puzzle that is settled
        return re.search(r"/v1/puzzles/[^/]+$", response.url) and (not settled or response.json() not in settled)

    with you.page.expect_response(is_shown) as answer:
        action()
    return answer.value.json()


def solve(you, puzzle, press):
    moves = []
    for _ in range(puzzle["wins_in"]):
        cell = you.api("POST", f"puzzles/{puzzle['id']}/solution", moves=moves)["solution"][len(moves)]
        row, column = divmod(cell, puzzle["columns"])
        expect(you.cell(row + 1, column + 1)).to_be_enabled()
        with you.page.expect_response("**/attempt") as verdict:
            press(you.cell(row + 1, column + 1))
        moves += [cell, verdict.value.json()["reply"]]
    you.reads("Solved")


def test_today_s_puzzle_is_solved_by_touch_and_counts_once(new_visitor):
    def aim_and_play(cell):
        you.page.wait_for_timeout(2 * DOUBLE_TAP_MS)  # a sooner tap beside the last one would be half of a double tap
        cell.tap()
        you.reads("Tap again to play")
        cell.tap()

    you = new_visitor(**PHONE)
    puzzle = opened_by(you, you.open)
    card = you.page.get_by_role("link", name="Today’s puzzle")
    expect(card).to_contain_text(f"wins in {puzzle['wins_in']}")
    card.tap()
    solve(you, puzzle, aim_and_play)
    you.reads("That makes 1 in a row.")
    for part in (you.page.get_by_role("grid"), you.button("Next puzzle")):
        expect(part).to_be_in_viewport(ratio=1)
    you.page.reload()
    you.reads("You have solved this one")
    you.button("Solution").tap()
    you.reads("The solution")
    you.page.go_back()
    expect(card).to_contain_text(re.compile(r"Solved\. Come back tomorrow\.\s+1 in a row"))


def test_the_run_gets_harder_keeps_its_place_and_starts_again_after_a_failure(you):
    puzzle = opened_by(you, lambda: you.open("?view=puzzle&variant=gravity"))
    settled = []
    for streak in (1, 2, 3):
        settled.append(puzzle)
        you.sees(re.compile("wins in 2"))
        solve(you, puzzle, lambda cell: cell.press("Enter"))
        you.reads(f"That makes {streak} in a row.")
        puzzle = opened_by(you, lambda: you.page.keyboard.press("Enter"), settled)  # Next puzzle has the focus
    you.sees(re.compile("wins in 3"))

    you.press("Hint")
    you.reads(re.compile("ringed pieces|^Play column"))
    assert opened_by(you, you.page.reload) == puzzle
    solve(you, puzzle, lambda cell: cell.click())
    you.reads("With a hint, your streak stays as it was.")
    you.press("Next puzzle")
    you.sees(re.compile("wins in 3"))
    you.press("Solution")
    expect(you.page.locator(".cell .order")).to_have_count(5)
    you.press("Next puzzle")
    you.sees(re.compile("wins in 2"))
    you.reads("0 in a row")
    you.reads("Your best streak is 3.")


def test_a_wrong_move_is_taken_back_and_hints_and_the_solution_follow_one_s_own_way(you):
    you.open(f"?view=puzzle&id={BOTH_ENDS}")
    you.sees("Red wins in 2")
    you.cell(1, 7).dblclick()
    you.reads("After column g, there is no win in time.")
    expect(you.cell(6, 7)).to_be_enabled()
    you.cell(6, 7).press("h")
    you.reads("the ringed pieces: c1 and d1.")
    you.press("Show the move")
    you.reads(re.compile("^Play column [be]"))
    is_left = you.page.get_by_text("Play column b").is_visible()
    you.play(1, 5 if is_left else 2)  # the other end wins too
    you.reads("Complete your line.")
    you.press("Solution")
    you.reads(f"it goes {'e1' if is_left else 'b1'}, ")
    expect(you.page.locator('[aria-description*="Winning line"]')).to_have_count(4)
    you.follow(re.compile("^Analyse"))
    you.reads("Proven: Red wins within 3 moves")

    you.expect_failed_requests("404")
    you.go("?view=puzzle&id=mistyped")
    you.sees("There is no such puzzle")


def test_a_missed_win_is_practised_and_leads_back_to_the_review(you):
    game = you.call("", players=TWO_HUMANS, moves=MISSED_FORK)
    move = next(move for move in you.api("GET", f"games/{game['id']}/review")["moves"] if move["puzzle_id"])
    you.open(f"?view=analysis&id={game['id']}&review=on&ply={move['ply']}")
    solve(you, opened_by(you, lambda: you.follow("Practise this")), lambda cell: cell.click())
    you.follow("Back to the review")
    you.sees(f"Move {move['ply']} of 8")


def test_today_s_puzzle_shows_as_solved_although_the_first_try_failed(you):
    puzzle = opened_by(you, lambda: you.open("?view=puzzle&daily=on&variant=gravity"))
    you.press("Solution")
    you.reads("The solution")
    you.page.reload()
    solve(you, puzzle, lambda cell: cell.press("Enter"))
    you.follow("New game")
    expect(you.page.get_by_role("link", name="Today’s puzzle")).to_contain_text("Solved")


def test_a_puzzle_from_a_game_that_yellow_began_keeps_its_colours(you):
    game = you.call("", variant="gravity", players=[{"mark": "O"}, {"mark": "X"}], moves=[38, 31, 37, 30, 41, 39])
    you.open(f"?view=analysis&id={game['id']}&review=on&ply=5")
    puzzle = opened_by(you, lambda: you.follow("Practise this"))
    you.sees("Yellow wins in 2")
    solve(you, puzzle, lambda cell: cell.press("Enter"))
    you.follow(re.compile("^Analyse"))
    you.reads("Proven: Yellow wins")
