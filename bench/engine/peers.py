"""Players that are not this checkout's: other programs, and other builds of this one."""

import json
import os
import queue
import shlex
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from pathlib import Path

import psutil

from bench.engine.players import Player
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position


class OpenSpielMcts(Player):
    """OpenSpiel's C++ tree search with random rollouts and its solver on, held only by the clock."""

    def new_game(self, grid: Grid, seed: int) -> None:
        import pyspiel

        self._game = pyspiel.load_game(f"mnk(m={grid.columns},n={grid.rows},k={grid.win_length})")
        self._bot = pyspiel.MCTSBot(
            self._game,
            pyspiel.RandomRolloutEvaluator(1, seed),
            uct_c=2.0,
            max_simulations=10**9,
            max_memory_mb=2000,
            solve=True,
            seed=seed,
            verbose=False,
            max_wall_clock_time=self.think_ms / 1000,
        )

    def choose(self, position: Position, cells: Sequence[int]) -> int:
        state = self._game.new_initial_state()
        for cell in cells:
            state.apply_action(cell)
        return int(self._bot.step(state))


class _Program(Player):
    """A process that answers lines with lines."""

    _PATIENCE_SECONDS = 300

    def __init__(self, name: str, think_ms: int, command: Sequence[str], **variables: str) -> None:
        super().__init__(name, think_ms)
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=os.environ | variables
        )
        self._lines: queue.SimpleQueue[str] = queue.SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def close(self) -> None:
        with self._process:
            try:
                self._send("END")
                self._process.wait(5)
            except (OSError, subprocess.TimeoutExpired):
                self._process.kill()

    def _listen(self) -> None:
        for line in self._process.stdout or ():
            if line.strip() and not line.startswith(("MESSAGE", "DEBUG")):
                self._lines.put(line.strip())
        self._lines.put("ERROR it has exited")

    def _send(self, *lines: str) -> None:
        print(*lines, sep="\n", file=self._process.stdin, flush=True)

    def _answer(self) -> str:
        try:
            answer = self._lines.get(timeout=self._PATIENCE_SECONDS)
        except queue.Empty:
            answer = f"ERROR no answer in {self._PATIENCE_SECONDS} s"
        if answer.startswith(("ERROR", "UNKNOWN")):
            raise RuntimeError(f"{self.name} failed: {answer}")
        return answer


class GomocupEngine(_Program):
    """Any program that speaks the Gomocup text protocol. `nodes` holds it by INFO max_node, and not by the clock."""

    _RULES = ("freestyle", "exact", None, None, "renju")
    _PAUSE_SECONDS = 0.02  # some engines drop a command that follows their reply at once

    def __init__(self, command: str, think_ms: int, nodes: int | None = None) -> None:
        super().__init__(Path(shlex.split(command)[0]).name, think_ms, shlex.split(command))
        self._nodes, self._ready_at = nodes, 0.0

    def new_game(self, grid: Grid, seed: int) -> None:
        time.sleep(self._PAUSE_SECONDS)
        self._send(f"START {grid.rows}")
        self._answer()
        settings = {"rule": self._RULES.index(grid.variant), "timeout_match": 0, "timeout_turn": round(self.think_ms)}
        if self._nodes:
            settings |= {"timeout_turn": 30_000, "max_node": self._nodes}
        self._send(*(f"INFO {key} {value}" for key, value in settings.items()))
        # Whatever the settings make it prepare is done before its clock runs.
        self._send("RESTART")
        self._answer()
        self._has_board = False

    def move(self, position: Position, cells: Sequence[int]) -> int:
        time.sleep(max(self._ready_at - time.monotonic(), 0))
        cell = super().move(position, cells)
        self._ready_at = time.monotonic() + self._PAUSE_SECONDS
        return cell

    def choose(self, position: Position, cells: Sequence[int]) -> int:
        places = ["{1},{0}".format(*position.grid.row_and_column(cell)) for cell in cells]
        if self._has_board:
            self._send(f"TURN {places[-1]}")
        else:
            self._send("BOARD", *(f"{place},{1 + (len(cells) - ply) % 2}" for ply, place in enumerate(places)), "DONE")
            self._has_board = True
        column, row = map(int, self._answer().split(","))
        return position.grid.cell_at((row, column))


class CodinGameBot(_Program):
    """One game of ultimate. The program keeps its own time."""

    def __init__(self, command: str) -> None:
        super().__init__(command, 0, shlex.split(command))

    @property
    def processor_seconds(self) -> float:
        return float(sum(psutil.Process(self._process.pid).cpu_times()[:2]))

    def close(self) -> None:
        with self._process:
            self._process.kill()  # the protocol has no word for the end

    def choose(self, position: Position, cells: Sequence[int]) -> int:
        if (cell := self.choose_among(position.legal_cells(), cells)) not in position.legal_cells():
            raise RuntimeError(f"{self.name} played the illegal cell {cell} after {cells}.")
        return cell

    def choose_among(self, offered: Sequence[int], cells: Sequence[int]) -> int:
        last, *choices = ("{} {}".format(*divmod(cell, 9)) for cell in (*(cells[-1:] or [0]), *offered))
        self._send(last if cells else "-1 -1", str(len(choices)), *choices)
        row, column = map(int, self._answer().split()[:2])
        return 9 * row + column


class OtherBuild(_Program):
    """A bot of another checkout, on any board and with any number of players."""

    def __init__(self, folder: str, level: int, think_ms: int, nodes: int | None = None) -> None:
        command = [sys.executable, str(Path(__file__).with_name("other_build.py"))]
        super().__init__(f"the build in {folder}", think_ms, command, PYTHONPATH=folder, PYTHONSAFEPATH="1")
        self._level, self._nodes = level, nodes
        self._answer()

    def choose(self, position: Position, cells: Sequence[int]) -> int:
        grid = position.grid
        shape = [grid.rows, grid.columns, grid.win_length, *([grid.variant] if grid.variant != "freestyle" else [])]
        limits = self._PATIENCE_SECONDS if self._nodes else self.think_ms / 1000, self._nodes
        self._send(json.dumps([shape, position.player_count, list(cells), self.seed, self._level, *limits]))
        return int(self._answer())
