"""Do the levels rise evenly, suit the scripted players, and look like people? Exits with 1 if not."""

import argparse
from collections.abc import Iterator
from itertools import pairwise, zip_longest

from bench.engine.games import Played, Tally, rounds
from bench.engine.openings import level_openings
from bench.engine.players import GOMOKU, OwnBot
from bench.engine.scripted import Scripted
from bench.tables import publish, show
from tictactoe.engine.solvable import CONNECT_FOUR
from tictactoe.rules.grid import Grid
from tictactoe.rules.strategy import DEFAULT_THINK_MS, LEVELS, MAX_LEVEL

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
    tallies = []
    for lower, higher in pairwise(LEVELS):
        ours, theirs = _level(higher, options.expert_ms), _level(lower)
        tally = Tally(rounds(ours, theirs, level_openings()), options.games)
        farthest = max(_farthest_move(game._replace(our_seat=1 - game.our_seat)) for game in tally.games)
        tallies.append(tally)
        print(f"level {lower} takes {theirs.ms_a_move:.1f} ms a move, and strays {farthest} cells from the marks")
        yield tally.score >= 0.6 and (tally.score <= 0.9 or higher == MAX_LEVEL)
        yield farthest <= _FARTHEST and (lower not in _WEAK_LEVELS or theirs.ms_a_move < DEFAULT_THINK_MS / 10)
    publish("engine-ladder", *by_level({"15×15": tallies}, first=2))


def steps_elsewhere(options: argparse.Namespace) -> Iterator[bool]:
    columns = {}
    for name, grid, seats, top in (("Connect Four", CONNECT_FOUR, 2, 10), ("three players", Grid(12, 12, 4), 3, 7)):
        pairs = [(_level(higher, options.expert_ms), _level(higher - 1)) for higher in range(2, top + 1)]
        matches = (rounds(ours, theirs, level_openings(grid), grid, seats) for ours, theirs in pairs)
        columns[name] = [Tally(match, 2 * seats * options.games, seats) for match in matches]
        yield from (tally.score > 1 / seats for tally in columns[name])
    publish("engine-steps-elsewhere", *by_level(columns, first=2))


def scripts(options: argparse.Namespace) -> Iterator[bool]:
    columns = {}
    for name in ("novice", "casual", "keen"):
        tallies: list[Tally] = []
        while not tallies or (tallies[-1].score > 0.3 and len(tallies) < MAX_LEVEL - 1):
            tallies.append(
                Tally(rounds(Scripted(name), _level(len(tallies) + 1), level_openings()), options.games // 2)
            )
        columns[name] = tallies
        yield tallies[0].score >= 0.7 and any(0.3 <= tally.score <= 0.7 for tally in tallies)
    show(*by_level(columns))


def other_boards(options: argparse.Namespace) -> Iterator[bool]:
    classic = [Tally(rounds(_level(level), Scripted("child"), [[]], Grid()), 5 * options.games) for level in LEVELS]
    yield classic[0].score < 0.5 and all(game.score for game in classic[-1].games)
    columns = {"3×3, against a script": classic}
    # Three who all block well only draw, so there the opponents are weaker.
    for name, grid, seats, rival in (
        ("6×6, against level 4", Grid(6, 6, 4), 2, 4),
        ("7×7, against two of level 2", Grid(7, 7, 4), 3, 2),
    ):
        matches = (rounds(_level(level, 20), _level(rival), level_openings(grid), grid, seats) for level in LEVELS)
        columns[name] = [Tally(match, options.games, seats) for match in matches]
    yield from (higher.score > lower.score for column in columns.values() for lower, higher in pairwise(column[::3]))
    show(*by_level(columns))


def by_level(columns: dict[str, list[Tally]], first: int = 1) -> tuple[tuple[str, ...], list[tuple[object, ...]]]:
    """A table's header and rows."""
    texts = ([tally.interval for tally in column] for column in columns.values())
    header = ("level", *(f"{name}, {len(column[0].games)} games" for name, column in columns.items()))
    return header, [(level, *row) for level, row in enumerate(zip_longest(*texts, fillvalue=""), first)]


def main() -> None:
    parts = {part.__name__: part for part in (ladder, steps_elsewhere, scripts, other_boards)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, nargs="+", default=list(parts))
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--expert-ms", type=int, default=50, help="level 10's time on 15×15")
    options = parser.parse_args()
    results = [met for name in options.only for met in parts[name](options)]
    raise SystemExit(0 if all(results) else "A target was missed.")


if __name__ == "__main__":
    main()
