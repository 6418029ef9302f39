"""A game in a language model's terms: few words, and cells by name alone, where the API counts rows and columns."""

from collections.abc import Mapping
from string import ascii_lowercase
from typing import Any

from mcp.server.mcpserver.exceptions import ToolError

from service.cli.hints import prospects
from tictactoe.errors import OffBoard, quoted
from tictactoe.notation.diagram import diagram
from tictactoe.rules.grid import Grid
from tictactoe.rules.marks import folded
from tictactoe.rules.moves import cell_named, is_cell_name
from tictactoe.rules.position import Position

_MOST_CHOICES_LISTED = 9
_MOST_FAULTS_LISTED = 5


class GameView:
    def __init__(self, game: Mapping[str, Any]) -> None:
        self._game = game
        self.id: str = game["id"]
        self.status: str = game["status"]
        self.winner: str | None = game["winner"]
        self._grid = Grid(game["rows"], game["columns"], game["win_length"], game["variant"])
        self._position = Position.after(self._grid, len(game["players"]), [move["cell"] for move in game["moves"]])
        self._drops = self._position.variant.marks_drop
        self._fouls = dict(zip(game["forbidden_cells"], game["forbidden_reasons"], strict=True))
        self._yours = [player["mark"] for player in game["players"] if player["yours"]]

    def introduction(self) -> str:
        sides = [f"You are {mark}." for mark in self._yours]
        sides += [f"{bot['mark']} is a bot of level {bot['level']}." for bot in self._game["players"] if bot["level"]]
        rules = f"{self._position.variant.aim(self._grid)}: across, down or diagonally. {self._position.variant.rule}"
        return f"game_id: {self.id}\n{' '.join([*sides, rules, self._how_to_move()])}"

    def picture(self) -> str:
        game = self._game
        lines = [f"{move['mark']} played {move['at']}." for move in game["moves"][-1:]]
        marks = [player["mark"] for player in game["players"]]
        lines += filter(None, [diagram(self._position, marks), self._position.variant.remark(self._position, marks)])
        lines.append(f"Your turn, as {game['turn']}." if game["turn"] in self._yours else f"{game['message']}.")
        if self._fouls:
            lines.append(f"Forbidden: {', '.join(map(self._grid.name_of, self._fouls))}.")
        return "\n".join(lines)

    def move_at(self, at: str) -> dict[str, int]:
        """The body of the move's request. The server checks it too, but would refuse it in rows and columns."""
        if self._game["turn"] is None:
            raise self._not_playing()
        try:
            cell = self._cell_at(at)
        except OffBoard:
            raise ToolError(f"{quoted(at)} is off the board. {self._how_to_move()}") from None
        if cell in self._game["legal_cells"]:
            return {"cell": cell, "seen_version": self._game["version"]}
        name = self._grid.name_of(cell)
        if self._position.cells[cell]:
            cause = f"Column {name[0]} is full" if self._drops and self._is_full(cell) else f"{name} is taken"
        elif cell in self._fouls:
            cause = f"{name} is forbidden, since it would make {self._fouls[cell]}"
        else:
            cause = f"{name} {self._position.variant.refusal(self._position, cell)}"
        legal = self._game["legal_cells"]
        choices = ", ".join(sorted(map(self._move_name, legal)))
        remedy = (
            f"one of {choices}" if len(legal) <= _MOST_CHOICES_LISTED else "another cell that the board shows as '.'"
        )
        raise ToolError(f"{cause}. It is still your turn: play {remedy}.")

    def hint(self, analysis: Mapping[str, Any]) -> str:
        if analysis["best"] is None:
            raise self._not_playing()
        return f"Play {self._move_name(analysis['best'])}. {prospects(analysis)}"

    def review(self, review: Mapping[str, Any]) -> str:
        """The summary, and the costliest of the faults that it does not tell."""
        faults = [
            move for move in review["moves"] if move["judgement"] and move["explanation"] not in review["summary"]
        ]
        costliest = sorted(faults, key=lambda move: move["score_after"] - move["score_before"])[:_MOST_FAULTS_LISTED]
        lines = [review["summary"], *(move["explanation"] for move in faults if move in costliest)]
        if left_out := len(faults) - len(costliest):
            lines.append(f"Smaller faults that are not listed: {left_out}.")
        return "\n".join(lines)

    def _cell_at(self, at: str) -> int:
        if is_cell_name(at):
            return cell_named(at, self._grid)
        letters = list(ascii_lowercase[: self._grid.columns])
        if self._drops and (letter := folded(at).strip()) in letters:
            column = letters.index(letter)
            return column if self._is_full(column) else self._position.drop(column)
        raise ToolError(f"{quoted(at)} is not a move. {self._how_to_move()}")

    def _is_full(self, cell: int) -> bool:
        """Whether the cell's column is."""
        return bool(self._position.cells[cell % self._grid.columns])

    def _move_name(self, cell: int) -> str:
        return self._grid.name_of(cell)[0] if self._drops else self._grid.name_of(cell)

    def _how_to_move(self) -> str:
        last = self._move_name(self._grid.columns - 1)
        if self._drops:
            return f"A move is a column's letter, from a to {last}."
        return f"A move is a cell's name, from a1 to {last}."

    def _not_playing(self) -> ToolError:
        return ToolError(f"There is no move to make ({self._game['message']}): call review, undo or new_game.")
