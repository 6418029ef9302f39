"""Cells as a person at the terminal types and reads them. People count from 1, and the API from 0."""

import re
from collections.abc import Mapping
from typing import Any

from tictactoe.rules.grid import Grid
from tictactoe.rules.moves import cell_named, is_cell_name

_NUMBER = r"([+-]?\d{1,9})"
_ROW_AND_COLUMN = re.compile(rf"\(?\s*{_NUMBER}\s*[\s,;]\s*{_NUMBER}\s*\)?")
_LARGEST_WITHOUT_NAMES = 8


class Cells:
    """Answers in the notation that was last typed."""

    def __init__(self, game: Mapping[str, Any]) -> None:
        self._grid = Grid(game["rows"], game["columns"])
        self._by_column = game.get("variant") == "gravity"
        self._by_name = game.get("variant") == "renju" or bool(game.get("small_boards"))

    @property
    def shows_names(self) -> bool:
        is_large = max(self._grid.rows, self._grid.columns) > _LARGEST_WITHOUT_NAMES
        return self._by_name or (is_large and not self._by_column)

    @property
    def how_to_move(self) -> str:
        if self._by_column:
            return "a column, such as 2"
        return "a row and a column, such as 2 2" + (", a name such as b2" if self.shows_names else "")

    @property
    def off_board(self) -> str:
        rows, columns = self._grid.rows, self._grid.columns
        if self._by_name:
            return f"That is off the board: names run from a1 to {self._grid.name_of(columns - 1)}."
        extent = "rows and columns run" if rows == columns else f"rows run from 1 to {rows}, and columns"
        return f"That is off the board: {'columns run' if self._by_column else extent} from 1 to {columns}."

    def move_in(self, line: str) -> dict[str, int] | None:
        """Raises OffBoard for a name that the board does not have."""
        if self._by_column and re.fullmatch(_NUMBER, line):
            self._by_name = False
            return {"column": int(line) - 1}
        if place := _ROW_AND_COLUMN.fullmatch(line):
            self._by_name = False
            return {"row": int(place[1]) - 1, "column": int(place[2]) - 1}
        if is_cell_name(line):
            self._by_name = True
            row, column = self._grid.row_and_column(cell_named(line, self._grid))
            return {"row": row, "column": column}
        return None

    def in_words(self, cell: int) -> str:
        row, column = self._grid.row_and_column(cell)
        if self._by_name:
            return self._grid.name_of(cell)
        return f"column {column + 1}" if self._by_column else f"{row + 1} {column + 1}"
