"""Reads a board in the forms that people type and paste, and that programs keep."""

import math
import re
from collections.abc import Iterable, Sequence
from string import ascii_uppercase

from tictactoe.errors import InvalidPosition, excerpt, quoted
from tictactoe.notation.board_array import printed_rows
from tictactoe.notation.board_margins import Inside, insides, without_legend, without_title
from tictactoe.notation.board_text import Rows, layouts
from tictactoe.notation.reachable import reachable_position
from tictactoe.rules.grid import MAX_CELLS, MAX_SIDE, MIN_SIDE
from tictactoe.rules.marks import DEFAULT_MARKS, LONGEST_MARK, folded, mark_key
from tictactoe.rules.position import EMPTY, Position
from tictactoe.rules.variants import named

Cell = str | int | None
Board = str | Sequence[Cell | Sequence[Cell]]

_EMPTY_SIGNS = frozenset(("", " ", ".", "-", "_"))
_NUMBER = re.compile(r"-?[0-9]{1,9}")
_LINE_END = r"\r\n|[\n\r\x85\u2028\u2029]"
_LONGEST_TEXT = 2 * MAX_CELLS * LONGEST_MARK
_EMPTY_PICTURES = "⚪⚫⬜⬛🔲🔳🟦🔵○◯□·•"
_EMOJI_STYLE = "\ufe0f"
_USUAL_MARKS = {
    tuple(DEFAULT_MARKS[:2]): None,
    ("R", "Y"): "gravity",
    ("🔴", "🟡"): "gravity",
    ("❌", "⭕"): None,
    ("⚫", "⚪"): None,
    ("●", "○"): None,
    ("B", "W"): None,
}
"""Each with the variant that it implies."""


class _UnknownSign(InvalidPosition):
    """The board may have other marks."""


def usual_marks(board: Board) -> tuple[tuple[str, ...], str | None]:
    """For a board that comes without its marks: the well-known pair that it has, and the variant that those imply."""
    for marks, variant in _USUAL_MARKS.items():
        try:
            _Reader(marks, None, None, (0, 0)).lines(board)
        except _UnknownSign:
            continue
        except InvalidPosition:
            pass  # the marks fit, and reading it in earnest will say what does not
        return marks, variant
    return next(iter(_USUAL_MARKS.items()))


def read_board(
    board: Board,
    marks: Sequence[str],
    *,
    rows: int | None = None,
    columns: int | None = None,
    win_length: int | None = None,
    turn: int | None = None,
    variant: str | None = None,
) -> Position:
    rules = named(variant)
    usual = rules.grid()
    lines = _Reader(marks, rows, columns, (usual.rows, usual.columns)).lines(board)
    return reachable_position(rules.grid(len(lines), len(lines[0]), win_length), b"".join(lines), marks, turn)


def _refusal(message: str, **extra: str) -> InvalidPosition:
    return InvalidPosition(message, "board", **extra)


