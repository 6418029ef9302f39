"""Draws boards and says things: in colour on a terminal, as plain text when piped."""

from collections.abc import Container, Sequence

from rich.console import Console
from rich.text import Text

from service.game.errors import printable

_COLOURS = {"X": "bold red", "O": "bold cyan"}


class Screen:
    def __init__(self) -> None:
        self._console = Console(soft_wrap=True, highlight=False)

    def say(self, words: str = "", style: str = "") -> None:
        self._console.print(Text(printable(words), style))

    def draw(self, board: Sequence[Sequence[str | None]], last: int | None, winning: Container[int]) -> None:
        """Brackets mark the winning line and the last move, so that neither depends on colour."""
        columns = len(board[0])
        self.say()
        self.say("   " + "".join(f"{column:>2} " for column in range(1, columns + 1)).rstrip(), "dim")
        for row, marks in enumerate(board):
            line = Text.assemble((f"{row + 1:>2} ", "dim"))
            for cell, mark in enumerate(marks, start=row * columns):
                left, right = "[]" if cell in winning else "()" if cell == last else "  "
                style = _COLOURS.get(mark or "", "dim") + (" reverse" if cell in winning else "")
                line.append(f"{left}{printable(mark or '.')}{right}", style)
            line.rstrip()
            self._console.print(line)
        self.say()
