import subprocess
import sys

import pytest

from harness.client import PATIENCE_SECONDS
from harness.server import COMMAND, environment, run
from service.cli.gomocup.brain import Brain
from service.cli.gomocup.clock import Clock
from tictactoe.rules.grid import Grid


class Manager:
    """Talks to a brain whose search takes the first legal cell, and notes what it was asked."""

    seat = None

    def __init__(self, loading=0):
        self.brain = Brain(self, Clock(loading=loading))

    def move(self, position, seconds, nodes):
        self.position, self.seconds, self.nodes = position, seconds, nodes
        return position.legal_cells()[0]

    def level_stones(self, position, count, seconds):
        return position.legal_cells()[:count]

    def chosen_seat(self, position, may_add, seconds):
        assert may_add == (position.ply == 3)
        return self.seat

    def say(self, lines):
        return [answer for line in lines.split("/") for answer in self.brain.hear(f"{line}\r\n")]


@pytest.fixture
def manager():
    return Manager()


def test_a_point_is_column_then_row(manager):
    assert manager.say("RECTSTART 7,5/TURN 0,0/turn 6, 1") == ["OK", "1,0", "2,0"]
    assert manager.position.grid == Grid(5, 7, 5)
    assert (manager.position.turn, manager.position.cells[:2], manager.position.cells[13]) == (1, bytes([1, 2]), 1)


def test_the_counts_of_a_board_tell_who_opened(manager):
    assert manager.say("INFO rule 4/START 15/BOARD/5,5,2//0,0,1/DONE") == ["OK", "1,0"]
    assert (manager.position.grid.variant, manager.position.turn, manager.position.cells[0]) == ("renju", 0, 1)


def test_stones_can_be_taken_back_and_a_game_restarted(manager):
    assert manager.say("START 20/BEGIN/TAKEBACK 0,0/TURN 0,0/RESTART/BEGIN") == ["OK", "0,0", "OK", "1,0", "OK", "0,0"]


@pytest.mark.parametrize(
    "command",
    [
        "START 21",
        "START 4",
        "START x",
        "TURN 0,0",
        "TURN 15,0",
        "TURN 1",
        "TAKEBACK 3,3",
        "BOARD/3,3,3/DONE",
        "BOARD/?/DONE",
        "START 15 x",
        "SWAP2BOARD/3,3/DONE",
        "SWAP2BOARD/3,3/4,4/3,3/DONE",
    ],
)
def test_a_refused_command_changes_nothing(manager, command):
    manager.say("START 15/BEGIN")
    (answer,) = manager.say(command)
    assert answer.startswith("ERROR ")
    assert manager.say("TURN 1,0") == ["2,0"]


def test_info_is_never_answered_and_its_trouble_waits_for_a_move(manager):
    assert manager.say("INFO rule 8/INFO folder C:\\x/INFO/INFO max_memory 1000/START 15") == ["OK"]
    assert manager.say("BEGIN")[0].startswith("ERROR Rule 8")
    assert [answer.split()[0] for answer in manager.say("INFO rule 1/BEGIN/PLAY")] == [
        "MESSAGE",
        "0,0",
        "UNKNOWN",
    ]


@pytest.mark.parametrize(
    ("limits", "least", "most"),
    [
        ("timeout_turn 100", 0.05, 0.08),
        ("timeout_turn 0", 0, 0),
        ("timeout_turn 30000/INFO timeout_match 0/INFO time_left 0", 25, 29),
        ("timeout_turn 30000/INFO timeout_match 180000", 6, 18),
        ("timeout_turn 30000/INFO timeout_match 180000/INFO time_left 2000", 0.01, 0.2),
        ("timeout_turn 30000/INFO time_left -5", 0, 0),
        ("timeout_turn 30000/INFO time_left -5/RESTART", 25, 29),
    ],
)
def test_thinking_keeps_to_the_turn_and_the_match(manager, limits, least, most):
    manager.say(f"START 15/INFO {limits}/BEGIN")
    assert least <= manager.seconds <= most


def test_the_first_turn_pays_for_loading():
    manager = Manager(loading=600)
    manager.say("START 15/INFO timeout_turn 1000/BEGIN")
    assert 0.3 < manager.seconds < 0.4
    manager.say("TURN 7,7")
    assert 0.8 < manager.seconds < 1


@pytest.mark.parametrize(
    ("stones", "seat", "answer", "colour"),
    [
        ("", None, "0,0 1,0 2,0", 0),
        ("7,7/8,7/9,9", 0, "SWAP", 0),
        ("7,7/8,7/9,9", 1, "0,0", 1),
        ("7,7/8,7/9,9", None, "0,0 1,0", 0),
        ("7,7/8,7/9,9/6,6/5,9", 0, "SWAP", 0),
        ("7,7/8,7/9,9/6,6/5,9", 1, "0,0", 1),
    ],
)
def test_swap2board_gets_one_answer(manager, stones, seat, answer, colour):
    manager.seat = seat
    assert manager.say(f"START 15/SWAP2BOARD/{stones}/DONE") == ["OK", answer]
    manager.say("TURN 14,14")
    assert manager.position.turn == colour


def test_yixin_board_gets_a_move_within_its_limits(manager):
    start = "info show_detail 1/yxshowinfo/START 20 10/INFO max_node 10000/INFO timeout_turn 2000000/INFO rule 2"
    move = "INFO time_left 20000/yxhashclear/start 20 10/board/9,19,2/done/yxstop"
    assert manager.say(f"{start}/{move}") == ["OK", "OK", "0,0"]
    assert (manager.position.grid.variant, manager.nodes) == ("renju", 10000)
    assert manager.seconds < 1
    assert manager.say("START 15/BEGIN")[1].startswith("ERROR Rule 2")


