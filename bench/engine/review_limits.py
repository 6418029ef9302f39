"""Does a review keep to its time and repeat, and does it blame the right move in Connect Four, as BitBully sees it?"""

import argparse
import time
from collections.abc import Sequence
from random import Random

from bench.engine.connect_four import BitBully
from bench.engine.games import play_game
from bench.engine.players import GOMOKU, OwnBot, shared_searcher
from bench.tables import Targets, publish, show
from service.play.advice import DEFAULT_REVIEW_MS
from tictactoe.engine import Review
from tictactoe.engine.bots.randomness import ADVICE_SEED
from tictactoe.engine.solvable import CONNECT_FOUR
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position
from tictactoe.rules.strategy import MAX_THINK_MS

_TIMES_MS = (300, DEFAULT_REVIEW_MS)
_BOARDS = {
    "gomoku": (GOMOKU, 2),
    "renju": (Grid(15, 15, 5, "renju"), 2),
    "Connect Four": (CONNECT_FOUR, 2),
    "three players on 9×9": (Grid(9, 9, 4), 3),
}
_CROWDED_BOARDS = {
    "20×20, filled": Grid(20, 20, 8),
    "20×20 renju, filled": Grid(20, 20, 5, "renju"),
    "20×20 gravity, filled": Grid(20, 20, 6, "gravity"),
}


def _between_levels(grid: Grid, players: int, seed: int) -> list[int]:
    levels = [4 + (seed + seat) % 2 for seat in range(players)]
    return play_game([OwnBot(f"level {level}", level) for level in levels], [], seed, grid)[1]


def _filled(grid: Grid, seed: int) -> list[int]:
    """Random play that passes over every win: the longest game, with the most moves to judge."""
    chooser, position, cells = Random(seed), Position.empty(grid), []
    while not position.is_over:
        legal = position.legal_cells()
        chooser.shuffle(legal)
        cells.append(next((cell for cell in legal if not position.play(cell).winning_cells), legal[0]))
        position = position.play(cells[-1])
    return cells


def _review(grid: Grid, players: int, cells: Sequence[int], think_ms: int) -> tuple[Review, float]:
    """With the part of its time that it took."""
    winner, searcher, start = Position.after(grid, players, cells).winner, shared_searcher(), time.perf_counter()
    review = searcher.review(grid, players, cells, winner, ADVICE_SEED, think_ms / 1000)
    return review, 1000 * (time.perf_counter() - start) / think_ms


def _lacks_a_line(grid: Grid, players: int, cells: Sequence[int], review: Review) -> int:
    """How many judged moves allow a proven win, and have a refutation that does not reach it."""
    return sum(
        not Position.after(grid, players, [*cells[:ply], *move.refutation]).winning_cells
        for ply, move in enumerate(review.moves, start=1)
        if move.judgement and abs(move.score_after) == 1
    )


def measure_times(games: int, targets: Targets) -> None:
    cases = {
        name: (*board, [_between_levels(*board, seed) for seed in range(games)]) for name, board in _BOARDS.items()
    }
    cases |= {name: (grid, 2, [_filled(grid, 1)]) for name, grid in _CROWDED_BOARDS.items()}
    rows = []
    for name, (grid, players, played) in cases.items():
        row: list[object] = [name, len(played)]
        short_lines = 0
        for think_ms in _TIMES_MS:
            pairs = [[_review(grid, players, cells, think_ms) for _ in range(2)] for cells in played]
            longest = max(part for pair in pairs for _, part in pair)
            row += [f"{longest:.0%}", sum(first[0] == second[0] for first, second in pairs)]
            short_lines += sum(
                _lacks_a_line(grid, players, c, pair[0][0]) for c, pair in zip(played, pairs, strict=True)
            )
            targets.at_most(f"The part of {think_ms} ms that a review of {name} takes", longest, 1.1)
        rows.append((*row, short_lines))
    columns = (column for ms in _TIMES_MS for column in (f"most used of {ms} ms", "repeated"))
    show(("game", "games", *columns, "unfinished refutations"), rows)


def measure_blame(games: int, targets: Targets) -> None:
    peer, right, certain, false, short_lines, longest = BitBully(has_book=True), 0, 0, 0, 0, 0.0
    for seed in range(games):
        cells = _between_levels(CONNECT_FOUR, 2, seed)
        review, part = _review(CONNECT_FOUR, 2, cells, MAX_THINK_MS)
        outcomes = [peer.outcome(cells[:ply]) for ply in range(len(cells) + 1)]
        worsened = {ply for ply in range(1, len(cells) + 1) if -outcomes[ply] < outcomes[ply - 1]}
        winner = Position.after(CONNECT_FOUR, 2, cells).winner
        to_blame = {ply for ply in worsened if (ply - 1) % 2 != winner}
        right += review.turning_point in to_blame or not (to_blame or review.turning_point)
        certain += review.is_certain
        false += sum(
            move.is_exact and (move.score_before, move.score_after) != (outcomes[ply], -outcomes[ply + 1])
            for ply, move in enumerate(review.moves)
        )
        short_lines += _lacks_a_line(CONNECT_FOUR, 2, cells, review)
        longest = max(longest, part)
    header = ("games", "right", "`certain`", "false claims", "unfinished refutations", "slowest")
    publish(
        "engine-review-blame", header, [(games, right, certain, false, short_lines, f"{longest * MAX_THINK_MS:.0f} ms")]
    )
    targets.at_least("The share of right turning points", right / games, 0.95)
    targets.at_most("The number of false claims", false, 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--timed-games", type=int, default=5, help="on each board; 0 for none")
    parser.add_argument("--blamed-games", type=int, default=100, help="of Connect Four; 0 for none")
    options, targets = parser.parse_args(), Targets()
    if options.timed_games:
        measure_times(options.timed_games, targets)
    if options.blamed_games:
        measure_blame(options.blamed_games, targets)
    targets.exit_if_missed()


if __name__ == "__main__":
    main()
