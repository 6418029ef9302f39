"""Reads a board in the forms that people type and paste, and refuses one that no game can lead to."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress

from service.game.errors import InvalidPosition, quoted
from service.game.grid import DIRECTIONS, MAX_CELLS, MAX_SIDE, MIN_SIDE, Grid
from service.game.marks import LONGEST_MARK, folded, mark_key
from service.game.position import EMPTY, Position

Row = str | Sequence[str | None]
Board = str | Sequence[Row | None]

_VISIBLY_EMPTY = frozenset(".-_")
_EMPTY_SIGNS = _VISIBLY_EMPTY | {"", " "}
_ROW_END = r"/?(?:\r\n|[\n\r\x85\u2028\u2029])|/"
_LONGEST_TEXT = 2 * MAX_CELLS * LONGEST_MARK


def read_board(
    board: Board,
    marks: Sequence[str],
    *,
    rows: int | None = None,
    columns: int | None = None,
    win_length: int | None = None,
    turn: int | None = None,
) -> Position:
    lines = _shaped(_Reader(marks, rows, columns).lines(board), rows, columns)
    grid = Grid.checked(len(lines), len(lines[0]), win_length)
    return _reachable_position(grid, b"".join(lines), marks, turn)


def _refusal(reason: str, field: str = "board") -> InvalidPosition:
    return InvalidPosition(reason, field)


class _Reader:
    """Turns a board into lines of owners. A mark wins over a sign that would otherwise mean empty or a row's end."""

    def __init__(self, marks: Sequence[str], rows: int | None, columns: int | None) -> None:
        self._marks = marks
        self._size = rows, columns
        self._seats = {mark_key(mark): seat for seat, mark in enumerate(marks)}
        longest_first = sorted(self._seats, key=len, reverse=True)
        self._token = re.compile("|".join([*map(re.escape, longest_first), f"(?P<end>{_ROW_END})", "."]), re.DOTALL)

    def lines(self, board: Board) -> list[bytes]:
        if isinstance(board, str):
            return self._text_lines(board)
        if self._is_rows_of_text(board):
            return self._text_lines("\n".join(str(item).rstrip("\r\n") for item in board))
        cells = [item for item in board if item is None or isinstance(item, str)]
        if len(cells) == len(board):
            return [self._owners(cells)]
        if cells:
            raise _refusal("The board mixes rows and cells: send a list of rows, or one flat list of cells.")
        return [self._owners(item) for item in board if item is not None]

    def _is_rows_of_text(self, items: Sequence[Row | None]) -> bool:
        texts = [item for item in items if isinstance(item, str) and len(item) > 1]
        return len(texts) == len(items) and any(folded(text) not in self._seats for text in texts)

    def _text_lines(self, text: str) -> list[bytes]:
        if len(text) > _LONGEST_TEXT:
            raise _refusal(f"The board is too long: it has at most {MAX_SIDE} rows of {MAX_SIDE} cells.")
        lines: list[list[str]] = [[]]
        for token in self._token.finditer(folded(text.removeprefix("\ufeff"))):
            if token["end"]:
                lines.append([])
            else:
                lines[-1].append(token[0])
        if unpadded := _without_padding(lines):
            with suppress(InvalidPosition):
                return _shaped([self._owners(line) for line in unpadded], *self._size)
        return [self._owners(line) for line in _without_blank_ends(lines)]

    def _owners(self, cells: Sequence[str | None]) -> bytes:
        if len(cells) > MAX_CELLS:
            raise _refusal(f"The board has more than the {MAX_CELLS} cells of the largest one.")
        return bytes(self._owner(cell or "") for cell in cells)

    def _owner(self, cell: str) -> int:
        key = mark_key(cell)
        if key in self._seats:
            return self._seats[key] + 1
        if folded(cell) in _EMPTY_SIGNS:
            return EMPTY
        raise _refusal(
            f"{quoted(cell)} on the board is neither a mark ({', '.join(self._marks)}) nor an empty cell "
            "(null, a space, '.', '-' or '_'). Other marks go in the field marks."
        )


def _without_blank_ends(lines: list[list[str]]) -> list[list[str]]:
    """Drops blank lines around the board. A line of spaces as wide as the board is a row of empty cells."""
    width = next((len(line) for line in lines if set(line) - {" "}), max(map(len, lines)))
    kept = [index for index, line in enumerate(lines) if set(line) - {" "} or len(line) == width]
    return lines[kept[0] : kept[-1] + 1]


