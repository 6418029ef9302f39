"""What a person types, or a script pipes in."""

import io
import sys
from collections.abc import Iterator
from contextlib import suppress

from tictactoe.rules.marks import folded


def prepare_terminal() -> None:
    if isinstance(sys.stdin, io.TextIOWrapper) and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
        sys.stdout.reconfigure(errors="replace")
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401  # gives input() its arrow keys


def typed_lines() -> Iterator[str]:
    """In lower case, up to `quit` or the end of the input."""
    prompt = "> " if sys.stdin.isatty() else ""
    try:
        while (line := folded(input(prompt)).removeprefix("\ufeff").strip()) not in ("quit", "q", "exit"):
            yield line
    except (EOFError, KeyboardInterrupt):
        if prompt:
            print()
