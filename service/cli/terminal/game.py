"""The dialogue of a game in the terminal. People count rows and columns from 1, and the API from 0."""

import io
import re
import sys
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from service.cli.failure import CommandFailed
from service.cli.terminal.connection import Connection, Refused, connect
from service.cli.terminal.screen import Screen
from service.game.errors import quoted
from service.game.marks import folded

_HELP = "Type a row and a column, such as 2 2, or undo, redo, hint, replay, new or quit."
_PLACE = re.compile(r"\(?\s*([+-]?\d{1,9})\s*[\s,;]\s*([+-]?\d{1,9})\s*\)?")
_PLAIN_WORDS = {
    "cell_taken": "That cell is taken: choose an empty one.",
    "off_board": "That is off the board: rows and columns run from 1 to {rows}.",
    "game_over": "The game is over: type undo, replay, new or quit.",
}


def play_in_terminal(wanted: Mapping[str, object], url: str | None) -> None:
    if isinstance(sys.stdin, io.TextIOWrapper) and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
        sys.stdout.reconfigure(errors="replace")
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401  # gives input() its arrow keys
    screen = Screen()
    delay = "Waiting for the server." if url else "Compiling the search: only the first large game has to wait for it."
    with connect(url, lambda: screen.say(delay, "dim") if sys.stdin.isatty() else None) as connection:
        try:
            game = connection.call("POST", "/v1/games", wanted)
        except Refused as refusal:
            flags = {f"'{field}'": f"--{field.replace('_', '-')}" for field in wanted}
            raise CommandFailed(re.sub("|".join(flags), lambda field: flags[field[0]], str(refusal))) from None
        if "players" not in game:
            raise CommandFailed(f"{connection.address} is no tic-tac-toe server: it did not answer with a game.")
        if url is not None:
            screen.say(f"Watch at {connection.address}/?game={game['id']}")
        _Dialogue(connection, screen, game).run()


class _Dialogue:
    def __init__(self, connection: Connection, screen: Screen, game: dict[str, Any]) -> None:
        self._connection = connection
        self._screen = screen
        self._game = game
        self._path = f"/v1/games/{game['id']}"
        self._is_interactive = sys.stdin.isatty()

    def run(self) -> None:
        you, bot = sorted(self._game["players"], key=lambda player: not player["yours"])
        self._screen.say(f"You are {you['mark']} against {bot['difficulty']}. Get {self._game['win_length']} in a row.")
        self._screen.say(_HELP)
        self._show(self._game)
        while (line := self._ask()) is not None and line not in ("quit", "q", "exit"):
            try:
                self._obey(line)
            except Refused as refusal:
                if refusal.code in ("game_not_found", "session_required"):
                    raise CommandFailed("The server no longer has this game.") from None
                words = _PLAIN_WORDS.get(refusal.code)
                self._screen.say(words.format(**self._game) if words else str(refusal), "yellow")
            except CommandFailed as failure:
                # A person can wait for the server to come back; a script's next lines would only go astray.
                if not self._is_interactive:
                    raise
                self._screen.say(f"{failure} Try again, or quit.", "yellow")

    def _ask(self) -> str | None:
        """None at the end of input."""
        self._screen.say(self._game["message"], "bold")
        try:
            return folded(input("> " if self._is_interactive else "")).removeprefix("\ufeff").strip()
        except (EOFError, KeyboardInterrupt):
            if self._is_interactive:
                self._screen.say()
            return None

    def _obey(self, line: str) -> None:
        if place := _PLACE.fullmatch(line):
            move = {"row": int(place[1]) - 1, "column": int(place[2]) - 1}
            self._show(self._connection.call("POST", f"{self._path}/moves", move))
        elif line in ("undo", "redo"):
            self._show(self._connection.call("POST", f"{self._path}/{line}"))
        elif line in ("new", "reset"):
            self._show(self._connection.call("POST", f"{self._path}/reset"))
        elif line == "hint":
            self._screen.say(self._hint(), "green")
        elif line == "replay":
            self._replay()
        elif line in ("", "help", "?"):
            self._screen.say(_HELP)
        else:
            self._screen.say(f"{quoted(line)} is neither a move nor a command. {_HELP}", "yellow")

    def _show(self, game: dict[str, Any]) -> None:
        self._game = game
        last = game["moves"][-1] if game["moves"] else None
        if last and last["rule"]:
            self._screen.say(f"{last['mark']} plays {self._place(last['cell'])}.")
        self._screen.draw(game["board"], last and last["cell"], game["winning_cells"])

    def _hint(self) -> str:
        analysis = self._connection.call("GET", f"{self._path}/analysis")
        if analysis["best"] is None:
            return _PLAIN_WORDS["game_over"]
        own_moves = ((analysis["plies"] or 0) + 1) // 2
        prospects = {
            "win": "It wins at once." if own_moves == 1 else f"It forces a win within {own_moves} moves of yours.",
            "draw": "With best play it is a draw.",
            "loss": "Best play beats every move, and this one holds out longest.",
            None: "That is the engine's guess, not a proof.",
        }
        return f"Hint: {self._place(analysis['best'])}. {prospects[analysis['outcome']]}"

    def _replay(self) -> None:
        _, *frames = self._connection.call("GET", f"{self._path}/replay")["frames"]
        if not frames:
            self._screen.say("There are no moves to replay yet.")
        for frame in frames:
            move = frame["move"]
            self._screen.say(f"Move {frame['ply']}: {move['mark']} plays {self._place(move['cell'])}.")
            self._screen.draw(frame["board"], move["cell"], frame["winning_cells"])

    def _place(self, cell: int) -> str:
        row, column = divmod(cell, self._game["columns"])
        return f"{row + 1} {column + 1}"
