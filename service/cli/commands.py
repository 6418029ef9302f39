"""The commands and their flags. Each imports its own work, so that --help is quick."""

import gc
import sys
import time
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer

from service.cli import moderation
from service.cli.confirming import Yes, confirm, will_ask
from service.cli.failure import CommandFailed
from service.cli.play import play
from service.cli.puzzle import puzzle
from service.cli.remote import JoinCode, Recovery, Url, remote_at
from tictactoe.errors import printable

_DAY_MS = 24 * 60 * 60 * 1000

commands = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


@commands.callback(invoke_without_command=True)
def _overview(
    context: typer.Context, show_version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False
) -> None:
    """A server for tic-tac-toe and k in a row. Settings are environment variables that start with TICTACTOE_."""
    if show_version or context.invoked_subcommand is None:
        typer.echo(version("tictactoe-service") if show_version else context.get_help())
        raise typer.Exit


@commands.command()
def serve(
    host: Annotated[str, typer.Option(help="The address to listen on; 0.0.0.0 for all.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, envvar="PORT", help="0 takes any free port.")] = 8000,
    workers: Annotated[int, typer.Option(min=1, max=256, help="How many server processes.")] = 1,
) -> None:
    """Serve the API, the page and the playground.

    The database is created or migrated first.
    """
    gc.disable()  # imports leave no garbage, and looking for it is a seventh of the start
    from service.cli.server import run_server

    gc.enable()
    run_server(host, port, workers)


commands.command()(play)
commands.command()(puzzle)
commands.add_typer(moderation.players, name="players")
commands.add_typer(moderation.games, name="games")
commands.add_typer(moderation.tournaments, name="tournaments")


@commands.command()
def gomocup() -> None:
    """Play over the Gomocup protocol, on standard input and output. Also installed as pbrain-tictactoe."""
    from service.cli.gomocup import main

    main()


@commands.command()
def mcp(url: Url = None, join_code: JoinCode = None, recovery: Recovery = None) -> None:
    """Let a language model play, as an MCP server on standard input and output."""
    from importlib.util import find_spec

    if find_spec("mcp") is None:
        raise CommandFailed('This command needs the extra "mcp". In a clone of the project, run: pip install ".[mcp]"')
    from service.cli.mcp.server import run

    run(remote_at(url, "mcp", join_code, recovery))


@commands.command()
def backup(
    file: Annotated[Path, typer.Argument(help="Where to write the copy.")],
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
) -> None:
    """Copy the SQLite database, even while it is served."""
    from service.cli.database import configured_database
    from service.storage import maintenance

    with configured_database() as database:
        maintenance.backup(database, file, overwrite=force)
    typer.echo(printable(f"Copied {database.name} to {file}."))


@commands.command()
def copy(url: Annotated[str, typer.Argument(help="An empty database: sqlite:///… or postgresql://…")]) -> None:
    """Copy the whole database to an empty one, of either kind.

    Stop the servers first: what they write meanwhile is not copied.
    """
    from service.cli.database import configured_database
    from service.storage import transfer
    from service.storage.db.urls import database_at

    shown_at = 0.0

    def show(table: str, copied: int, total: int) -> None:
        nonlocal shown_at
        if copied == total or time.monotonic() > shown_at + 1:
            shown_at = time.monotonic()
            typer.echo(f"{table}: {copied:,} of {total:,}")

    with configured_database() as source:
        target = database_at(url, called="The target")
        counts = transfer.copy(source, target, show)
    copied = f"{_counted(counts['games'], 'game')} and {_counted(counts['sessions'], 'session')}"
    typer.echo(printable(f"Copied {copied} to {target.name}."))


@commands.command()
def prune(
    older_than_days: Annotated[int, typer.Option(min=0, max=1_000_000, help="0 removes every game.")],
    keep_tagged: Annotated[bool, typer.Option(help="A tagged game that goes also leaves its tag's standings.")] = True,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what would be removed.")] = False,
    yes: Yes = False,
) -> None:
    """Remove old games.

    Games and tournaments untouched for that long go, and so do sessions as old that have no game, name or record.
    """
    from service.cli.database import served_database
    from service.play import clock
    from service.storage.maintenance import Pruned, prunable, prune

    def in_words(pruned: Pruned) -> str:
        tournaments = f"{_counted(pruned.tournaments, 'tournament')}, " if pruned.tournaments else ""
        return f"{tournaments}{_counted(pruned.games, 'game')} and {_counted(pruned.sessions, 'session')}"

    cutoff = clock.now() - older_than_days * _DAY_MS
    with served_database() as database:
        if dry_run:
            typer.echo(f"Would remove {in_words(prunable(database, cutoff, keep_tagged=keep_tagged))}.")
            return
        if will_ask(yes):
            confirm(f"Remove {in_words(prunable(database, cutoff, keep_tagged=keep_tagged))} for good?", yes)
        typer.echo(f"Removed {in_words(prune(database, cutoff, keep_tagged=keep_tagged))}.")


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def main() -> None:
    """Whatever goes wrong with a flag, a setting or the database is said in one line."""
    try:
        sys.exit(commands(prog_name="tictactoe", standalone_mode=False))
    except typer.TyperException as failure:
        message, status = failure.format_message(), 2
    except typer.Abort:
        message, status = "Nothing was changed.", 1
    except CommandFailed as failure:
        message, status = str(failure), 1
    typer.echo(f"tictactoe: {printable(message)}", err=True)
    sys.exit(status)