def test_yixin_board_is_shown_the_forbidden_points(manager):
    black, white = "/7,5,1/7,6,1/5,4,1/6,4,1", "/0,0,2/0,2,2/0,4,2/0,6,2"
    assert manager.say(f"INFO rule 2/start 15 15/yxboard{black}{white}/done/yxshowforbid") == ["OK", "FORBID 0704."]
    assert manager.say("INFO rule 0/yxshowforbid") == ["FORBID ."]


def test_yixin_board_has_its_own_words_for_swap2(manager):
    three = "start 15 15/yxboard/7,7,2/8,7,1/9,9,2"
    assert manager.say("start 15 15/yxswap2step1")[1:] == [f"MESSAGE SWAP2 MOVE{x + 1} {x} 0" for x in range(3)]
    assert manager.say(f"{three}/done/yxswap2step2")[1:] == ["MESSAGE SWAP2 MOVE4 0 0", "MESSAGE SWAP2 MOVE5 1 0"]
    manager.seat = 0
    assert manager.say("yxswap2step2") == ["MESSAGE SWAP2 SWAP1 YES"]
    manager.seat = 1
    assert manager.say(f"{three}/0,0,1/1,0,2/done/yxswap2step3")[1:] == ["MESSAGE SWAP2 SWAP2 NO"]


def test_a_match_s_time_lasts_through_the_longest_game_untold():
    clock = Clock(timeout_turn=30_000, timeout_match=10_000)
    for _ in range(200):
        clock.charge(clock.seconds_to_think() + 0.002)
    assert 9000 < clock.spent < 10_000


def test_the_program_wins_and_blocks_by_the_rule():
    def board(own, rival):
        return "BOARD\n" + "".join(f"{x},0,1\n" for x in own) + "".join(f"{x},9,2\n" for x in rival) + "DONE\n"

    # 4,0 makes six in a row, which wins only in freestyle. Otherwise the four on row 9 must be blocked.
    position = board(own=[0, 1, 2, 3, 5], rival=[0, 1, 2, 3, 9])
    games = "".join(f"INFO rule {rule}\r\n{position}" for rule in (0, 1, 4))
    done = run("gomocup", stdin=f"ABOUT\nSTART 20\nINFO timeout_turn 50\n{games}")
    about, *answers = done.stdout.splitlines()
    assert about.startswith('name="tictactoe", version="')
    assert (answers, done.stderr, done.returncode) == (["OK", "4,0", "4,9", "4,9"], "", 0)


def test_the_program_plays_swap2_and_loads_no_library_once_it_listens():
    watched = """
import sys, threading, service.cli.gomocup as brain
start, loaded = threading.Thread.start, set()
threading.Thread.start = lambda thread: (loaded.update(sys.modules), start(thread))
brain.main()
print(*(name for name in sys.modules.keys() - loaded if name.startswith(("numpy", "llvmlite"))), file=sys.stderr)
"""
    swap2 = "".join(f"SWAP2BOARD\n{stones}DONE\n" for stones in ("", "7,7\n0,0\n8,8\n", "0,0\n7,7\n14,14\n"))
    commands = f"START 15\nINFO timeout_turn 200\n{swap2}"
    done = subprocess.run([sys.executable, "-c", watched], input=commands, capture_output=True, text=True, check=True)
    _, three, ahead, behind = done.stdout.splitlines()
    assert (len(set(three.split())), ahead, behind.count(","), done.stderr.strip()) == (3, "SWAP", 1, "")


def test_a_stop_holds_for_a_search_that_has_not_begun_and_for_no_later_one():
    long_turn = "START 20\nINFO timeout_turn 3600000\n" + "INFO idle 1\n" * 5000 + "TURN 9,9\n"
    assert run("gomocup", stdin=f"{long_turn}END\nABOUT\n").stdout == "OK\n"
    win = "BOARD\n" + "".join(f"{x},0,1\n{x},9,2\n" for x in range(4)) + "DONE\n"
    _, stopped, won = run("gomocup", stdin=f"{long_turn}yxstop\nINFO timeout_turn 100\n{win}").stdout.splitlines()
    assert (stopped.count(","), won) == (1, "4,0")


def test_end_stops_a_long_search():
    pipe = subprocess.PIPE
    with subprocess.Popen([*COMMAND, "gomocup"], stdin=pipe, stdout=pipe, text=True, env=environment()) as brain:
        try:
            print("START 20", file=brain.stdin, flush=True)
            assert brain.stdout.readline() == "OK\n"
            print("INFO timeout_turn 3600000\nTURN 9,9", file=brain.stdin, flush=True)
            with pytest.raises(subprocess.TimeoutExpired):
                brain.wait(0.3)
            print("END", file=brain.stdin, flush=True)
            assert (brain.wait(PATIENCE_SECONDS), brain.stdout.read()) == (0, "")
        finally:
            brain.kill()


def test_the_brain_does_not_load_the_web_stack():
    listing = "import sys, service.cli.gomocup; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", listing], capture_output=True, text=True, check=True).stdout.split()
    assert not {"fastapi", "pydantic", "sqlalchemy", "httpx"}.intersection(loaded)
