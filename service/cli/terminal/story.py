"""A game told after the fact: its replay and its review."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from service.cli.terminal.cells import Cells
from service.cli.terminal.screen import Screen, Sight

Answer = Mapping[str, Any]

_PLURALS = {"missed win": "missed wins", "mistake": "mistakes", "inaccuracy": "inaccuracies"}


def tell_replay(screen: Screen, cells: Cells, frames: Sequence[Answer]) -> None:
    for frame in frames[1:]:
        move = frame["move"]
        screen.say(f"Move {frame['ply']}: {move['mark']} plays {cells.in_words(move['cell'])}.")
        screen.draw(Sight.of(frame, move["cell"]), with_names=cells.shows_names)


def tell_review(screen: Screen, cells: Cells, frames: Sequence[Answer], review: Answer) -> None:
    """The turning point comes last, so that it is what stays on the screen."""
    for mark in dict.fromkeys(move["mark"] for move in review["moves"]):
        judged = [move for move in review["moves"] if move["mark"] == mark and move["judgement"]]
        counts = Counter(move["judgement"].replace("_", " ") for move in judged)
        tally = (f"{count} {kind if count == 1 else _PLURALS.get(kind, kind)}" for kind, count in counts.items())
        screen.say(f"{mark}: {', '.join(tally) or 'no faults found'}.", "bold")
        for move in judged:
            screen.say(f"  {move['explanation']}")
            if puzzle_id := move.get("puzzle_id"):
                screen.say(f"    To practise it: tictactoe puzzle {puzzle_id}", "dim")
    if ply := review["turning_point"]:
        move = review["moves"][ply - 1]
        screen.say()
        screen.say(f"The turning point was move {ply}. It is in brackets, and * is the better cell.")
        screen.draw(Sight.of(frames[ply], move["cell"], move["best"])._replace(winning=()), with_names=True)
    screen.say(review["summary"], "green")
