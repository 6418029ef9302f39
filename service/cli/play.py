"""The command that plays in the terminal."""

from typing import Annotated

import typer

from service.cli.failure import CommandFailed
from service.cli.remote import JoinCode, Recovery, Url, remote_at
from tictactoe.rules.variants import VARIANTS

_GOMOKU_SIDE = 15


def play(
    size: Annotated[int | None, typer.Option(help="The side of the board, 3 to 20. [default: the variant's]")] = None,
    rows: Annotated[int | None, typer.Option(help="With --columns, in place of --size.")] = None,
    columns: Annotated[int | None, typer.Option(help="With --rows, in place of --size.")] = None,
    win_length: Annotated[
        int | None, typer.Option(help="How many in a row win. [default: the size, at most 5; 4 under gravity]")
    ] = None,
    variant: Annotated[str | None, typer.Option(help=f"One of {', '.join(VARIANTS)}. [default: freestyle]")] = None,
    opening: Annotated[
        str | None,
        typer.Option(help="swap2, in which X places three stones and O chooses. It makes 15 the default size."),
    ] = None,
    mark: Annotated[str, typer.Option(help="Your mark, X or O. X opens.")] = "X",
    level: Annotated[int | None, typer.Option(help="The bot's strength, from 1, a newcomer, to 10.")] = None,
    difficulty: Annotated[
        str | None, typer.Option(help="In place of --level: easy, medium, hard or expert. [default: expert]")
    ] = None,
    two_players: Annotated[
        bool, typer.Option("--two-players", help="In place of the bot, a second person at this keyboard.")
    ] = False,
    url: Url = None,
    join_code: JoinCode = None,
    recovery: Recovery = None,
) -> None:
    """Play in the terminal, against a bot or a friend. Needs no server."""
    from service.cli.terminal.game import play_in_terminal

    board = {"size": size, "rows": rows, "columns": columns, "win_length": win_length, "variant": variant}
    if opening is not None:
        board |= {"opening": opening, "size": _GOMOKU_SIDE if (size, rows, columns) == (None, None, None) else size}
    if two_players and (level is not None or difficulty):
        raise CommandFailed("With --two-players there is no bot: leave out --level and --difficulty.")
    against_bot = {"mark": mark, "level": level, "difficulty": difficulty}
    wanted = {**board, "players": [{"kind": "human"}] * 2} if two_players else board | against_bot
    remote = remote_at(url, "play", join_code, recovery)
    play_in_terminal({field: value for field, value in wanted.items() if value is not None}, remote)
