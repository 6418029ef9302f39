"""Installs the project outside the checkout, and has the installed command migrate a database and play a game.

uv run python -m scripts.check_install dist/*.whl "git+file://$PWD"
"""

import subprocess
import sys
import tempfile
from contextlib import chdir

from tests.support.client import Client
from tests.support.server import Server


def check(requirement: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["uv", "venv", "--quiet", "--python", sys.executable, f"{folder}/venv"], check=True)
        subprocess.run(["uv", "pip", "install", "--quiet", "--python", f"{folder}/venv", requirement], check=True)
        server = Server("sqlite:///games.db", command=[f"{folder}/venv/bin/tictactoe"])
        with chdir(folder), server, Client(server.url) as you:
            game = you.create(size=4, win_length=3, mark="O")
            while game["legal_cells"]:
                game = you.play(game, game["legal_cells"][0])
            assert game["winner"] == "X", game
            for address in ("/", "/docs", "/static/playground/playground.js", "/static/swagger-ui/swagger-ui.css"):
                you.get(address).raise_for_status()
            assert server.stop() == 0, server.log
    print(f"{requirement} installs, migrates and plays.")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    for requirement in sys.argv[1:]:
        check(requirement)
