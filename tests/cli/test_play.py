import asyncio
import io
import os
import re
import subprocess
import sys
from contextlib import suppress

import httpx
import pytest

from harness.client import cells
from harness.databases import query
from harness.ports import free_port
from harness.server import COMMAND, environment, failure_of, run
from service.cli.terminal.connection import Connection
from service.cli.terminal.dialogue import Dialogue
from service.cli.terminal.screen import Screen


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


def test_swap2_asks_for_a_choice_and_tells_who_plays_what(play):
    output = play("h8\na1\ni9\nhint\nb2\nadd\nb2\nc2\no\n", "--opening", "swap2", "--two-players")
    assert "O to choose X or O, or to add two stones: type x, o or add\nHint: X looks better." in output
    assert "Choose before you move." in output
    assert "Whoever placed the first three stones plays O." in output
    output = play("x\n", "--opening", "swap2", "--mark", "O", "--level", "1")
    assert re.search(r"The bot places X on .*, O on .*, X on .*You are now X.\nO plays", output, re.DOTALL)


def test_undo_redo_and_replay_work_after_the_end(play):
    _, after = play("1 1\n1 2\n2 1\nUNDO\nredo\nreplay\nquit\n3 3\n").split("O wins\n", 1)
    assert re.findall(r"X to move|O wins", after) == ["X to move", "O wins", "O wins"]
    assert "Move 6: O plays 3 1." in after


def test_it_asks_again_with_the_reason(play):
    output = play("1 1\n1 1\n4 1\n0 0\nbb\n\x1b[2J\udcff\nredo\n")
    for reason in ("is taken", "run from 1 to 3", "'bb' is neither", "no undone move"):
        assert reason in output
    assert output.count("O plays") == 1


def test_a_hint_names_the_cell_as_people_count(play):
    assert "Hint: 3 1. With best play it is a draw." in play("1 1\n1 2\nhint\n")


def test_flags_set_the_game_up(play):
    output = play("", "--size", "12", "--win-length", "4", "--mark", "o", "--difficulty", "Easy")
    assert "You are O against easy. Get 4 in a row." in output
    assert " 9 10 11 12\n" in output
    assert output.endswith("O to move\n")


def test_two_people_can_agree_a_draw_and_a_bot_does_not(play):
    _, after = play("2 2\ndraw\nnew\n", "--two-players").split("Draw by agreement\n")
    assert after.endswith("to move\n")
    assert "A bot never agrees to a draw" in play("draw\n")


def test_a_review_tells_where_the_game_was_lost(play):
    before, story = play("review\n1 1\n1 2\n2 1\nreview\n", "--level", "10").split("O wins\n", 1)
    assert "against level 10 (" in before
    assert "no moves to review" in before
    assert "X: 1 mistake.\n  Move 5 lost the game" in story
    assert "O: no faults found." in story
    assert " 1  X  X  O   3\n 2 (X) O  .   2\n 3  *  .  .   1\n    a  b  c\nMove 5 lost the game: X played a2" in story


def test_a_cell_may_be_named_and_is_then_answered_so(play):
    output = play("A3\nd1\n")
    assert "O plays b2.\n\n    1  2  3\n 1  X  .  .   3\n 2  . (O) .   2\n 3  .  .  .   1\n    a  b  c\n" in output
    assert "names run from a1 to c3" in output


def test_under_gravity_a_column_is_enough(play):
    output = play("1 1\n8\n" + "1\n" * 4, "--variant", "gravity", "--rows", "3", "--columns", "7", "--level", "1")
    for words in ("type the column alone", "columns run from 1 to 7", "O plays column ", "\n 3  X ", "column is full"):
        assert words in output


def test_a_forbidden_cell_is_shown_and_explained(plain_server, client_of, monkeypatch, capsys):
    client = client_of(plain_server)
    moves = "f8 a15 g8 c15 h10 e15 h9 g15"
    game = client.create(variant="renju", level=1, moves=moves)
    monkeypatch.setattr("sys.stdin", io.StringIO("h8\n"))
    with asyncio.Runner() as runner:
        caller = httpx.AsyncClient(base_url=plain_server.url, cookies=client.cookies, trust_env=False)
        Dialogue(Connection(runner, caller, lambda: None), Screen(), game).run()
        runner.run(caller.aclose())
    output = capsys.readouterr().out
    assert " X  X  #  . " in output
    assert "That is forbidden: it would make two open threes." in output


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_hint_leaves_the_whole_of_a_large_board_on_the_screen(plain_server):
    ours, theirs = os.openpty()
    command = [*COMMAND, "play", "--size", "20", "--url", plain_server.url]
    variables, shown = environment(TERM="xterm", LINES="24", COLUMNS="80"), b""
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=theirs, env=variables) as process:
        os.close(theirs)
        process.stdin.write(b"hint\nwhat\nhint\n")
        process.stdin.close()
        with os.fdopen(ours, "rb", buffering=0) as terminal, suppress(OSError):
            while more := terminal.read(4096):
                shown += more
    *board, hint = re.sub(r"\x1b\[[\d;]*m", "", shown.decode()).splitlines()[-23:]
    assert board[0].endswith("19 20")
    assert "".join(board).count("*") == 1
    assert hint.startswith("Hint: ")


@pytest.mark.parametrize(("scheme", "complaint"), [("socks5", "Cannot reach"), ("socks4", "ALL_PROXY")])
def test_a_proxy_that_does_not_work_gets_one_line(plain_server, scheme, complaint):
    proxy = {name: f"{scheme}://127.0.0.1:{free_port()}" for name in ("all_proxy", "http_proxy")}
    command = [*COMMAND, "play", "--url", plain_server.url]
    variables = environment(**proxy, no_proxy="")
    assert complaint in failure_of(subprocess.run(command, input="", capture_output=True, text=True, env=variables))


def test_a_game_on_a_server_can_be_watched(plain_server, client_of):
    output = run("play", "--url", plain_server.url, stdin="1 1\n").stdout
    (game_id,) = re.findall(rf"Watch at {plain_server.url}/\?game=(\S+)", output)
    assert cells(client_of(plain_server).read({"id": game_id})) == [0, 4]


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        (["--size", "21"], "--size"),
        (["--size", "big"], "--size"),
        (["--sise"], "--sise"),
        (["--level", "11"], "--level"),
        (["--level", "3", "--difficulty", "easy"], "level"),
        (["--variant", "go"], "renju"),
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


def test_ultimate_shows_where_to_move_and_who_holds_a_board(play):
    output = play("e6\na1\ne8\ne4\ne2\ne5\n", "--variant", "ultimate", "--two-players")
    assert "That cell is in the bottom left board, but this move must go in the top board, from d9 to f7." in output
    assert " 1  .  .  . | _  _  _ | .  .  .   9\n" in output
    assert output.endswith("Boards won by X: centre. O moves in any open board.\nO to move\n")


def test_vanishing_marks_what_leaves_next(play):
    output = play("1 1\n2 1\n1 2\n2 2\n3 3\n3 2\n", "--variant", "vanishing", "--two-players")
    assert " 1 ~X~ X  .\n" in output
