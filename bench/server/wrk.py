"""Drives a server with wrk."""

import json
import subprocess
from pathlib import Path
from typing import NamedTuple


class Run(NamedTuple):
    per_second: float
    p99_ms: float
    errors: int
    games: int


def play_games(url: str, connections: int, seconds: int, *, keyed: bool = False) -> Run:
    script = Path(__file__).with_name("games.lua")
    options = ["--threads=1", f"--connections={connections}", f"--duration={seconds}s", f"--script={script}"]
    printed = subprocess.check_output(["wrk", *options, url, *(["--", "keyed"] if keyed else [])])
    return Run(**json.loads(printed.splitlines()[-1]))
