"""A board as plain text with coordinates, which `notation.read_board` reads back."""

from collections.abc import Sequence
from string import ascii_lowercase

from rich.cells import cell_len

from tictactoe.rules.grid import MAX_SIDE, MIN_SIDE
from tictactoe.rules.marks import checked_marks, mark_key
from tictactoe.rules.position import Position

_EMPTY = "."
_WIDEST = 4


def diagram(position: Position, marks: Sequence[str]) -> str:
    """With no line end after the last line:

        3 . . O
        2 . X .
        1 . . .
          a b c

    A letter stands in for a mark that would not fit a cell, and a line such as `A = Ada Lee` follows the board.
    Lines set small boards apart.
    """
    grid = position.grid
    signs = checked_marks([mark.strip() if _fits(mark) else None for mark in marks], "marks")
    width, margin = max(map(cell_len, signs)), len(str(grid.rows))
    side = MIN_SIDE if position.variant.small_boards(position) else MAX_SIDE

    def line(label: str, cells: Sequence[str]) -> str:
        padded = [cell + " " * (width - cell_len(cell)) for cell in cells]
        groups = (" ".join(padded[start : start + side]) for start in range(0, grid.columns, side))
        return f"{label.rjust(margin)} {(' | ' if label else '   ').join(groups)}".rstrip()

    cells = [(_EMPTY, *signs)[owner] for owner in position.cells]
    rows = [line(str(grid.rows - row), cells[row * grid.columns :][: grid.columns]) for row in range(grid.rows)]
    for row in reversed(range(side, grid.rows, side)):
        rows.insert(row, f"{' ' * margin} " + "-+-".join(["-" * (side * (width + 1) - 1)] * side))
    legend = [f"{sign} = {mark}" for sign, mark in zip(signs, marks, strict=True) if not _fits(mark)]
    return "\n".join([*rows, line("", ascii_lowercase[: grid.columns]), *legend])


def _fits(mark: str) -> bool:
    key = mark_key(mark)
    return key != _EMPTY and len(key.split()) == 1 and cell_len(mark.strip()) <= _WIDEST
