"""The expert's matches against Rapfi, and against another checkout of this project."""

import argparse

from bench.engine import match
from bench.tables import publish

# A match's name, its number of games, and its other options.
AGAINST_RAPFI = [
    ("15×15, 100 ms", 80, "--equal-time"),
    ("15×15, 1 s", 60, "--equal-time --think-ms 1000"),
    ("20×20, 100 ms", 16, "--equal-time --size 20"),
    ("exact, 100 ms", 16, "--equal-time --variant exact"),
    ("renju, 100 ms", 16, "--equal-time --variant renju"),
]
AGAINST_THE_RELEASE = [
    ("15×15, 20 ms", 200, "--think-ms 20"),
    ("6×6, four in a row, 20 ms", 60, "--think-ms 20 --size 6 --win-length 4"),
    ("gravity on 7×7, 20 ms", 40, "--think-ms 20 --size 7 --win-length 4 --variant gravity"),
    ("two of it on 9×9, where a third is even, 20 ms", 90, "--think-ms 20 --size 9 --win-length 4 --seats 3"),
]


def _publish_matches(table: str, opponent: str, matches: list[tuple[str, int, str]], scale: float) -> None:
    rows = []
    for name, games, options in matches:
        arguments = ["expert", opponent, "--games", str(round(games * scale)), *options.split()]
        tally, ours, theirs = match.play(match.parse(arguments))
        rows.append((name, len(tally.games), tally.interval, f"{ours.ms_a_move:.0f} ms", f"{theirs.ms_a_move:.0f} ms"))
    publish(table, ("match", "games", "the expert's score", "its time for a move", "the opponent's"), rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rapfi", metavar="COMMAND")
    parser.add_argument("--release", metavar="FOLDER")
    parser.add_argument("--scale", type=float, default=1, help="plays so many times the usual number of games")
    options = parser.parse_args()
    if not (options.rapfi or options.release):
        parser.error("name an opponent with --rapfi or --release")
    if options.release:
        _publish_matches("engine-release", f"build:{options.release}", AGAINST_THE_RELEASE, options.scale)
    if options.rapfi:
        _publish_matches("engine-rapfi", f"gomocup:{options.rapfi}", AGAINST_RAPFI, options.scale)


if __name__ == "__main__":
    main()
