"""Writes a benchmark's table into the manual, so that no figure is copied by hand."""

import os
import platform
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

_DOCS = Path(__file__).parents[1] / "docs"


def publish(name: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Prints the table. With WRITE_TABLES set, it also replaces the one of that name in the manual."""
    lines = ["| " + " | ".join(map(str, row)) + " |" for row in (header, *rows)]
    lines.insert(1, "|---" * len(header) + "|")
    table = "\n".join(lines)
    print(table, flush=True)
    if os.environ.get("WRITE_TABLES"):
        _replace(name, table)


def publish_machine(name: str) -> None:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    system = platform.freedesktop_os_release()["PRETTY_NAME"]
    machine = (model[1] if model else platform.machine(), os.cpu_count(), system, platform.python_version())
    publish(name, ("processor", "cores", "system", "Python"), [machine])


def _replace(name: str, table: str) -> None:
    opening, closing = f"<!-- table: {name} -->\n", "<!-- end of table -->"
    for page in _DOCS.rglob("*.md"):
        before, found, rest = page.read_text(encoding="utf-8").partition(opening)
        if found:
            page.write_text(f"{before}{opening}{table}\n{rest[rest.index(closing) :]}", encoding="utf-8")
            return
    raise SystemExit(f"No page in docs/ has the line {opening.strip()}")
