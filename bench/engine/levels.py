"""Do the levels rise evenly, suit the scripted players, and look like people? Exits with 1 if not."""

import argparse
from collections.abc import Iterator
from itertools import pairwise

from bench.engine.games import Played, Tally, rounds
from bench.engine.openings import level_openings
from bench.engine.players import GOMOKU, OwnBot
from bench.engine.scripted import Scripted
from service.game.grid import Grid
from service.game.setup import DEFAULT_THINK_MS
from service.game.strategy import LEVELS, MAX_LEVEL

_FARTHEST = 2
_WEAK_LEVELS = range(1, 6)


def _level(level: int, think_ms: int = DEFAULT_THINK_MS) -> OwnBot:
    return OwnBot(f"level {level}", level, think_ms if level == MAX_LEVEL else 5000)


def _farthest_move(game: Played) -> int:
    """How far from all earlier marks any of our moves after the opening lay."""
    places = [GOMOKU.row_and_column(cell) for cell in game.cells]
    return max(
        min(max(abs(row - places[ply][0]), abs(column - places[ply][1])) for row, column in places[:ply])
        for ply in range(4 + game.our_seat, len(places), 2)
    )


def ladder(options: argparse.Namespace) -> Iterator[bool]:
    for lower, higher in pairwise(LEVELS):
        ours, theirs = _level(higher, options.expert_ms), _level(lower)
        tally = Tally(rounds(ours, theirs, level_openings()), options.games)
        farthest = max(_farthest_move(game._replace(our_seat=1 - game.our_seat)) for game in tally.games)
        milliseconds = 1000 * theirs.seconds_used / theirs.moves_made
        print(
            f"level {higher} against {lower}: {tally}; level {lower} takes {milliseconds:.1f} ms a move, "
            f"and plays {farthest} cells from a mark at most"
        )
        yield tally.score >= 0.6 and (tally.score <= 0.9 or higher == MAX_LEVEL)
        yield farthest <= _FARTHEST and (lower not in _WEAK_LEVELS or milliseconds < DEFAULT_THINK_MS / 10)


def scripts(options: argparse.Namespace) -> Iterator[bool]:
    for name in ("novice", "casual", "keen"):
        scores: list[float] = []
        while not scores or (scores[-1] > 0.3 and len(scores) < MAX_LEVEL - 1):
            games = rounds(Scripted(name), _level(len(scores) + 1), level_openings())
            scores.append(Tally(games, options.games // 2).score)
        print(f"{name}, against levels from 1:", *(f"{score:.0%}" for score in scores))
        yield scores[0] >= 0.7 and any(0.3 <= score <= 0.7 for score in scores)


def classic(options: argparse.Namespace) -> Iterator[bool]:
    tallies = [Tally(rounds(_level(level), Scripted("child"), [[]], Grid()), 5 * options.games) for level in LEVELS]
    print("3×3, the levels against the child:", *(f"{tally.score:.0%}" for tally in tallies))
    yield tallies[0].score < 0.5 and all(game.score for game in tallies[-1].games)
    yield all(higher.score > lower.score for lower, higher in pairwise(tallies[::3]))


def other_boards(options: argparse.Namespace) -> Iterator[bool]:
    # Three who all block well only draw, so there the opponents are weaker.
    for grid, seats, rival in ((Grid(6, 6, 4), 2, 4), (Grid(7, 7, 4), 3, 2)):
        scores = [
            Tally(
                rounds(_level(level, 20), _level(rival), level_openings(grid), grid, seats), options.games, seats
            ).score
            for level in LEVELS
        ]
        print(
            f"{grid.rows}×{grid.columns}, {seats} players, against level {rival}:",
            *(f"{score:.0%}" for score in scores),
        )
        yield all(higher > lower for lower, higher in pairwise(scores[::3]))


def main() -> None:
    parts = {part.__name__: part for part in (ladder, scripts, classic, other_boards)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, nargs="+", default=list(parts))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--expert-ms", type=int, default=DEFAULT_THINK_MS, help="level 10's time on 15×15")
    options = parser.parse_args()
    results = [met for name in options.only for met in parts[name](options)]
    raise SystemExit(0 if all(results) else "A target was missed.")


if __name__ == "__main__":
    main()
