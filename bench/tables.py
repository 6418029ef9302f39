"""Writes a benchmark's table into the manual, so that no figure is copied by hand."""

import os
import platform
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

_DOCS = Path(__file__).parents[1] / "docs"


def show(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = ["| " + " | ".join(map(str, row)) + " |" for row in (header, *rows)]
    lines.insert(1, "|---" * len(header) + "|")
    table = "\n".join(lines)
    print(table, flush=True)
    return table


def publish(name: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Prints the table. With WRITE_TABLES set, it also replaces the one of that name in the manual."""
    table = show(header, rows)
    if os.environ.get("WRITE_TABLES"):
        _replace(name, table)


def publish_machine(name: str) -> None:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    system = platform.freedesktop_os_release()["PRETTY_NAME"]
    machine = (model[1] if model else platform.machine(), os.cpu_count(), system, platform.python_version())
    publish(name, ("processor", "cores", "system", "Python"), [machine])


class Targets:
    """Collects the misses, so that a benchmark publishes its whole table before it fails."""

    def __init__(self) -> None:
        self._misses: list[str] = []

    def at_most(self, what: str, value: float, most: float) -> None:
        if value > most:
            self._misses.append(f"{what} is {value:.4g}, and should be at most {most:g}")

    def at_least(self, what: str, value: float, least: float) -> None:
        if value < least:
            self._misses.append(f"{what} is {value:.4g}, and should be at least {least:g}")

    def exit_if_missed(self) -> None:
        if self._misses:
            raise SystemExit("\n".join(f"Missed: {miss}." for miss in self._misses))


def _replace(name: str, table: str) -> None:
    opening, closing = f"<!-- table: {name} -->\n", "<!-- end of table -->"
    for page in _DOCS.rglob("*.md"):
        before, found, rest = page.read_text(encoding="utf-8").partition(opening)
        if found:
            page.write_text(f"{before}{opening}{table}\n{rest[rest.index(closing) :]}", encoding="utf-8")
            return
    raise SystemExit(f"No page in docs/ has the line {opening.strip()}")
