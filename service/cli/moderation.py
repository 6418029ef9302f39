"""The commands with which an operator removes players, games and tournaments. All are safe while servers run."""

import json
from typing import Annotated

import typer

from service.cli.confirming import Yes, confirm
from tictactoe.errors import printable

players = typer.Typer(help="List sessions, link a device to one, or erase one.", no_args_is_help=False)
games = typer.Typer(help="Delete a game.", no_args_is_help=False)
tournaments = typer.Typer(help="Delete a tournament.", no_args_is_help=False)


@players.command("list")
def list_players(
    name: Annotated[str | None, typer.Option(help="A part of its name, or of one on its seats, in any case.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a list of {id, name, games}.")] = False,
) -> None:
    """List sessions, with their id, name and number of games."""
    from service.cli.database import served_database
    from service.storage.players import find_players

    with served_database() as database:
        found = find_players(database, name)
        if as_json:
            typer.echo(json.dumps([dict(zip(("id", "name", "games"), each, strict=True)) for each in found]))
            return
        typer.echo(f"{'id':32}  {'games':>6}  name")
        for session, own_name, count in found:
            typer.echo(f"{session}  {count:6}  {printable(own_name or '')}".rstrip())


@players.command("link")
def link_player(
    session_id: Annotated[str, typer.Argument(metavar="ID")],
    as_json: Annotated[bool, typer.Option("--json", help="Print {link}.")] = False,
) -> None:
    """Print a link that signs one device in to a session, for a player who has lost theirs."""
    from service.cli.interventions import link_to

    link = link_to(session_id.strip().lower())
    typer.echo(json.dumps({"link": link}) if as_json else link)
    if not as_json:
        typer.echo(f"It works once, within 10 minutes. On the page, add #link={link} to the address.", err=True)


@players.command("remove")
def remove_player(session_id: Annotated[str, typer.Argument(metavar="ID")], yes: Yes = False) -> None:
    """Erase a session for good, as DELETE /v1/me does."""
    from service.cli.interventions import erase_session

    erase_session(session_id.strip().lower(), lambda question: confirm(question, yes))
    typer.echo("Erased the session.")


# A game's id may begin with a dash.
@games.command("remove", context_settings={"ignore_unknown_options": True})
def remove_game(game_id: Annotated[str, typer.Argument(metavar="ID")], yes: Yes = False) -> None:
    """Delete any one game for good. Records, ratings and a tournament's table keep its result."""
    from service.cli.interventions import erase_game

    erase_game(game_id.strip(), lambda question: confirm(question, yes))
    typer.echo("Deleted the game.")


@tournaments.command("remove", context_settings={"ignore_unknown_options": True})
def remove_tournament(tournament_id: Annotated[str, typer.Argument(metavar="ID")], yes: Yes = False) -> None:
    """Delete a tournament and its table for good. Its games stay."""
    from service.cli.interventions import erase_tournament

    erase_tournament(tournament_id.strip(), lambda question: confirm(question, yes))
    typer.echo("Deleted the tournament.")