class _Reader:
    """Turns a board into lines of owners.

    A mark wins over whatever else its text could mean, so each is first replaced by its seat's capital letter, which
    folded text cannot otherwise hold.
    """

    def __init__(self, marks: Sequence[str], rows: int | None, columns: int | None, usual: tuple[int, int]) -> None:
        self._marks = marks
        self._rows, self._columns, self._usual = rows, columns, usual
        self._letters = dict(zip(map(mark_key, marks), ascii_uppercase, strict=False))
        self._owners = {letter: seat + 1 for seat, letter in enumerate(self._letters.values())}

    def lines(self, board: Board) -> list[bytes]:
        if isinstance(board, str):
            return self._text_lines(board)
        if self._is_rows_of_text(board):
            return self._text_lines("\n".join(str(item).rstrip("\r\n") for item in board))
        cells = [item for item in board if isinstance(item, str | int | None)]
        if cells and len(cells) < len(board):
            raise _refusal("The board mixes rows and cells: send a list of rows, or one flat list of cells.")
        return self._cell_lines([item for item in board if not isinstance(item, str | int | None)] or [cells])

    def _cell_lines(self, rows: Sequence[Sequence[Cell]]) -> list[bytes]:
        _check_count(rows)
        signs = [[self._sign(cell) for cell in row] for row in rows]
        empty = _empty_picture("".join(sign for row in signs for sign in row))
        return self._shaped([["" if sign == empty else sign for sign in row] for row in signs])

    def _is_rows_of_text(self, items: Sequence[object]) -> bool:
        texts = [item for item in items if isinstance(item, str) and len(item) > 1]
        return len(texts) == len(items) and any(folded(text) not in self._letters for text in texts)

    def _sign(self, cell: Cell) -> str:
        if isinstance(cell, str):
            return self._letters.get(mark_key(cell)) or folded(cell).removesuffix(_EMOJI_STYLE)
        return "" if cell is None else excerpt(cell)

    def _text_lines(self, text: str) -> list[bytes]:
        # Folding can make text many times longer.
        if len(text) <= _LONGEST_TEXT:
            text = folded(text.removeprefix("\ufeff"))
        if len(text) > _LONGEST_TEXT or len(lines := re.split(_LINE_END, text)) > MAX_CELLS:
            raise _refusal(f"The board is too long: it has at most {MAX_SIDE} rows of {MAX_SIDE} cells.")
        keys = list(self._letters)
        board, signs = without_legend(lines, keys)
        untitled = without_title(board, signs)
        labelled = [*insides(board)] or [*insides(untitled)]
        bare = Inside(lines, None, None)
        # Where only one edge looks like coordinates, it may be cells: a line of 1 2 3 can be a row of empty ones.
        readings = sorted([bare, *labelled], key=lambda inside: not (inside.rows and inside.columns))
        if untitled and "".join(untitled).split() != "".join(board).split():
            readings.append(Inside(untitled, None, None))
        refusals = []
        for inside in readings:
            try:
                return self._inside_lines(inside, keys if inside is bare else signs)
            except InvalidPosition as refusal:
                refusals.append((inside is bare, refusal))
        if rows := printed_rows("\n".join(board)) or printed_rows("\n".join(untitled)):
            return self._cell_lines(rows)
        raise next((refusal for is_bare, refusal in refusals if not is_bare), refusals[0][1])

    def _inside_lines(self, inside: Inside, signs: Sequence[str]) -> list[bytes]:
        letters = dict(zip(signs, ascii_uppercase, strict=False))
        marks = map(re.escape, sorted(letters, key=len, reverse=True))
        text = re.sub("|".join([*marks, "/\n?"]), lambda found: letters.get(found[0], "\n"), "\n".join(inside.lines))
        text = text.replace(_EMOJI_STYLE, "")
        if empty := _empty_picture(text):
            text = text.replace(empty, ".")
        # Among dots, a plus is a star point.
        lines = [line.replace("+", ".") if "." in line else line for line in text.split("\n")]
        reader = _Reader(self._marks, inside.rows or self._rows, inside.columns or self._columns, self._usual)
        return self._of_given_size(reader._only_board(layouts(lines)))

    def _only_board(self, groups: Iterable[Sequence[Rows]]) -> list[bytes]:
        """The board of the first group of readings that has one."""
        refusals = []
        for readings in groups:
            boards = {}
            for rows in readings:
                try:
                    _check_count(rows)
                    lines = self._shaped(rows)
                    boards[f"{len(lines)}×{len(lines[0])}"] = lines
                except InvalidPosition as refusal:
                    refusals.append(refusal)
            if len(boards) > 1:
                raise _refusal(
                    f"The board could be {' or '.join(boards)}: give its size, or its rows and columns.",
                    reason="unclear_size",
                )
            if boards:
                return boards.popitem()[1]
        raise refusals[0]

    def _shaped(self, rows: Rows) -> list[bytes]:
        owners = self._owners_of([sign for row in rows for sign in row])
        height, width = (len(rows), len(rows[0])) if len(rows) > 1 else self._size_of_flat(len(owners))
        for index, row in enumerate(rows[1:], start=1):
            if len(row) != width:
                raise _refusal(f"The board is ragged: row 0 has {width} cells, but row {index} has {len(row)}.")
        if not (MIN_SIDE <= height <= MAX_SIDE and MIN_SIDE <= width <= MAX_SIDE):
            raise _refusal(f"The board is {height}×{width}, but each side has {MIN_SIDE} to {MAX_SIDE} cells.")
        return self._of_given_size([owners[start : start + width] for start in range(0, len(owners), width)])

    def _of_given_size(self, lines: list[bytes]) -> list[bytes]:
        height, width = len(lines), len(lines[0])
        if self._rows not in (None, height) or self._columns not in (None, width):
            raise _refusal(
                f"The board is {height}×{width}, which is not the size that is given or that its coordinates say."
            )
        return lines

    def _size_of_flat(self, count: int) -> tuple[int, int]:
        rows, columns = self._rows, self._columns
        if not count:
            raise _refusal("The board has no cells: for an empty board, leave the field out.")
        if not rows and not columns and count == math.prod(self._usual):
            return self._usual
        width = columns or (count // rows if rows else math.isqrt(count))
        height = rows or (count // columns if columns else width)
        if width * height != count:
            if rows or columns:
                raise _refusal(f"The board has {count} cells, which does not fit the size given.")
            raise _refusal(
                f"The board has {count} cells, which is no square: give rows and columns, or split it.",
                reason="unclear_size",
            )
        return height, width

    def _owners_of(self, signs: Sequence[str]) -> bytes:
        others = {cell: sign for cell, sign in enumerate(signs) if sign not in self._owners}
        if set(others.values()) in ({"e"}, {"empty"}):  # beside another sign for an empty cell, it may be a mark
            others = dict.fromkeys(others, "")
        numbers = {cell: int(sign) for cell, sign in others.items() if _NUMBER.fullmatch(sign)}
        for cell, sign in others.items():
            if cell not in numbers and sign not in _EMPTY_SIGNS:
                raise _UnknownSign(
                    f"{quoted(sign.translate(self._unlettering))} on the board is neither a mark "
                    f"({', '.join(self._marks)}) nor an empty cell (null, a space, '.', '-' or '_'). "
                    "Other marks go in the field marks.",
                    "board",
                )
        values, seats = set(numbers.values()), set(range(1, len(self._marks) + 1))
        # A 0 beside another sign for an empty cell is more likely an O, or a player, than an empty cell.
        has_empty_signs = len(numbers) < len(others)
        are_codes = values <= {0, 1, -1} or values <= {0, *seats}
        if are_codes and len(others) == len(signs) and not (has_empty_signs and 0 in values):
            return bytes(2 if numbers.get(cell) == -1 else numbers.get(cell, EMPTY) for cell in others)
        are_empty_cells = values == {0} or {number - cell for cell, number in numbers.items()} in ({0}, {1})
        if numbers and (has_empty_signs or not are_empty_cells):
            raise _refusal(
                f"The numbers on the board ({excerpt(', '.join(map(str, sorted(values))))}) cannot be read. Use 0 for "
                "empty, 1 for the first mark and 2 or -1 for the second; or, beside marks, each empty cell's own "
                "index. A number that is a mark goes in the field marks."
            )
        return bytes(self._owners.get(sign, EMPTY) for sign in signs)

    @property
    def _unlettering(self) -> dict[int, str]:
        return {ord(letter): key for key, letter in self._letters.items()}


def _empty_picture(text: str) -> str | None:
    """The one that stands for empty cells. Beside another sign for those, it is more likely a stone."""
    found = [sign for sign in f"{_EMPTY_PICTURES}._" if sign in text]
    return found[0] if len(found) == 1 and found[0] in _EMPTY_PICTURES else None


def _check_count(rows: Sequence[Sequence[object]]) -> None:
    if sum(map(len, rows)) > MAX_CELLS:
        raise _refusal(f"The board has more than the {MAX_CELLS} cells of the largest one.")
