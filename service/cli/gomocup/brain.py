"""The protocol's dialogue: lines in, lines out. A command that is refused changes nothing."""

import re
import sys
from collections.abc import Callable
from dataclasses import replace
from importlib.metadata import version
from typing import TYPE_CHECKING

from service.cli.gomocup import yixin
from service.cli.gomocup.clock import Clock
from tictactoe.errors import quoted
from tictactoe.records.rules import variant_of_rule
from tictactoe.rules.grid import MAX_CELLS, MAX_SIDE, MIN_SIDE, Grid
from tictactoe.rules.position import EMPTY, Position

if TYPE_CHECKING:
    from service.cli.gomocup.expert import Expert

_FIVE = 5
_OWN, _RIVAL = 1, 2
_NEEDED_MB = 250

_Stones = dict[int, int]
"""Whose stone is on each cell that has one."""


class _Refused(Exception):
    pass


class Brain:
    def __init__(self, expert: "Expert", clock: Clock) -> None:
        self._expert, self._clock = expert, clock
        self._rule = self._max_node = 0
        self._is_yixin = False
        self._started: Grid | None = None
        self._stones: _Stones = {}
        self._block: tuple[Callable[[list[str]], list[str]], list[str]] | None = None
        """While a command waits for its DONE: what answers it, and its lines so far."""
        self._message: str | None = None

    def hear(self, line: str) -> list[str]:
        try:
            answers = self._answers(line.strip()) if line.strip() else []
        except _Refused as refusal:
            answers = [f"ERROR {refusal}"]
        if answers and answers[0][0].isdigit() and self._message:
            message, self._message = self._message, None
            return [f"MESSAGE {message}", *answers]
        return answers

    def _answers(self, line: str) -> list[str]:
        if self._block is not None:
            return self._go_on_with_block(*self._block, line)
        command, _, rest = " ".join(line.split()).partition(" ")
        match command.upper():
            case "START" if " " in rest:
                # Yixin-Board gives the width first here, but the row first in a point.
                return self._start(*reversed(_numbers(rest.replace(" ", ","), "width,height")), is_yixin=True)
            case "START":
                return self._start(*_numbers(rest, "size") * 2)
            case "RECTSTART":
                return self._start(*_numbers(rest, "width,height"))
            case "RESTART":
                return self._start(self._grid.columns, self._grid.rows, is_yixin=self._is_yixin)
            case "INFO":
                self._note(*rest.lower().partition(" ")[::2])
            case "BEGIN":
                return self._move(self._stones)
            case "TURN":
                return self._move(self._with_stone(self._stones, *_numbers(rest, "x,y"), _RIVAL))
            case "BOARD":
                self._block = (lambda lines: self._move(self._stones_in(lines))), []
            case "SWAP2BOARD":
                self._block = self._swap2_board, []
            case "TAKEBACK":
                if self._stones.pop(self._cell(*_numbers(rest, "x,y")), None) is None:
                    raise _Refused(f"There is no stone on {rest}.")
                return ["OK"]
            case "ABOUT":
                return [f'name="tictactoe", version="{version("tictactoe-service")}"']
            case "YXBOARD":
                self._block = self._set_board, []
            case "YXSHOWFORBID":
                return [yixin.forbidden(map(self._point, self._position(self._stones).forbidden_cells()))]
            case "YXSWAP2STEP1" | "YXSWAP2STEP2" | "YXSWAP2STEP3":
                stones = {} if command.endswith("1") else self._stones
                with self._clock.turn() as seconds:
                    added, seat = self._swap2(self._position(stones), seconds)
                return yixin.swap2_answer(len(stones), list(map(self._point, added)), takes_black=seat == 0)
            case "YXSTOP" | "YXHASHCLEAR" | "YXSHOWINFO":
                pass
            case _:
                return [f"UNKNOWN {quoted(command)} is no command."]
        return []

    @property
    def _grid(self) -> Grid:
        if self._started is None:
            raise _Refused("There is no board yet: send START first.")
        return self._started

    def _start(self, *sides: int, is_yixin: bool = False) -> list[str]:
        columns, rows = sides
        if min(sides) < MIN_SIDE or not _FIVE <= max(sides) <= MAX_SIDE:
            raise _Refused(f"A board of {columns}x{rows} is not supported: sides go from {_FIVE} to {MAX_SIDE}.")
        self._started, self._stones, self._is_yixin = Grid(rows, columns, _FIVE), {}, is_yixin
        if not is_yixin:  # which starts anew for each move, after it has told the time that is left
            self._clock.new_game()
        return ["OK"]

    def _note(self, key: str, value: str) -> None:
        """INFO never gets an answer, so what cannot be honoured waits for the next move."""
        if key not in ("timeout_turn", "timeout_match", "time_left", "rule", "max_node", "max_memory"):
            return
        if not re.fullmatch("-?[0-9]{1,20}", value):
            self._message = f"INFO {key} was ignored, since {quoted(value)} is no whole number."
        elif key == "rule":
            self._rule = int(value)
        elif key == "max_node":
            self._max_node = min(max(int(value), 0), sys.maxsize)
        elif key != "max_memory":
            setattr(self._clock, key, int(value))
        elif 0 < int(value) < _NEEDED_MB * 1_000_000:
            self._message = f"max_memory is too low: this brain needs up to {_NEEDED_MB} MB."

    def _go_on_with_block(self, answer: Callable[[list[str]], list[str]], lines: list[str], line: str) -> list[str]:
        if line.upper() == "DONE":
            self._block = None
            return answer(lines)
        if len(lines) <= MAX_CELLS:  # one more is sure to be refused
            lines.append(line)
        return []

    def _stones_in(self, lines: list[str]) -> _Stones:
        stones: _Stones = {}
        for stone in lines:
            stones = self._with_stone(stones, *_numbers(stone, "x,y,who"))
        return stones

    def _set_board(self, lines: list[str]) -> list[str]:
        self._stones = self._stones_in(lines)
        return []

    def _point(self, cell: int) -> yixin.Point:
        row, column = self._grid.row_and_column(cell)
        return column, row

    def _points_text(self, cells: list[int]) -> str:
        return " ".join(f"{x},{y}" for x, y in map(self._point, cells))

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

    def _move(self, stones: _Stones) -> list[str]:
        position = self._position(stones)
        if EMPTY not in position.cells:
            raise _Refused("The board is full.")
        with self._clock.turn() as seconds:
            # With only forbidden cells left, the protocol still wants one.
            is_stuck, nodes = position.is_over, self._max_node or None
            cell = position.empty_cells()[0] if is_stuck else self._expert.move(position, seconds, nodes)
        self._stones = stones | {cell: _OWN}
        return [self._points_text([cell])]

    def _swap2_board(self, lines: list[str]) -> list[str]:
        """White is to move after the stones, so they are read as if the brain were White."""
        stones: _Stones = {}
        for index, stone in enumerate(lines):
            stones = self._with_stone(stones, *_numbers(stone, "x,y"), _OWN if index % 2 else _RIVAL)
        position = self._position(stones)
        with self._clock.turn() as seconds:
            added, seat = self._swap2(position, seconds)
            if seat == 1:
                added = [self._expert.move(position, seconds / 2, self._max_node or None)]
        own = 1 if seat == 1 else 0
        self._stones = {cell: _OWN if index % 2 == own else _RIVAL for index, cell in enumerate([*stones, *added])}
        return [self._points_text(added) or "SWAP"]

    def _swap2(self, position: Position, seconds: float) -> tuple[list[int], int | None]:
        """The stones that the brain places, or the seat that it takes. Choosing leaves half of the time for more."""
        if position.ply not in (0, 3, 5):
            raise _Refused(f"Swap2 is answered after 0, 3 or 5 stones, not after {position.ply}.")
        if position.ply == 0:
            return self._expert.level_stones(position, 3, seconds), None
        seat = self._expert.chosen_seat(position, position.ply == 3, seconds / 2)
        return self._expert.level_stones(position, 2, seconds / 2) if seat is None else [], seat

    def _position(self, stones: _Stones) -> Position:
        """The brain is to move, so it is the second player if it has fewer stones."""
        variant = "renju" if self._is_yixin and self._rule == yixin.RENJU else variant_of_rule(self._rule)
        if variant is None:
            raise _Refused(f"Rule {self._rule} is not supported: use 0 (freestyle), 1 (exactly five) or 4 (renju).")
        grid, owners = replace(self._grid, variant=variant), list(stones.values())
        turn = int(owners.count(_OWN) < owners.count(_RIVAL))
        seats = {_OWN: turn + 1, _RIVAL: 2 - turn, EMPTY: EMPTY}
        return Position(grid, 2, bytes(seats[stones.get(cell, EMPTY)] for cell in range(grid.cell_count)), turn)


def _numbers(text: str, form: str) -> list[int]:
    parts = text.split(",")
    if len(parts) != len(form.split(",")) or not all(re.fullmatch(r"\s*-?[0-9]{1,9}\s*", part) for part in parts):
        raise _Refused(f"Expected {form}, not {quoted(text)}.")
    return [int(part) for part in parts]
