"""Tops up the shipped puzzles from games between the engine's own levels. Those that are there already stay.

Every puzzle is proven, and so is that it has no quicker win. More are found than are wanted, and the least obvious are
kept. Nothing depends on the clock, so the same engine makes the same set.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from random import Random

import numpy as np

from tictactoe.engine.analysis.reports import Unfinished
from tictactoe.engine.analysis.threats import Threats
from tictactoe.engine.bots.turns import BotTurns
from tictactoe.engine.puzzles.puzzle import MAX_WINS_IN, MIN_WINS_IN, Puzzle
from tictactoe.engine.puzzles.shipped import FILE, GRIDS, shipped
from tictactoe.engine.puzzles.solver import Solver
from tictactoe.engine.searcher import Searcher
from tictactoe.engine.tactics import Survey
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position

WANTED = {"freestyle": 340, "renju": 105, "gravity": 340}
"""Of each length."""
_LENGTHS = range(MIN_WINS_IN, MAX_WINS_IN + 1)
_FOUND_FOR_EACH_KEPT = 3
_LEVELS = (2, 3, 3, 4, 4, 5)
_PLIES = range(8, 61)
_NODES = 3_000
"""A position whose proof takes more is passed over. This keeps the script cheap, and the verdicts quick."""
_TEMPTING_CELLS = 6


def shape(position: Position) -> bytes:
    """The same for positions that a turn or a flip makes alike."""
    board = np.frombuffer(position.cells, np.uint8).reshape(position.grid.rows, position.grid.columns)
    turns = [board] if position.variant.marks_drop else [np.rot90(board, times) for times in range(4)]
    return min(image.tobytes() for turned in turns for image in (turned, np.fliplr(turned)))


def _game(searcher: Searcher, grid: Grid, seed: int) -> list[int]:
    levels = Random(seed).choices(_LEVELS, k=2)
    turns = BotTurns(Position.empty(grid), levels, seed, 0, _PLIES.stop)
    turns.play_with(lambda position, luck, _, nodes: searcher.choose(position, luck, None, nodes), 0)
    return [move.cell for move in turns.moves]


def _hardness(solver: Solver, puzzle: Puzzle) -> float:
    """How many cells tempt a player more than the first that wins. Of equals, that with fewer solutions is harder."""
    position = puzzle.position
    scores = Survey(position).scores()
    tempting = sorted(position.legal_cells(), key=lambda cell: -scores[cell])[:_TEMPTING_CELLS]
    wins = [solver.longest_defence(position.play(cell), puzzle.wins_in - 1) is not None for cell in tempting]
    return [*wins, True].index(True) + 1 / (2 + sum(wins))


def _puzzles_in(searcher: Searcher, grid: Grid, cells: list[int], lengths: set[int]) -> Iterator[tuple[float, Puzzle]]:
    """With how hard each is to see. No two from one game share a move of their solutions, so no win comes twice."""
    used: set[int] = set()
    for ply in range(_PLIES.start, len(cells)):
        position = Position.after(grid, 2, cells[:ply])
        if Threats(position).against:  # its first move would be a block that anyone sees
            continue
        with suppress(Unfinished):
            solver = searcher.solver(None, _NODES)
            cell, wins_in = solver.quickest_win(position, max(lengths)) or (0, 0)
            if wins_in not in lengths or cell in used:
                continue
            puzzle = Puzzle(grid, tuple(cells[:ply]), wins_in)
            if used.isdisjoint(solution := solver.solution(puzzle)[::2]):
                yield _hardness(solver, puzzle), puzzle
                used.update(solution)


def _new_puzzles(searcher: Searcher, grid: Grid, kept: list[Puzzle]) -> list[Puzzle]:
    have = Counter(puzzle.wins_in for puzzle in kept)
    lacking = {length: max(WANTED[grid.variant] - have[length], 0) for length in _LENGTHS}
    found: dict[int, list[tuple[float, Puzzle]]] = {length: [] for length in _LENGTHS}
    shapes = {shape(puzzle.position) for puzzle in kept}
    for seed in count(len(kept) << 20):
        if not (lengths := {n for n in _LENGTHS if len(found[n]) < _FOUND_FOR_EACH_KEPT * lacking[n]}):
            break
        for hardness, puzzle in _puzzles_in(searcher, grid, _game(searcher, grid, seed), lengths):
            if (key := shape(puzzle.position)) not in shapes:
                shapes.add(key)
                found[puzzle.wins_in].append((hardness, puzzle))
    new = []
    for length, candidates in found.items():
        hardest = sorted(candidates, key=lambda candidate: -candidate[0])[: lacking[length]]
        hidden = sum(hardness >= 1 for hardness, _ in hardest)
        print(f"{grid.variant}, win in {length}: {len(hardest)} new, and the most tempting cell fails in {hidden}")
        new += [puzzle for _, puzzle in hardest]
    Random(0).shuffle(new)  # the file's order is that of the daily puzzles
    return new


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="*", default=list(GRIDS), help="default: all")
    searcher = Searcher()
    for variant in parser.parse_args().variants:
        kept = [puzzle for puzzle in shipped().values() if puzzle.grid.variant == variant]
        new = _new_puzzles(searcher, GRIDS[variant], kept)
        with FILE.open("a", encoding="ascii") as file:
            file.writelines(f"{puzzle.id}\n" for puzzle in new)


if __name__ == "__main__":
    main()
