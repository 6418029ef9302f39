"""The command that sets puzzles in the terminal."""

from typing import Annotated

import typer

from service.cli.remote import JoinCode, Recovery, Url, remote_at


def puzzle(
    puzzle_id: Annotated[str | None, typer.Argument(metavar="[ID]", help="Start with this puzzle.")] = None,
    variant: Annotated[str | None, typer.Option(help="freestyle, renju or gravity. [default: freestyle]")] = None,
    wins_in: Annotated[int | None, typer.Option(help="Only wins in so many moves, 2 to 4.")] = None,
    url: Url = None,
    join_code: JoinCode = None,
    recovery: Recovery = None,
) -> None:
    """Solve today's puzzle, and then ever longer ones. Needs no server."""
    from service.cli.terminal.puzzles import solve_in_terminal

    solve_in_terminal(puzzle_id, variant, wins_in, remote_at(url, "play", join_code, recovery))
