"""Installs the project outside the checkout, and uses each command and each library of the installed copy.

uv run python -m scripts.check_install dist/*.whl "git+file://$PWD"
"""

import argparse
import subprocess
import sys
import tempfile
import tomllib
from contextlib import chdir
from pathlib import Path

from harness.client import Client, path
from harness.server import Server, environment

_PYPROJECT = Path(__file__).parent.parent / "pyproject.toml"
_FILES = ("/", "/docs", "/static/playground/playground.js", "/static/swagger-ui/swagger-ui.css")


def check(requirement: str, *, lowest: bool) -> None:
    with tempfile.TemporaryDirectory() as folder:
        _install(f"{folder}/venv", requirement, lowest=lowest)
        with chdir(folder):
            _serve(f"{folder}/venv/bin/tictactoe")
            _run_commands(f"{folder}/venv/bin/tictactoe")
    print(f"{requirement} installs, migrates and plays{' with the lowest versions allowed' if lowest else ''}.")


def _install(venv: str, requirement: str, *, lowest: bool) -> None:
    subprocess.run(["uv", "venv", "--quiet", "--python", sys.executable, venv], check=True)
    # uv lowers only what it is asked for by name.
    libraries = tomllib.loads(_PYPROJECT.read_text(encoding="utf-8"))["project"]["dependencies"]
    options = ["--resolution", "lowest-direct", *libraries] if lowest else []
    subprocess.run(["uv", "pip", "install", "--quiet", "--python", venv, requirement, *options], check=True)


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
    parser.add_argument("requirements", nargs="+")
    parser.add_argument("--lowest", action="store_true", help="with the lowest version allowed of each library")
    given = parser.parse_args()
    for requirement in given.requirements:
        check(requirement, lowest=given.lowest)
