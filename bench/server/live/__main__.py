"""Live games a second between two people who each have a stream, beside boardgame.io. The servers take turns."""

import argparse
import json
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

import psutil

from bench.server.harness import fresh_database, other_service, service
from bench.tables import Targets, publish
from harness.server import Server

HERE = Path(__file__).parent
PAIRS = 32
LEAST_OF_PEER = 1.5
LEAST_OF_OTHER_CHECKOUT = 0.85
OURS, PEER, OTHER = "this service, on SQLite", "boardgame.io 0.50, on files", "the other checkout"


class Run(NamedTuple):
    games: int
    seconds: float
    processor_seconds: float


def play(name: str, server: Any, seconds: int) -> Run:
    process = psutil.Process(server.process.pid)
    before = sum(process.cpu_times()[:2])
    arguments = ["peer" if name == PEER else "service", server.url, str(PAIRS), str(seconds)]
    played = json.loads(subprocess.check_output(["node", HERE / "play.cjs", *arguments], timeout=seconds + 20))
    return Run(played["games"], played["seconds"], sum(process.cpu_times()[:2]) - before)


def main(rounds: int, seconds: int, against: Path | None) -> None:
    subprocess.run(["npm", "install", "--silent", "--no-audit", "--no-fund", "--no-package-lock"], cwd=HERE, check=True)
    with ExitStack() as stack:
        peer = ["node", str(HERE / "peer.cjs"), stack.enter_context(tempfile.TemporaryDirectory())]
        servers = {
            OURS: stack.enter_context(service(stack.enter_context(fresh_database("sqlite")))),
            PEER: stack.enter_context(Server("", command=peer, wait_for="/games", NODE_ENV="production")),
        }
        if against:
            servers[OTHER] = stack.enter_context(other_service(against, stack.enter_context(fresh_database("sqlite"))))
        for name, server in servers.items():
            play(name, server, 2)
        runs: dict[str, list[Run]] = {name: [] for name in servers}
        for number in range(rounds):
            for name in reversed(servers) if number % 2 else servers:
                runs[name].append(play(name, servers[name], seconds))
    totals = {name: Run(*map(sum, zip(*own, strict=True))) for name, own in runs.items()}
    rates = {name: total.games / total.seconds for name, total in totals.items()}
    costs = {name: total.processor_seconds / total.games * 1000 for name, total in totals.items()}
    rows = [
        [name, f"{rates[name]:.0f}", f"{rates[name] / rates[PEER]:.2f}", f"{costs[name]:.1f} ms"]
        for name in (OURS, PEER)
    ]
    publish(
        "live",
        (f"server ({rounds} rounds of {seconds} s)", "games/s", "÷ boardgame.io", "processor time of a game"),
        rows,
    )
    targets = Targets()
    targets.at_least("the rate ÷ boardgame.io's", rates[OURS] / rates[PEER], LEAST_OF_PEER)
    if against:
        print(f"{rates[OURS] / rates[OTHER]:.2f} of the rate of {OTHER}, whose game takes {costs[OTHER]:.1f} ms.")
        targets.at_least(f"the rate ÷ that of {OTHER}", rates[OURS] / rates[OTHER], LEAST_OF_OTHER_CHECKOUT)
    targets.exit_if_missed()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=6)
    parser.add_argument("--seconds", type=int, default=3)
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="another checkout, with a .venv")
    main(**vars(parser.parse_args()))
