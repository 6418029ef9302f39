"""The question that comes before anything is removed for good."""

import sys
from typing import Annotated

import typer

from tictactoe.errors import printable

Yes = Annotated[bool, typer.Option("--yes", help="Do not ask first.")]


def will_ask(yes: bool) -> bool:
    return not yes and sys.stdin.isatty()


def confirm(question: str, yes: bool) -> None:
    if will_ask(yes):
        typer.confirm(printable(question), abort=True)
