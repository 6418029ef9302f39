"""Takes every table of docs/engine-benchmarks.md again, in about four hours. Set WRITE_TABLES=1 to write them there.

A benchmark whose program or file is not named here is left out, and its table stays as it is.
"""

import argparse
import subprocess
import sys

from bench.tables import publish_machine


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.engine", description=__doc__)
    parser.add_argument("--rapfi", metavar="COMMAND", help="starts Rapfi")
    parser.add_argument("--connect-four", metavar="FILE", help="solved positions, as bench.engine.connect_four reads")
    for peer in ("crossfish", "uttt-player"):
        parser.add_argument(f"--{peer}", metavar="COMMAND", help="starts that player of ultimate")
    options = parser.parse_args()
    peers = ["--crossfish", options.crossfish, "--uttt-player", options.uttt_player]
    benchmarks = {
        "startup": [],
        "crowd": [],
        **{name: [] for name in ("classic", "responses", "soundness", "small_boards", "renju", "endgames", "fours")},
        "connect_four": options.connect_four and [options.connect_four],
        "threats": [],
        "proofs": [],
        "reviews": ["--player", f"gomocup:{options.rapfi}"] if options.rapfi else [],
        "review_limits": [],
        "puzzles": [],
        "levels": [],
        "ultimate_levels": [],
        "ultimate": peers if all(peers) else None,
        "swap2": [],
        "strength": options.rapfi and ["--rapfi", options.rapfi],
    }
    publish_machine("engine-machine")
    failed = []
    for name, arguments in benchmarks.items():
        print(f"\n{name}" if arguments is not None else f"\n{name} is left out: see --help", flush=True)
        if arguments is not None and subprocess.call([sys.executable, "-m", f"bench.engine.{name}", *arguments]):
            failed.append(name)
    raise SystemExit(f"These failed or missed a target: {', '.join(failed)}." if failed else 0)


if __name__ == "__main__":
    main()
