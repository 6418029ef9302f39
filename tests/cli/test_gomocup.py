import subprocess
import sys

import pytest

from harness.client import PATIENCE_SECONDS
from harness.server import COMMAND, environment, run
from service.cli.gomocup.brain import Brain
from service.cli.gomocup.clock import Clock
from service.game.grid import Grid


class Manager:
    """Talks to a brain whose search takes the first legal cell, and notes what it was asked."""

    def __init__(self):
        self.brain = Brain(lambda: None, self.choose)

    def choose(self, position, seconds):
        self.position, self.seconds = position, seconds
        return position.legal_cells()[0]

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
    assert [answer.split()[0] for answer in manager.say("INFO rule 1/BEGIN/SWAP2BOARD")] == [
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
    done = run("gomocup", stdin=f"ABOUT\nSTART 20\nINFO timeout_turn 50\n{games}END\nBEGIN\n")
    about, *answers = done.stdout.splitlines()
    assert about.startswith('name="tictactoe", version="')
    assert (answers, done.stderr, done.returncode) == (["OK", "4,0", "4,9", "4,9"], "", 0)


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
            assert brain.wait(PATIENCE_SECONDS) == 0
        finally:
            brain.kill()


def test_the_brain_does_not_load_the_web_stack():
    listing = "import sys, service.cli.gomocup; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", listing], capture_output=True, text=True, check=True).stdout.split()
    assert not {"fastapi", "pydantic", "sqlalchemy", "httpx"}.intersection(loaded)
