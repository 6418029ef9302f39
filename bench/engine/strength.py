"""The expert's matches against Rapfi."""

import argparse

from bench.engine import match
from bench.tables import publish

# A match's name, its number of games, and its other options.
AGAINST_RAPFI = [
    ("15×15, 100 ms", 160, "--equal-time"),
    ("15×15, 1 s", 72, "--equal-time --think-ms 1000"),
    ("20×20, 100 ms", 32, "--equal-time --size 20"),
    ("exact, 100 ms", 32, "--equal-time --variant exact"),
    ("renju, 100 ms", 32, "--equal-time --variant renju"),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rapfi", metavar="COMMAND", required=True)
    parser.add_argument("--scale", type=float, default=1, help="plays so many times the usual number of games")
    options, rows = parser.parse_args(), []
    for name, games, others in AGAINST_RAPFI:
        arguments = ["expert", f"gomocup:{options.rapfi}", "--games", str(round(games * options.scale))]
        tally, ours, theirs = match.play(match.parse(arguments + others.split()))
        rows.append((name, len(tally.games), tally.interval, f"{ours.ms_a_move:.0f} ms", f"{theirs.ms_a_move:.0f} ms"))
    publish("engine-rapfi", ("match", "games", "the expert's score", "its time for a move", "Rapfi's"), rows)


if __name__ == "__main__":
    main()
