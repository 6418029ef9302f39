"""The commands with which an operator finds and removes players, games and tournaments, even while servers run."""

import json
from collections.abc import Iterable
from datetime import UTC, datetime
from itertools import chain
from typing import Annotated, Any

import typer

from service.cli.confirming import Yes, confirm
from tictactoe.errors import printable
from tictactoe.rules.marks import mark_key

players = typer.Typer(help="List sessions, link a device to one, or erase one.", no_args_is_help=False)
games = typer.Typer(help="List games, or delete one.", no_args_is_help=False)
tournaments = typer.Typer(help="List tournaments, or delete one.", no_args_is_help=False)

AsJson = Annotated[bool, typer.Option("--json", help="Print a list of objects, with the columns as their keys.")]


@players.command("list")
def list_players(
    name: Annotated[str | None, typer.Option(help="A part of its name, or of one on its seats, in any case.")] = None,
    as_json: AsJson = False,
) -> None:
    """List sessions, with their id, name and number of games."""
    from service.cli.database import served_database
    from service.storage.players import find_players

    with served_database() as database:
        rows = ((session, count, own_name) for session, own_name, count in find_players(database, name))
        _print({"id": 32, "games": 6, "name": 0}, rows, as_json)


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


@games.command("list")
def list_games(
    name: Annotated[str | None, typer.Option(help="A part of a player's name or mark, in any case.")] = None,
    session: Annotated[str | None, typer.Option(metavar="ID", help="Only the games of this session.")] = None,
    as_json: AsJson = False,
) -> None:
    """List games, newest first, with their id, date, status and players."""
    from service.cli.database import served_database
    from service.storage.listings import all_games

    with served_database() as database:
        rows = (
            (game.id, _moment(game.created_at), game.status.value, [player.label for player in game.players])
            for game in all_games(database)
            if (session is None or session.strip().lower() in game.sessions)
            and _is_in(name, *game.marks, *(player.label for player in game.players))
        )
        _print({"id": 22, "created_at": 20, "status": 8, "players": 0}, rows, as_json)


# A game's id may begin with a dash.
@games.command("remove", context_settings={"ignore_unknown_options": True})
def remove_game(game_id: Annotated[str, typer.Argument(metavar="ID")], yes: Yes = False) -> None:
    """Delete any one game for good. Records, ratings and a tournament's table keep its result."""
    from service.cli.interventions import erase_game

    erase_game(game_id.strip(), lambda question: confirm(question, yes))
    typer.echo("Deleted the game.")


@tournaments.command("list")
def list_tournaments(
    name: Annotated[str | None, typer.Option(help="A part of its name, in any case.")] = None, as_json: AsJson = False
) -> None:
    """List tournaments, newest first, with their id, date, status, number of entrants and name."""
    from service.cli.database import served_database
    from service.storage.listings import all_tournaments

    with served_database() as database:
        rows = (
            (each.id, _moment(each.created_at), each.stage.value, each.entrant_count, each.terms.name)
            for each in all_tournaments(database)
            if _is_in(name, each.terms.name)
        )
        _print({"id": 22, "created_at": 20, "status": 8, "entrants": 8, "name": 0}, rows, as_json)


@tournaments.command("remove", context_settings={"ignore_unknown_options": True})
def remove_tournament(tournament_id: Annotated[str, typer.Argument(metavar="ID")], yes: Yes = False) -> None:
    """Delete a tournament and its table for good. Its games stay."""
    from service.cli.interventions import erase_tournament

    erase_tournament(tournament_id.strip(), lambda question: confirm(question, yes))
    typer.echo("Deleted the tournament.")


def _is_in(part: str | None, *names: str) -> bool:
    return part is None or any(mark_key(part) in mark_key(name) for name in names)


def _moment(millis: int) -> str:
    return f"{datetime.fromtimestamp(millis // 1000, UTC):%Y-%m-%dT%H:%M:%SZ}"


def _print(widths: dict[str, int], rows: Iterable[Iterable[Any]], as_json: bool) -> None:
    if as_json:
        typer.echo(json.dumps([dict(zip(widths, row, strict=True)) for row in rows]))
        return
    for row in chain([widths], rows):
        cells = (", ".join(cell) if isinstance(cell, list) else "" if cell is None else str(cell) for cell in row)
        typer.echo(printable("  ".join(map(str.ljust, cells, widths.values())).rstrip()))
