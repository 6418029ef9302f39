"""Installs the project outside the checkout, and uses each command, the library and the extras of the installed copy.

uv run python -m scripts.check_install dist/*.whl --git
"""

import argparse
import os
import subprocess
import sys
import tempfile
import tomllib
from contextlib import chdir
from pathlib import Path

from harness.client import Client, path
from harness.server import Server, environment

_ROOT = Path(__file__).parent.parent
_PROJECT = tomllib.loads((_ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
_FILES = ("/", "/docs", "/static/playground/playground.js", "/static/swagger-ui/swagger-ui.css")


def check(requirement: str, scratch: Path, *, lowest: bool) -> None:
    """Every install goes to the same path and shares a compile cache, so only the first has to compile."""
    os.environ["NUMBA_CACHE_DIR"] = str(cache := scratch / "cache")
    venv = scratch / "venv"
    command, python = str(venv / "bin/tictactoe"), str(venv / "bin/python")
    subprocess.run(["uv", "venv", "--quiet", "--clear", "--python", sys.executable, venv], check=True)
    _install(python, requirement, _PROJECT["dependencies"] if lowest else [])
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        is_cold = not cache.exists()
        said = _use(python, "library")
        assert "Compiling the engine" in said or not is_cold, said
        _serve(command)
        _run_commands(command)
        for extra, use in {"rl": [python, "-c", "import tictactoe.pettingzoo"], "mcp": [command, "mcp"]}.items():
            _require_advice(use, extra)
            with_extra = f"{_PROJECT['name']}[{extra}] @ {requirement}"
            _install(python, with_extra, _PROJECT["optional-dependencies"][extra] if lowest else [])
            _use(python, extra)
    print(f"{requirement} installs, migrates and plays{' with the lowest versions allowed' if lowest else ''}.")


def _install(python: str, requirement: str, lowered: list[str]) -> None:
    command = ["uv", "pip", "install", "--quiet", "--python", python, requirement]
    # uv lowers only what it is asked for by name.
    subprocess.run([*command, *(["--resolution", "lowest-direct", *lowered] if lowered else [])], check=True)


def _require_advice(use: list[str], extra: str) -> None:
    """The plain install lacks the extra, and must say how to get it."""
    done = subprocess.run(use, input="", text=True, capture_output=True)
    assert done.returncode == 1, done.stderr
    assert f'pip install ".[{extra}]"' in done.stderr, done.stderr


def _use(python: str, part: str) -> str:
    program = [python, "-P", str(_ROOT / "scripts/use_library.py"), part]
    done = subprocess.run(program, env=environment(), text=True, capture_output=True, timeout=300)
    assert done.returncode == 0, done.stderr
    return done.stderr


def _git_url(repository: Path) -> str:
    """Of a new repository with the working tree in it, since the checkout may be shallow, or be no repository."""
    subprocess.run(["git", "init", "--quiet", "--bare", repository], check=True)
    git = ["git", f"--git-dir={repository}", f"--work-tree={_ROOT}", "-c", "user.name=check", "-c", "user.email="]
    subprocess.run([*git, "add", "--all"], cwd=_ROOT, check=True)
    subprocess.run([*git, "commit", "--quiet", "--no-gpg-sign", "--message=The working tree"], cwd=_ROOT, check=True)
    return f"git+{repository.as_uri()}"


def _serve(command: str) -> None:
    with Server("sqlite:///games.db", command=[command]) as server, Client(server.url) as you:
        game = you.create(size=4, win_length=3, mark="O")
        with you.watch(game) as events:
            while game["legal_cells"]:
                game = you.play(game, game["legal_cells"][0])
            assert events.until(game["version"])["winner"] == "X", game
        for address in (*_FILES, "/openapi.json", "/metrics", path(game, "board.png"), path(game, "record")):
            you.get(address).raise_for_status()
        assert server.stop() == 0, server.log
        assert {line["level"] for line in server.log_lines()} <= {"info", "warning"}, server.log


def _run_commands(command: str) -> None:
    for arguments, typed in [
        (["--version"], ""),
        (["play"], "quit\n"),
        (["gomocup"], "ABOUT\nEND\n"),
        (["copy", "sqlite:///copy.db"], ""),
        (["prune", "--older-than-days", "0"], ""),
    ]:
        variables = environment(TICTACTOE_DATABASE_URL="sqlite:///games.db")
        subprocess.run([command, *arguments], input=typed, text=True, env=variables, stdout=subprocess.PIPE, check=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("requirements", nargs="*")
    parser.add_argument("--git", action="store_true", help="also the working tree, from a git URL")
    parser.add_argument("--lowest", action="store_true", help="with the lowest version allowed of each library")
    given = parser.parse_args()
    if not (given.requirements or given.git):
        parser.error("name something to install, or give --git")
    with tempfile.TemporaryDirectory() as scratch:
        for requirement in given.requirements + ([_git_url(Path(scratch, "project.git"))] if given.git else []):
            check(requirement, Path(scratch), lowest=given.lowest)
