"""Renju's forbidden cells on crowded boards, held against the `renju` package's judge."""

import argparse
import random
from collections import Counter

from renju.check_forbid import get_foul_type  # type: ignore[import-untyped]

from bench.tables import publish
from harness.boards import crowded_renju
from tictactoe.rules.position import Position


def _has_stones_in_line(position: Position, cell: int) -> bool:
    """No foul takes fewer than four other stones, and the other judge is slow."""
    row, column = position.grid.row_and_column(cell)
    places = (position.grid.row_and_column(other) for other, owner in enumerate(position.cells) if owner == 1)
    apart = ((abs(r - row), abs(c - column)) for r, c in places)
    return sum(max(down, across) <= 5 and (down == across or not down * across) for down, across in apart) >= 4


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=500)
    chooser, counts, boards = random.Random(1), Counter[str](), parser.parse_args().positions
    for _ in range(boards):
        position = crowded_renju(chooser)
        board = [list(position.cells[start : start + 15]) for start in range(0, 225, 15)]
        candidates = (cell for cell in position.empty_cells() if _has_stones_in_line(position, cell))
        ours, theirs = position.forbidden_cells(), {c for c in candidates if get_foul_type(board, *divmod(c, 15))}
        counts["forbidden"] += len(ours)
        if differences := theirs.symmetric_difference(ours):
            counts["differences"] += len(differences)
            print(position.cells.hex(), differences)
    row = (boards, counts["forbidden"], counts["differences"])
    publish("engine-renju", ("boards", "forbidden cells", "cells on which the two differ"), [row])
    raise SystemExit(counts["differences"] > 0)


if __name__ == "__main__":
    main()
