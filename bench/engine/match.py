"""Matches on 15×15, five in a row. Each opening is played with both colours, and a draw counts half."""

import argparse
import json
import random
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from itertools import pairwise
from pathlib import Path

from bench.engine.players import GOMOKU, GomocupEngine, Level, OpenSpielMcts, Player
from service.game.position import Position
from service.game.strategy import Difficulty

LEVELS_THINK_MS = 50

BALANCED_OPENINGS = [
    *(18, 35, 46, 57, 59, 70, 74, 94, 121, 124, 130, 133, 138, 140, 166),
    *(168, 175, 193, 195, 212, 217, 222, 244, 281, 301, 315, 318, 348, 349, 350),
]
"""The first 30 that Rapfi's classical evaluation, at 100,000 nodes, puts within 150 of level. Most others favour X."""


def opening(number: int) -> list[int]:
    """Two marks for each player, anywhere on the middle 9×9. Fixed by its number."""
    middle = [row * GOMOKU.columns + column for row in range(3, 12) for column in range(3, 12)]
    return random.Random(number).sample(middle, 4)


def play_game(players: Sequence[Player], first_cells: Sequence[int], seed: int) -> tuple[int | None, list[int]]:
    """The winner's seat or None, and all the moves."""
    cells = list(first_cells)
    position = Position.after(GOMOKU, 2, cells)
    for player in players:
        player.new_game(seed)
    while not position.is_over:
        cells.append(players[position.turn].move(cells))
        position = position.play(cells[-1])
    return position.winner, cells


def play_match(ours: Player, theirs: Player, options: argparse.Namespace) -> None:
    results: Counter[str] = Counter()
    with closing(ours), closing(theirs):
        for game in range(options.games):
            pair, our_seat = divmod(game, 2)
            number = BALANCED_OPENINGS[pair] if options.balanced else options.first_opening + pair
            players = (theirs, ours) if our_seat else (ours, theirs)
            winner, cells = play_game(players, opening(number), seed=game)
            result = "drawn" if winner is None else "won" if winner == our_seat else "lost"
            results.update([result, f"{result} as {'XO'[our_seat]}"])
            if options.record:
                with options.record.open("a") as record:
                    print(json.dumps({"our_seat": our_seat, "result": result, "cells": cells}), file=record)
    score = (results["won"] + results["drawn"] / 2) / options.games
    print(
        f"{ours.name} against {theirs.name}: {score:.1%} of {options.games} games; won {results['won']} "
        f"({results['won as X']} as X), drawn {results['drawn']}, lost {results['lost']}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("opponent", choices=["levels", "mcts", "gomocup"])
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--think-ms", type=int, help=f"for expert; default 300, or {LEVELS_THINK_MS} among the levels")
    parser.add_argument("--their-ms", type=int, help="default 1000 for mcts, and the same as ours for gomocup")
    parser.add_argument("--command", help="starts the Gomocup engine")
    parser.add_argument("--nodes", type=int, help="holds the Gomocup engine to this by INFO max_node, not to a time")
    parser.add_argument("--mirror", action="store_true", help="the Gomocup engine takes expert's seat and time too")
    openings = parser.add_mutually_exclusive_group()
    openings.add_argument("--balanced", action="store_true", help="plays only openings that start about level")
    openings.add_argument("--first-opening", type=int, default=0, help="tune on other openings than you report on")
    parser.add_argument("--record", type=Path, help="appends the games to this file, as JSON lines")
    options = parser.parse_args()
    if options.games < 2 or options.games % 2:
        parser.error("--games must be even, so that each opening is played with both colours")
    if options.balanced and options.games > 2 * len(BALANCED_OPENINGS):
        parser.error(f"the balanced openings make {2 * len(BALANCED_OPENINGS)} games at most")
    if options.opponent == "gomocup" and not options.command:
        parser.error("gomocup needs --command")

    think_ms = options.think_ms or (LEVELS_THINK_MS if options.opponent == "levels" else 300)
    if options.opponent == "levels":
        for lower, higher in pairwise(Difficulty):
            play_match(Level(higher, think_ms), Level(lower, think_ms), options)
    elif options.opponent == "mcts":
        play_match(Level(Difficulty.EXPERT, think_ms), OpenSpielMcts(options.their_ms or 1000), options)
    else:
        theirs = GomocupEngine(options.command, options.their_ms or think_ms, options.nodes)
        ours = GomocupEngine(options.command, think_ms, None) if options.mirror else Level(Difficulty.EXPERT, think_ms)
        play_match(ours, theirs, options)


if __name__ == "__main__":
    main()
