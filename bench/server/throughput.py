"""Requests a second over whole 3×3 games, as a share of the ceiling's. The servers take turns, round after round."""

import argparse
import json
import sys
from contextlib import ExitStack
from statistics import median

from bench.server.ceiling import GAME_VARIABLE
from bench.server.harness import KINDS, Wire, fresh_database, service
from bench.server.wrk import Run, play_games
from tests.support.server import Server


def main(rounds: int, seconds: int) -> None:
    with ExitStack() as stack:
        servers = {kind: stack.enter_context(service(stack.enter_context(fresh_database(kind)))) for kind in KINDS}
        halfway = Wire(servers["sqlite"].port).call("POST", "/v1/games", body={"moves": [4, 0, 8, 2]}).json()
        command = [sys.executable, "-m", "bench.server.ceiling"]
        ceiling = Server("", command=command, wait_for="/v1/games", **{GAME_VARIABLE: json.dumps(halfway)})
        servers = {"ceiling": stack.enter_context(ceiling), **servers}
        for server in servers.values():
            play_games(server.url, 64, 2)

        print("| server | connections | requests/s | share (range) | p99 | p99 ratio | games | errors |")
        for connections in (64, 256):
            runs: dict[str, list[Run]] = {name: [] for name in servers}
            for _ in range(rounds):
                for name, server in servers.items():
                    runs[name].append(play_games(server.url, connections, seconds))
            for name, own in runs.items():
                pairs = list(zip(own, runs["ceiling"], strict=True))
                shares = [run.per_second / top.per_second for run, top in pairs]
                print(
                    f"| {name} | {connections} | {median(run.per_second for run in own):,.0f} "
                    f"| {median(shares):.2f} ({min(shares):.2f} to {max(shares):.2f}) "
                    f"| {median(run.p99_ms for run in own):.1f} ms "
                    f"| {median(run.p99_ms / top.p99_ms for run, top in pairs):.1f} "
                    f"| {sum(run.games for run in own):,} | {sum(run.errors for run in own)} |"
                )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seconds", type=int, default=10)
    main(**vars(parser.parse_args()))
