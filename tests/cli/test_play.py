import os
import re
import subprocess
import sys

import pytest

from tests.support.client import cells
from tests.support.databases import query
from tests.support.server import COMMAND, environment, failure_of, free_port, run


@pytest.fixture(params=["alone", "on a server"])
def play(request, tmp_path):
    where = [] if request.param == "alone" else ["--url", request.getfixturevalue("plain_server").url]

    def play(typed, *flags):
        done = run("play", *where, *flags, stdin=typed, cwd=tmp_path)
        assert (done.returncode, done.stderr) == (0, "")
        assert "\x1b" not in done.stdout
        assert not list(tmp_path.iterdir())
        return done.stdout

    return play


def test_a_game_ends_in_words_with_its_line_marked(play):
    # The expert answers 1 1 in the centre, blocks 1 2 at 1 3, and wins after 2 1.
    output = play("1 1\n1,2\r\n  2 ,  1 \n")
    assert output.endswith("    1  2  3\n 1  X  X [O]\n 2  X [O] .\n 3 [O] .  .\n\nO wins\n")


def test_undo_redo_and_replay_work_after_the_end(play):
    _, after = play("1 1\n1 2\n2 1\nUNDO\nredo\nreplay\nquit\n3 3\n").split("O wins\n", 1)
    assert re.findall(r"X to move|O wins", after) == ["X to move", "O wins", "O wins"]
    assert "Move 6: O plays 3 1." in after


def test_it_asks_again_with_the_reason(play):
    output = play("1 1\n1 1\n4 1\n0 0\nb2\n\x1b[2J\udcff\nredo\n")
    for reason in ("is taken", "run from 1 to 3", "'b2' is neither", "no undone move"):
        assert reason in output
    assert output.count("O plays") == 1


def test_a_hint_names_the_cell_as_people_count(play):
    assert "Hint: 3 1. With best play it is a draw." in play("1 1\n1 2\nhint\n")


def test_flags_set_the_game_up(play):
    output = play("", "--size", "12", "--win-length", "4", "--mark", "o", "--difficulty", "Easy")
    assert "You are O against easy. Get 4 in a row." in output
    assert " 9 10 11 12\n" in output
    assert output.endswith("O to move\n")


def test_a_game_on_a_server_can_be_watched(plain_server, client_of):
    output = run("play", "--url", plain_server.url, stdin="1 1\n").stdout
    (game_id,) = re.findall(rf"Watch at {plain_server.url}/\?game=(\S+)", output)
    assert cells(client_of(plain_server).read({"id": game_id})) == [0, 4]


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        (["--size", "20"], "--size"),
        (["--size", "big"], "--size"),
        (["--sise"], "--sise"),
        (["--url", "ftp://"], "--url"),
    ],
)
def test_a_bad_flag_gets_one_line(flags, named):
    assert named in failure_of(run("play", *flags))


def test_a_server_that_is_away_or_is_none_gets_one_line(plain_server):
    assert "Cannot reach" in failure_of(run("play", "--url", f"127.0.0.1:{free_port()}"))
    assert "no tic-tac-toe server" in failure_of(run("play", "--url", f"{plain_server.url}/elsewhere"))


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_gets_colour():
    ours, theirs = os.openpty()
    variables = environment(TERM="xterm", NO_COLOR="")
    with os.fdopen(ours, "rb", buffering=0) as terminal, os.fdopen(theirs, "wb") as screen:
        subprocess.run([*COMMAND, "play"], input=b"1 1\n", stdout=screen, env=variables, check=True)
        assert b"\x1b[1;31m X " in terminal.read(4096)


def test_new_starts_over(play):
    assert play("1 1\n1 2\n2 1\nnew\n").endswith(" 3  .  .  .\n\nX to move\n")


def test_a_game_that_the_server_has_lost_ends_the_program(plain_server):
    command, pipe = [*COMMAND, "play", "--url", plain_server.url], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, text=True, env=environment()) as process:
        game_id = process.stdout.readline().strip().partition("=")[2]
        query(plain_server.database_url, f"UPDATE games SET id = 'gone' WHERE id = '{game_id}'")
        _, complaint = process.communicate("1 1\n")
    assert (process.returncode, complaint) == (1, "tictactoe: The server no longer has this game.\n")
