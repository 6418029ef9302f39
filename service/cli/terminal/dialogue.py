"""The dialogue of a game in the terminal."""

import sys
from typing import Any

from service.cli.api_client import Refused
from service.cli.failure import CommandFailed
from service.cli.hints import prospects
from service.cli.terminal.cells import Cells
from service.cli.terminal.connection import Connection
from service.cli.terminal.keyboard import typed_lines
from service.cli.terminal.screen import Screen, Sight
from service.cli.terminal.story import tell_replay, tell_review
from tictactoe.errors import OffBoard, quoted
from tictactoe.rules.grid import DEFAULT_VARIANT, Grid
from tictactoe.rules.position import Position
from tictactoe.rules.variants import VARIANTS

_GAME_OVER = "The game is over: type review, undo, replay, new or quit."
_SWAP2 = "Swap2: one places the first stones for both marks, and the other chooses a mark. Then O moves."
_TO_CHOOSE = {"choose_or_add": "type x, o or add", "choose": "type x or o"}
_CHOICES = {"x": "X", "o": "O", "add": "add_two", "add two": "add_two", "add_two": "add_two"}
_LINES_AROUND_A_BOARD = 10
"""With less room than this, a remark or two would push the board's top off the screen."""


class Dialogue:
    def __init__(self, connection: Connection, screen: Screen, game: dict[str, Any]) -> None:
        self._connection = connection
        self._screen = screen
        self._game = game
        self._cells = Cells(game)
        self._is_interactive = sys.stdin.isatty()
        draw = "draw, " if all(player["yours"] for player in game["players"]) else ""
        self._help = f"Type {self._cells.how_to_move}, or undo, redo, hint, {draw}review, replay, new or quit."

    @property
    def _path(self) -> str:
        return f"/v1/games/{self._game['id']}"

    def _position(self) -> Position:
        """A newer server's variant counts as the default, since only words depend on it."""
        game, variant = self._game, self._game.get("variant", "")
        grid = Grid(
            game["rows"], game["columns"], game["win_length"], variant if variant in VARIANTS else DEFAULT_VARIANT
        )
        return Position.after(grid, len(game["players"]), [move["cell"] for move in game["moves"]])

    def run(self) -> None:
        you, other = sorted(self._game["players"], key=lambda player: not player["yours"])
        rival = (
            other["difficulty"] or f"level {other['level']} ({other['level_name']})" if other["kind"] == "bot" else None
        )
        sides = f"You are {you['mark']} against {rival}" if rival else f"{you['mark']} and {other['mark']} take turns"
        position = self._position()
        self._screen.say(f"{sides}. {position.variant.aim(position.grid)}.")
        if position.grid.variant != DEFAULT_VARIANT:
            self._screen.say(position.variant.rule)
        if self._game.get("opening"):
            self._screen.say(_SWAP2)
        self._screen.say(self._help)
        self._show(self._game)
        for line in typed_lines():
            try:
                self._obey(line)
            except OffBoard:
                self._remark(self._cells.off_board, "yellow")
            except Refused as refusal:
                self._remark(self._plain_words(refusal, line), "yellow")
            except CommandFailed as failure:
                # A person can wait for the server to come back; a script's next lines would only go astray.
                if not self._is_interactive:
                    raise
                self._remark(f"{failure} Try again, or quit.", "yellow")

    def _obey(self, line: str) -> None:
        if move := self._cells.move_in(line):
            self._show(self._connection.call("POST", f"{self._path}/moves", move))
        elif line in _CHOICES and self._game.get("opening"):
            self._show(self._connection.call("POST", f"{self._path}/opening", {"choice": _CHOICES[line]}))
        elif line in ("undo", "redo", "draw"):
            self._show(self._connection.call("POST", f"{self._path}/{line}"))
        elif line in ("new", "reset"):
            # A game that was agreed drawn cannot be reset.
            action = "rematch" if self._game.get("end_detail") == "agreement" else "reset"
            self._show(self._connection.call("POST", f"{self._path}/{action}"))
        elif line == "hint":
            self._hint()
        elif line in ("replay", "review"):
            self._look_back(line)
        elif line in ("", "help", "?"):
            self._remark(self._help)
        else:
            self._remark(f"{quoted(line)} is neither a move nor a command: type help for those.", "yellow")

    def _plain_words(self, refusal: Refused, line: str) -> str:
        """In place of the server's, which count from 0."""
        if refusal.code in ("game_not_found", "session_required"):
            raise CommandFailed("The server no longer has this game.") from None
        if refusal.code == "illegal_move" and (move := self._cells.move_in(line)):
            if "row" not in move:
                return "That column is full: choose another."
            position, cell = self._position(), move["row"] * self._game["columns"] + move["column"]
            if position.variant.marks_drop:
                return "Marks drop: type the column alone."
            if foul := position.forbidden_cells().get(cell):
                return f"That is forbidden: it would make {foul}."
            if reason := position.variant.refusal(position, cell):
                return f"That cell {reason}."
        plain = {
            "cell_taken": "That cell is taken: choose an empty one.",
            "off_board": self._cells.off_board,
            "game_over": _GAME_OVER,
            "choice_required": "Choose before you move.",
            "draw_unavailable": "A bot never agrees to a draw: play on, or type new.",
        }
        return plain.get(refusal.code, str(refusal))

    def _show(self, game: dict[str, Any]) -> None:
        before, self._game = self._game, game
        moves, stage = game["moves"], game.get("opening_stage")
        if stage is None and before.get("opening_stage") and game["status"] == "playing":
            self._screen.say(_sides_in_words(game))
        if stage in _TO_CHOOSE and moves[-1]["rule"]:
            places = (f"{move['mark']} on {self._cells.in_words(move['cell'])}" for move in moves if move["rule"])
            self._screen.say(f"The bot places {', '.join(places)}.")
        elif len(moves) > game.get("opening_moves", 0) and (last := moves[-1])["rule"]:
            self._screen.say(f"{last['mark']} plays {self._cells.in_words(last['cell'])}.")
        self._draw()
        self._say_standing()

    def _draw(self, advised: int | None = None) -> None:
        game = self._game
        last = game["moves"][-1]["cell"] if game["moves"] else None
        self._screen.draw(Sight.of(game, last, advised), with_names=self._cells.shows_names)

    def _say_standing(self) -> None:
        key = " (# is forbidden)" if self._game.get("forbidden_cells") else ""
        if how := _TO_CHOOSE.get(self._game.get("opening_stage", "")):
            key = f": {how}"
        position, marks = self._position(), [player["mark"] for player in self._game["players"]]
        if self._game["status"] == "playing" and (remark := position.variant.remark(position, marks)):
            self._screen.say(remark)
        self._screen.say(self._game["message"] + key, "bold")

    def _remark(self, words: str, style: str = "", advised: int | None = None) -> None:
        """Under a board that fills the screen, it takes the place of the line that says whose turn it is."""
        height = self._screen.height
        fills_screen = height is not None and height < self._game["rows"] + _LINES_AROUND_A_BOARD
        if fills_screen or (height is not None and advised is not None):
            self._draw(advised)
        self._screen.say(words, style)
        if not fills_screen:
            self._say_standing()

    def _hint(self) -> None:
        analysis = self._connection.call("GET", f"{self._path}/analysis")
        if analysis["best"] is None:
            self._remark(_GAME_OVER, "green")
            return
        if stage := self._game.get("opening_stage"):
            ahead = "O" if (analysis["cells"][0]["score"] or 0) > 0 else "X"
            advice = f"{ahead} looks better" if stage in _TO_CHOOSE else "keep the marks level, since the other chooses"
            self._remark(f"Hint: {advice}.", "green")
            return
        words = f"Hint: {self._cells.in_words(analysis['best'])}. {prospects(analysis)}"
        self._remark(words, "green", advised=analysis["best"])

    def _look_back(self, how: str) -> None:
        frames = self._connection.call("GET", f"{self._path}/replay")["frames"]
        if len(frames) == 1:
            self._remark(f"There are no moves to {how} yet.")
            return
        if how == "replay":
            tell_replay(self._screen, self._cells, frames)
        elif "summary" in (review := self._connection.call("GET", f"{self._path}/review")):
            tell_review(self._screen, self._cells, frames, review)
        else:
            self._screen.say("This server is too old to tell the story of a game.", "yellow")
        self._say_standing()


def _sides_in_words(game: dict[str, Any]) -> str:
    """How the opening has ended."""
    own = [player["mark"] for player in game["players"] if player["yours"]]
    if len(own) == 1:
        return f"You {'are now' if game['swapped'] else 'stay'} {own[0]}."
    return f"Whoever placed the first three stones plays {'O' if game['swapped'] else 'X'}."
