"""The protocol's dialogue: lines in, lines out. A command that is refused changes nothing."""

import re
import time
from collections.abc import Callable
from dataclasses import replace
from importlib.metadata import version

from service.cli.gomocup.clock import Clock
from service.game.errors import quoted
from service.game.grid import MAX_CELLS, MAX_SIDE, MIN_SIDE, Grid
from service.game.position import EMPTY, Position
from service.game.records.rules import variant_of_rule

_FIVE = 5
_OWN, _RIVAL = 1, 2
_NEEDED_MB = 250

_Stones = dict[int, int]
"""Whose stone is on each cell that has one."""


class _Refused(Exception):
    pass


class Brain:
    def __init__(self, get_ready: Callable[[], object], choose: Callable[[Position, float], int]) -> None:
        self._get_ready, self._choose = get_ready, choose
        self._clock = Clock()
        self._rule = 0
        self._started: Grid | None = None
        self._stones: _Stones = {}
        self._board_lines: list[str] | None = None
        self._message: str | None = None

    def hear(self, line: str) -> list[str]:
        try:
            answer = self._answer(line.strip()) if line.strip() else None
        except _Refused as refusal:
            answer = f"ERROR {refusal}"
        if answer and answer[0].isdigit() and self._message:
            message, self._message = self._message, None
            return [f"MESSAGE {message}", answer]
        return [answer] if answer else []

    def _answer(self, line: str) -> str | None:
        if self._board_lines is not None:
            return self._go_on_with_board(self._board_lines, line)
        command, _, rest = " ".join(line.split()).partition(" ")
        match command.upper():
            case "START":
                return self._start(*_numbers(rest, "size") * 2)
            case "RECTSTART":
                return self._start(*_numbers(rest, "width,height"))
            case "RESTART":
                return self._start(self._grid.columns, self._grid.rows)
            case "INFO":
                self._note(*rest.lower().partition(" ")[::2])
            case "BEGIN":
                return self._move(self._stones)
            case "TURN":
                return self._move(self._with_stone(self._stones, *_numbers(rest, "x,y"), _RIVAL))
            case "BOARD":
                self._board_lines = []
            case "TAKEBACK":
                if self._stones.pop(self._cell(*_numbers(rest, "x,y")), None) is None:
                    raise _Refused(f"There is no stone on {rest}.")
                return "OK"
            case "ABOUT":
                return f'name="tictactoe", version="{version("tictactoe-service")}"'
            case _:
                return f"UNKNOWN {quoted(command)} is no command."
        return None

    @property
    def _grid(self) -> Grid:
        if self._started is None:
            raise _Refused("There is no board yet: send START first.")
        return self._started

    def _start(self, *sides: int) -> str:
        columns, rows = sides
        if min(sides) < MIN_SIDE or not _FIVE <= max(sides) <= MAX_SIDE:
            raise _Refused(f"A board of {columns}x{rows} is not supported: sides go from {_FIVE} to {MAX_SIDE}.")
        self._get_ready()
        self._started, self._stones = Grid(rows, columns, _FIVE), {}
        self._clock.new_game()
        return "OK"

    def _note(self, key: str, value: str) -> None:
        """INFO never gets an answer, so what cannot be honoured waits for the next move."""
        if key not in ("timeout_turn", "timeout_match", "time_left", "rule", "max_memory"):
            return
        if not re.fullmatch("-?[0-9]{1,20}", value):
            self._message = f"INFO {key} was ignored, since {quoted(value)} is no whole number."
        elif key == "rule":
            self._rule = int(value)
        elif key != "max_memory":
            setattr(self._clock, key, int(value))
        elif 0 < int(value) < _NEEDED_MB * 1_000_000:
            self._message = f"max_memory is too low: this brain needs up to {_NEEDED_MB} MB."

    def _go_on_with_board(self, lines: list[str], line: str) -> str | None:
        if line.upper() != "DONE":
            if len(lines) <= MAX_CELLS:  # one more is sure to be refused
                lines.append(line)
            return None
        self._board_lines = None
        stones: _Stones = {}
        for stone in lines:
            stones = self._with_stone(stones, *_numbers(stone, "x,y,who"))
        return self._move(stones)

    def _cell(self, *place: int) -> int:
        (x, y), grid = place, self._grid
        if not (0 <= x < grid.columns and 0 <= y < grid.rows):
            raise _Refused(f"{x},{y} is off the {grid.columns}x{grid.rows} board.")
        return grid.cell_at((y, x))

    def _with_stone(self, stones: _Stones, *stone: int) -> _Stones:
        x, y, who = stone
        cell = self._cell(x, y)
        if cell in stones:
            raise _Refused(f"{x},{y} is taken.")
        if who not in (_OWN, _RIVAL):
            raise _Refused(f"The stone on {x},{y} is of player {who}: only 1 and 2 are supported.")
        return stones | {cell: who}

    def _move(self, stones: _Stones) -> str:
        start = time.monotonic()
        if (variant := variant_of_rule(self._rule)) is None:
            raise _Refused(f"Rule {self._rule} is not supported: use 0 (freestyle), 1 (exactly five) or 4 (renju).")
        position = _position(replace(self._grid, variant=variant), stones)
        if EMPTY not in position.cells:
            raise _Refused("The board is full.")
        # With only forbidden cells left, the protocol still wants one.
        cell = position.empty_cells()[0] if position.is_over else self._choose(position, self._clock.seconds_to_think())
        self._stones = stones | {cell: _OWN}
        self._clock.charge(time.monotonic() - start)
        row, column = position.grid.row_and_column(cell)
        return f"{column},{row}"


def _position(grid: Grid, stones: _Stones) -> Position:
    """The brain is to move, so it is the second player if it has fewer stones."""
    owners = list(stones.values())
    turn = int(owners.count(_OWN) < owners.count(_RIVAL))
    seats = {_OWN: turn + 1, _RIVAL: 2 - turn, EMPTY: EMPTY}
    return Position(grid, 2, bytes(seats[stones.get(cell, EMPTY)] for cell in range(grid.cell_count)), turn)


def _numbers(text: str, form: str) -> list[int]:
    parts = text.split(",")
    if len(parts) != len(form.split(",")) or not all(re.fullmatch(r"\s*-?[0-9]{1,9}\s*", part) for part in parts):
        raise _Refused(f"Expected {form}, not {quoted(text)}.")
    return [int(part) for part in parts]
