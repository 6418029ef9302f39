"""How fair the bots' swap2 openings are: the expert opens against itself, and then plays each game out."""

import argparse
import math
import statistics
from collections.abc import Sequence
from typing import NamedTuple

from bench.engine.games import play_game
from bench.engine.players import GOMOKU, OwnBot, shared_searcher
from bench.tables import Targets, show
from tictactoe.engine.bots.randomness import luck_of
from tictactoe.engine.bots.swap2 import chosen_seat, level_stones
from tictactoe.rules.position import Position
from tictactoe.rules.strategy import MAX_LEVEL
from tictactoe.rules.swap2 import Choice, Choices, stone_count

_UNHURRIED_SECONDS = 60
_LEAST, _MOST = 0.4, 0.6


class Opened(NamedTuple):
    cells: tuple[int, ...]
    chosen: int
    """The seat that was chosen."""


def opened(seed: int) -> Opened:
    solve, cells = shared_searcher().solve, list[int]()
    choices: Choices = ()
    while True:
        position, count = Position.after(GOMOKU, 2, cells), stone_count(choices) - len(cells)
        cells += level_stones(position, count, solve, luck_of(seed, 0, len(cells)), _UNHURRIED_SECONDS)
        position = Position.after(GOMOKU, 2, cells)
        seat = chosen_seat(position, not choices, solve, luck_of(seed, 0, len(cells)), _UNHURRIED_SECONDS)
        if seat is not None:
            return Opened(tuple(cells), seat)
        choices = (Choice.ADD_TWO,)


def _row(name: str, scores: Sequence[float]) -> tuple[object, ...]:
    margin = 196 * statistics.pstdev(scores) / math.sqrt(len(scores))
    return name, f"{statistics.fmean(scores):.1%} ± {margin:.1f}", *map(scores.count, (1, 0.5, 0))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.engine.swap2", description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--nodes", type=int, default=5_000, help="for each move after the opening")
    options = parser.parse_args()
    expert = OwnBot("expert", MAX_LEVEL, nodes=options.nodes)
    openings = [opened(seed) for seed in range(options.games)]
    winners = [play_game([expert, expert], opening.cells, seed)[0] for seed, opening in enumerate(openings)]

    def scores(seats: Sequence[int]) -> list[float]:
        return [0.5 if winner is None else float(winner == seat) for winner, seat in zip(winners, seats, strict=True)]

    first = scores([0] * options.games)
    sides = {"X": first, "O": scores([1] * options.games), "whoever chose": scores([each.chosen for each in openings])}
    show(("side", "score", "won", "drawn", "lost"), [_row(*side) for side in sides.items()])
    different, with_five = (
        len({frozenset(each.cells) for each in openings}),
        sum(len(each.cells) > 3 for each in openings),
    )
    print(f"Of {options.games} openings, {different} differ, and {with_five} have five stones.")
    targets = Targets()
    targets.at_least("X's score", statistics.fmean(first), _LEAST)
    targets.at_most("X's score", statistics.fmean(first), _MOST)
    targets.exit_if_missed()


if __name__ == "__main__":
    main()
