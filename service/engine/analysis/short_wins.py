"""Exact answers about wins of a few moves, which are what puzzles are made of. A move here is one of the winner's."""

from service.engine.analysis.study import Study

LONGEST_SHORT_WIN = 4


def short_win(study: Study, most: int = LONGEST_SHORT_WIN) -> tuple[int, int] | None:
    """The cell that wins soonest for the player to move, and in how many moves; None if it takes more than `most`."""
    for moves in range(1, most + 1):
        if (cell := study.cell_that_wins(2 * moves - 1)) is not None:
            return cell, moves
    return None
