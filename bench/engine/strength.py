"""The expert's matches against Rapfi."""

import argparse

from bench.engine import match
from bench.tables import publish

# A match's name, its number of games, and its other options.
AGAINST_RAPFI = [
    ("15×15, 100 ms", 200, ""),
    ("15×15, 1 s", 200, "--think-ms 1000"),
    ("20×20, 100 ms", 50, "--size 20"),
    ("exact, 100 ms", 50, "--variant exact"),
    ("renju, 100 ms", 50, "--variant renju"),
]
_TARGET = 0.75


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rapfi", metavar="COMMAND", required=True)
    parser.add_argument("--scale", type=float, default=1, help="plays so many times the usual number of games")
    parser.add_argument("--jobs", default="1", help="plays so many games at once, each on a core of its own")
    options, results = parser.parse_args(), {}
    for name, games, others in AGAINST_RAPFI:
        arguments = ["expert", f"gomocup:{options.rapfi}", "--equal-time", "--jobs", options.jobs, *others.split()]
        results[name] = match.play(match.parse([*arguments, "--games", str(round(games * options.scale))]))
        print(f"{name}: {results[name].tally}", flush=True)
    rows = [
        (name, len(tally.games), tally.interval, f"{our_ms:.0f} ms", f"{their_ms:.0f} ms")
        for name, (tally, our_ms, their_ms) in results.items()
    ]
    publish("engine-rapfi", ("match", "games", "the expert's score", "its time for a move", "Rapfi's"), rows)
    raise SystemExit(any(result.tally.score < _TARGET for result in results.values()))


if __name__ == "__main__":
    main()
