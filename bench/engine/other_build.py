"""Plays for the checkout on PYTHONPATH, wherever that keeps its engine. `peers.OtherBuild` starts it."""

import json
import os
import sys
from pathlib import Path
from pkgutil import resolve_name

if __name__ == "__main__":
    # Asking the folder, since an import could find the installed copy instead.
    in_library = Path(os.environ["PYTHONPATH"], "tictactoe/engine").is_dir()
    engine, rules = ("tictactoe.engine", "tictactoe.rules") if in_library else ("service.engine", "service.game")
    Grid, Position = resolve_name(f"{rules}.grid:Grid"), resolve_name(f"{rules}.position:Position")
    BotTurns = resolve_name(f"{engine}.bots.turns:BotTurns")
    searcher = resolve_name(f"{engine}.searcher:Searcher")()
    print("OK", flush=True)
    for line in iter(sys.stdin.readline, "END\n"):
        shape, players, cells, seed, level, seconds, nodes = json.loads(line)
        turns = BotTurns(Position.after(Grid(*shape), players, cells), [level] * players, seed, 0, 1)
        turns.play_with(lambda *asked, held=nodes: searcher.choose(*asked[:3], asked[3] or held), seconds)
        print(turns.moves[0].cell, flush=True)
