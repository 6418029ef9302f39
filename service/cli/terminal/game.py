"""Starts a game in the terminal."""

import re
import sys
from collections.abc import Mapping

from service.cli.api_client import Refused
from service.cli.failure import CommandFailed
from service.cli.remote import Remote
from service.cli.terminal.connection import connect
from service.cli.terminal.dialogue import Dialogue
from service.cli.terminal.keyboard import prepare_terminal
from service.cli.terminal.screen import Screen


def play_in_terminal(wanted: Mapping[str, object], remote: Remote | None) -> None:
    prepare_terminal()
    screen = Screen()
    delay = (
        "Waiting for the server." if remote else "Compiling the search: only the first large game has to wait for it."
    )
    with connect(remote, lambda: screen.say(delay, "dim") if sys.stdin.isatty() else None) as connection:
        try:
            game = connection.call("POST", "/v1/games", wanted)
        except Refused as refusal:
            flags = {f"'{field}'": f"--{field.replace('_', '-')}" for field in wanted}
            raise CommandFailed(re.sub("|".join(flags), lambda field: flags[field[0]], str(refusal))) from None
        if "players" not in game:
            raise CommandFailed(f"{connection.address} is no tic-tac-toe server: it did not answer with a game.")
        if remote:
            screen.say(f"Watch at {connection.address}/?game={game['id']}")
        Dialogue(connection, screen, game).run()
