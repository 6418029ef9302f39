"""Draws boards and says things: in colour on a terminal, as plain text when piped."""

from collections.abc import Container, Sequence
from string import ascii_lowercase
from typing import NamedTuple

from rich.console import Console
from rich.text import Text

from tictactoe.errors import printable

_COLOURS = {"X": "bold red", "O": "bold cyan"}


class Sight(NamedTuple):
    """A board, and the cells to point out on it."""

    board: Sequence[Sequence[str | None]]
    last: int | None
    winning: Container[int] = ()
    forbidden: Container[int] = ()
    advised: int | None = None


class Screen:
    def __init__(self) -> None:
        self._console = Console(soft_wrap=True, highlight=False)

    def say(self, words: str = "", style: str = "") -> None:
        self._console.print(Text(printable(words), style))

    @property
    def height(self) -> int | None:
        """None when piped."""
        return self._console.height if self._console.is_terminal else None

    def draw(self, sight: Sight, *, with_names: bool) -> None:
        """Brackets mark the winning line and the last move, so that neither depends on colour.

        Names such as h8 count rows from the bottom, so they get the other two edges.
        """
        rows, columns = len(sight.board), len(sight.board[0])
        self.say()
        self.say("   " + "".join(f"{column:>2} " for column in range(1, columns + 1)).rstrip(), "dim")
        for row, marks in enumerate(sight.board):
            line = Text.assemble((f"{row + 1:>2} ", "dim"))
            for cell, mark in enumerate(marks, start=row * columns):
                line.append(*_cell(sight, cell, mark))
            line.append(f"{rows - row:>3}" if with_names else "", "dim")
            line.rstrip()
            self._console.print(line)
        self.say("    " + "  ".join(ascii_lowercase[:columns]) if with_names else "", "dim")


def _cell(sight: Sight, cell: int, mark: str | None) -> tuple[str, str]:
    """Its text and its style."""
    if cell == sight.advised:
        return " * ", "bold green reverse"
    if cell in sight.forbidden:
        return " # ", "yellow"
    left, right = "[]" if cell in sight.winning else "()" if cell == sight.last else "  "
    style = _COLOURS.get(mark or "", "dim") + (" reverse" if cell in sight.winning else "")
    return f"{left}{printable(mark or '.')}{right}", style
