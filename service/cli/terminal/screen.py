"""Draws boards and says things: in colour on a terminal, as plain text when piped."""

from collections.abc import Container, Iterable, Mapping, Sequence
from string import ascii_lowercase
from typing import Any, NamedTuple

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
    fading: int | None = None
    small_boards: Sequence[Mapping[str, Any]] | None = None
    legal: Container[int] = ()
    """Shown only among small boards."""

    @classmethod
    def of(cls, answer: Mapping[str, Any], last: int | None, advised: int | None = None) -> "Sight":
        """For a game or a frame of its replay."""
        return cls(
            answer["board"],
            last,
            answer["winning_cells"],
            answer.get("forbidden_cells", ()),
            advised,
            answer.get("vanishes_next"),
            answer.get("small_boards"),
            answer.get("legal_cells", ()),
        )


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
        walls = (3, 6) if sight.small_boards else ()

        def ruler(labels: Iterable[object]) -> str:
            return "   " + "".join(f"{' ' * (at in walls)}{label:>2} " for at, label in enumerate(labels)).rstrip()

        self.say()
        self.say(ruler(range(1, columns + 1)), "dim")
        for row, marks in enumerate(sight.board):
            if row in walls:
                self.say("   " + "+".join(["-" * 9] * 3), "dim")
            line = Text.assemble((f"{row + 1:>2} ", "dim"))
            for cell, mark in enumerate(marks, start=row * columns):
                line.append("|" * (cell % columns in walls), "dim")
                line.append(*_cell(sight, cell, mark))
            line.append(f"{rows - row:>3}" if with_names else "", "dim")
            line.rstrip()
            self._console.print(line)
        self.say(ruler(ascii_lowercase[:columns]) if with_names else "", "dim")


def _cell(sight: Sight, cell: int, mark: str | None) -> tuple[str, str]:
    """Its text and its style."""
    if cell == sight.advised:
        return " * ", "bold green reverse"
    if cell in sight.forbidden:
        return " # ", "yellow"
    if cell == sight.fading:
        return f"~{printable(mark or '')}~", "dim"
    if sight.small_boards and cell in sight.legal:
        return " _ ", "bold yellow"
    left, right = "[]" if cell in sight.winning else "()" if cell == sight.last else "  "
    holder = sight.small_boards and sight.small_boards[cell // 27 * 3 + cell % 9 // 3]["winner"]
    style = _COLOURS.get(holder or mark or "", "dim") + (" reverse" if cell in sight.winning else "")
    return f"{left}{printable(mark or '.')}{right}", style
