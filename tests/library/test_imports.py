import subprocess
import sys


def printed(program, folder):
    return subprocess.run(
        [sys.executable, "-c", program], cwd=folder, capture_output=True, text=True, check=True
    ).stdout


def test_a_user_s_own_service_module_does_not_break_the_library(tmp_path):
    (tmp_path / "service.py").write_text("OWN = 'mine'\n")
    program = """
import service, tictactoe.records
from tictactoe import *
board = Board(moves="a3 b2 b3")
print(service.OWN, board.name_of(best_move(board)))
"""
    assert printed(program, tmp_path) == "mine c3\n"


def test_the_rules_and_records_load_without_numpy(tmp_path):
    program = "import sys, tictactoe.records; print('numpy' in sys.modules, 'Board' in dir(tictactoe))"
    assert printed(program, tmp_path) == "False True\n"
