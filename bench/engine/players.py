"""Those who can sit down to a match. Each gives its cell for the moves so far, and is closed afterwards."""

import queue
import shlex
import subprocess
import threading
import time
from collections.abc import Sequence
from typing import Protocol

from bench.engine.asking import IdleEngine
from service.game.grid import Grid
from service.game.position import Position
from service.game.strategy import Difficulty

GOMOKU = Grid(15, 15, 5)


class Player(Protocol):
    name: str

    def new_game(self, seed: int) -> None: ...

    def move(self, cells: Sequence[int]) -> int: ...

    def close(self) -> None: ...


class Level:
    """One of the service's difficulties."""

    def __init__(self, difficulty: Difficulty, think_ms: int) -> None:
        self.name = f"{difficulty} at {think_ms} ms" if difficulty == Difficulty.EXPERT else str(difficulty)
        self._difficulty, self._think_ms, self._engine = difficulty, think_ms, IdleEngine()

    def new_game(self, seed: int) -> None:
        self._seed = seed

    def move(self, cells: Sequence[int]) -> int:
        return self._engine.move(Position.after(GOMOKU, 2, cells), self._seed, self._think_ms, self._difficulty)

    def close(self) -> None:
        self._engine.close()


class OpenSpielMcts:
    """OpenSpiel's C++ tree search with random rollouts and its solver on, held only by the clock."""

    def __init__(self, think_ms: int) -> None:
        import pyspiel

        self.name = f"OpenSpiel MCTS at {think_ms} ms"
        self._pyspiel, self._seconds = pyspiel, think_ms / 1000
        self._game = pyspiel.load_game(f"mnk(m={GOMOKU.columns},n={GOMOKU.rows},k={GOMOKU.win_length})")

    def new_game(self, seed: int) -> None:
        self._bot = self._pyspiel.MCTSBot(
            self._game,
            self._pyspiel.RandomRolloutEvaluator(1, seed),
            uct_c=2.0,
            max_simulations=10**9,
            max_memory_mb=2000,
            solve=True,
            seed=seed,
            verbose=False,
            max_wall_clock_time=self._seconds,
        )

    def move(self, cells: Sequence[int]) -> int:
        state = self._game.new_initial_state()
        for cell in cells:
            state.apply_action(cell)
        return int(self._bot.step(state))

    def close(self) -> None:
        pass


class GomocupEngine:
    """Any program that speaks the Gomocup (Piskvork) text protocol, under its freestyle rule."""

    _PATIENCE_SECONDS = 60
    _PAUSE_SECONDS = 0.02  # some engines drop a command that follows their reply at once

    def __init__(self, command: str, think_ms: int, nodes: int | None) -> None:
        self.name = "Gomocup engine at " + (f"{nodes:,} nodes" if nodes else f"{think_ms} ms")
        self._settings = {"rule": 0, "timeout_match": 10**8, "time_left": 10**8, "timeout_turn": think_ms}
        if nodes:
            self._settings |= {"timeout_turn": 30_000, "max_node": nodes}
        self._process = subprocess.Popen(shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self._lines: queue.SimpleQueue[str] = queue.SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def new_game(self, seed: int) -> None:
        if (answer := self._ask(f"START {GOMOKU.rows}")) != "OK":
            raise RuntimeError(f"The engine answered START with {answer!r}.")
        self._send(*(f"INFO {key} {value}" for key, value in self._settings.items()))
        self._has_board = False

    def move(self, cells: Sequence[int]) -> int:
        places = [f"{cell % GOMOKU.columns},{cell // GOMOKU.columns}" for cell in cells]
        if self._has_board:
            answer = self._ask(f"TURN {places[-1]}")
        else:
            stones = (f"{place},{1 + (len(cells) - ply) % 2}" for ply, place in enumerate(places))
            answer, self._has_board = self._ask("BOARD", *stones, "DONE"), True
        column, row = map(int, answer.split(","))
        return GOMOKU.cell_at((row, column))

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
        time.sleep(self._PAUSE_SECONDS)
        print(*lines, sep="\n", file=self._process.stdin, flush=True)

    def _ask(self, *lines: str) -> str:
        self._send(*lines)
        try:
            answer = self._lines.get(timeout=self._PATIENCE_SECONDS)
        except queue.Empty:
            answer = f"ERROR no answer in {self._PATIENCE_SECONDS} s"
        if answer.startswith(("ERROR", "UNKNOWN")):
            raise RuntimeError(f"The engine failed on {lines[0]}: {answer}")
        return answer