def _without_padding(lines: list[list[str]]) -> list[list[str]] | None:
    """The board without its spaces, if it has another sign for an empty cell, and they only indent, trail, or set
    every cell apart. Otherwise they are cells.
    """
    shapes = ["".join(" " if token in (" ", "\t") else "#" for token in line).strip() for line in lines]
    is_layout = any(all(re.fullmatch(pattern, shape) for shape in shapes) for pattern in ("#*", "(#( +#)*)?"))
    if not is_layout or not any(token in _VISIBLY_EMPTY for line in lines for token in line):
        return None
    return _without_blank_ends([[token for token in line if token not in (" ", "\t")] for line in lines])


def _shaped(lines: list[bytes], rows: int | None, columns: int | None) -> list[bytes]:
    if len(lines) == 1:
        lines = _cut_into_rows(lines[0], rows, columns)
    _check_shape(lines, rows, columns)
    return lines


def _cut_into_rows(cells: bytes, rows: int | None, columns: int | None) -> list[bytes]:
    if not cells:
        raise _refusal("The board has no cells: for an empty board, leave the field out.")
    width = columns or (len(cells) // rows if rows else math.isqrt(len(cells)))
    height = rows or (len(cells) // columns if columns else width)
    if width * height != len(cells):
        if rows or columns:
            raise _refusal(f"The board has {len(cells)} cells, which does not fit the size given.")
        raise _refusal(f"The board has {len(cells)} cells, which is no square: give rows and columns, or split it.")
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def _check_shape(lines: list[bytes], rows: int | None, columns: int | None) -> None:
    height, width = len(lines), len(lines[0])
    for row, line in enumerate(lines):
        if len(line) != width:
            raise _refusal(f"The board is ragged: row 0 has {width} cells, but row {row} has {len(line)}.")
    if not (MIN_SIDE <= height <= MAX_SIDE and MIN_SIDE <= width <= MAX_SIDE):
        raise _refusal(f"The board is {height}×{width}, but each side has {MIN_SIDE} to {MAX_SIDE} cells.")
    if rows not in (None, height) or columns not in (None, width):
        raise _refusal(f"The board is {height}×{width}, which is not the size given: leave the size out.")


def _reachable_position(grid: Grid, cells: bytes, marks: Sequence[str], wanted_turn: int | None) -> Position:
    turn = _turn_by_counts(cells, marks)
    if turn is not None and wanted_turn not in (None, turn):
        raise _refusal(f"By the counts of the marks it is the turn of {marks[turn]}: leave turn out.", "turn")
    if turn is None:
        turn = wanted_turn

    windows = _full_windows(grid, cells)
    if not windows:
        return Position(grid, len(marks), cells, turn or 0)
    winner, *others = sorted({cells[min(window)] - 1 for window in windows})
    if others:
        raise _refusal(f"Both {marks[winner]} and {marks[others[0]]} have a line, but a game ends at the first.")
    follower = (winner + 1) % len(marks)
    # The winning move is part of every line, and nobody moves after it.
    if turn not in (None, follower) or not set.intersection(*windows):
        raise _refusal(f"A move was made after {marks[winner]} had won.")
    return Position(grid, len(marks), cells, follower, tuple(sorted(set.union(*windows))))


def _turn_by_counts(cells: bytes, marks: Sequence[str]) -> int | None:
    """The seat after the players who are a move ahead; None if nobody is."""
    counts = [cells.count(seat + 1) for seat in range(len(marks))]
    if min(counts) == max(counts):
        return None
    after_one_ahead = [seat for seat, count in enumerate(counts) if counts[seat - 1] > count]
    if max(counts) - min(counts) > 1 or len(after_one_ahead) > 1:
        tally = ", ".join(f"{count} of {mark}" for mark, count in zip(marks, counts, strict=True))
        raise _refusal(f"Taking turns cannot give these counts: {tally}.")
    return after_one_ahead[0]


def _full_windows(grid: Grid, cells: bytes) -> list[set[int]]:
    """Every run of exactly `win_length` cells that one player holds."""
    reach = grid.win_length - 1
    windows = []
    for start, owner in enumerate(cells):
        row, column = grid.row_and_column(start)
        for down, right in DIRECTIONS:
            if owner != EMPTY and row + down * reach < grid.rows and 0 <= column + right * reach < grid.columns:
                step = down * grid.columns + right
                window = range(start, start + step * reach + 1, step)
                if all(cells[cell] == owner for cell in window):
                    windows.append(set(window))
    return windows
