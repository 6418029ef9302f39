import re

import pytest

from harness.server import failure_of, run
from tictactoe.engine.puzzles.puzzle import Puzzle
from tictactoe.rules.grid import Grid

# X has columns 3 and 4 on the bottom row, and wins with column 2 or 5.
BOTH_ENDS = Puzzle(Grid(6, 7, 4, "gravity"), (38, 31, 37, 30), 2).id


@pytest.fixture
def puzzle(plain_server):
    def puzzle(typed, *arguments):
        done = run("puzzle", "--url", plain_server.url, *arguments, stdin=typed)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    return puzzle


def test_it_starts_with_the_daily_puzzle_and_needs_no_server(tmp_path):
    done = run("puzzle", stdin="quit\n", cwd=tmp_path)
    assert (done.returncode, done.stderr, list(tmp_path.iterdir())) == (0, "", [])
    assert done.stdout.startswith("Puzzle of the day: ")
    assert re.search(r"You are [XO]. Get 5 in a row in [234] moves.\n$", done.stdout)


def test_a_solved_puzzle_adds_to_the_streak_and_the_next_is_of_its_variant(puzzle):
    output = puzzle("9\nd1\nwhat\n5\n6\n3\nnext\n", BOTH_ENDS)
    for words in ("columns run from 1 to 7", "Cell d1 is taken", "'what' is neither", "This puzzle is over"):
        assert words in output
    assert "Right. O plays column 2. You have 1 move left." in output
    assert " 6  .  O [X][X][X][X] .\n\nSolved. Your streak is 1." in output
    assert output.endswith("Get 4 in a row in 2 moves.\n")


def test_a_hint_follows_the_play_so_far_and_adds_nothing_to_the_streak(puzzle):
    output = puzzle("5\nhint\n6\n", BOTH_ENDS)
    assert "Hint: column 6." in output
    assert "Solved. Your streak is 0." in output


@pytest.mark.parametrize(("typed", "words"), [("7\n", "does not win in time. The solution: X"), ("solution\n", "X")])
def test_a_puzzle_that_is_failed_or_given_up_is_played_out(puzzle, typed, words):
    output = puzzle(typed, BOTH_ENDS)
    assert re.search(
        rf"\[X\]\[X\]\[X\]\[X\].*{words} column \d, O column \d, X column \d.\nNot solved", output, re.DOTALL
    )


def test_a_review_offers_a_missed_win_to_practise(plain_server, puzzle):
    story = run("play", "--url", plain_server.url, "--two-players", stdin="c2\na2\nb3\nb2\nb1\nreview\n").stdout
    (puzzle_id,) = re.findall(r"To practise it: tictactoe puzzle (\S+)", story)
    assert "Right. O plays " in puzzle("c3\n", puzzle_id)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [(["nonsense"], "No puzzle has the id"), (["--variant", "exact"], "no puzzles for"), (["--wins-in", "9"], "4")],
)
def test_a_wrong_argument_is_said_in_one_line(plain_server, arguments, words):
    assert words in failure_of(run("puzzle", "--url", plain_server.url, *arguments))
