"""Plays for the checkout on PYTHONPATH, by names that every build has. `peers.OtherBuild` starts it."""

import json
import sys

from tictactoe.engine.searcher import Searcher
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position

if __name__ == "__main__":
    searcher = Searcher()
    print("OK", flush=True)
    for line in iter(sys.stdin.readline, "END\n"):
        shape, players, cells, luck, limits = json.loads(line)
        position = Position.after(Grid(*shape), players, cells)
        print(searcher.choose(position, luck, *limits), flush=True)
