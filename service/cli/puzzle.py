"""The command that sets puzzles in the terminal."""

from typing import Annotated

import typer


def puzzle(
    puzzle_id: Annotated[str | None, typer.Argument(metavar="[ID]", help="Start with this puzzle.")] = None,
    variant: Annotated[str | None, typer.Option(help="freestyle, renju or gravity. [default: freestyle]")] = None,
    wins_in: Annotated[int | None, typer.Option(help="Only wins in so many moves, 2 to 4.")] = None,
    url: Annotated[str | None, typer.Option(help="Take the puzzles from this server.")] = None,
) -> None:
    """Solve today's puzzle, and then ever longer ones. Needs no server."""
    from service.cli.terminal.puzzles import solve_in_terminal

    solve_in_terminal(puzzle_id, variant, wins_in, url)
