"""The flags that name a server, and let a command into a closed one."""

from typing import Annotated, NamedTuple

import typer

from service.cli.failure import CommandFailed

Url = Annotated[str | None, typer.Option(help="Use this server, where others can watch.")]
JoinCode = Annotated[str | None, typer.Option(help="For a closed server. It is needed only once.")]
Recovery = Annotated[str | None, typer.Option(help="A recovery code, to use that session. It is needed only once.")]

WAYS_IN = "--join-code or --recovery"


class Remote(NamedTuple):
    url: str
    program: str
    """Each keeps a session of its own, so that a language model does not get a person's."""
    proof: dict[str, str]
    """What it signs in with, if anything."""


def remote_at(url: str | None, program: str, join_code: str | None, recovery: str | None) -> Remote | None:
    proof = {way: code for way, code in {"join_code": join_code, "recovery": recovery}.items() if code is not None}
    if len(proof) > 1:
        raise CommandFailed(f"Give {WAYS_IN}, but not both.")
    if proof and url is None:
        raise CommandFailed(f"{WAYS_IN} needs --url, which names the server.")
    return None if url is None else Remote(url, program, proof)
