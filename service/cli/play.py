"""The command that plays in the terminal."""

from typing import Annotated

import typer


def play(
    size: Annotated[int, typer.Option(help="The side of the board, 3 to 19.")] = 3,
    win_length: Annotated[
        int | None, typer.Option(help="How many in a row win. [default: the size, at most 5]")
    ] = None,
    mark: Annotated[str, typer.Option(help="Your mark, X or O. X opens.")] = "X",
    difficulty: Annotated[str, typer.Option(help="easy, medium, hard or expert.")] = "expert",
    url: Annotated[str | None, typer.Option(help="Play on this server, where others can watch.")] = None,
) -> None:
    """Play against a bot in the terminal. Needs no server, and writes no file."""
    from service.cli.terminal.game import play_in_terminal

    play_in_terminal({"size": size, "win_length": win_length, "mark": mark, "difficulty": difficulty}, url)
