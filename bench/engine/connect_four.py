"""Connect Four beside BitBully, a perfect solver: what is proven, how fast, and how the expert plays against it."""

import argparse
import json
import random
import time
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import psutil
from bitbully import bitbully_core
from bitbully_databases import BitBullyDatabases

from bench.engine.asking import THINK_MS
from bench.engine.games import play_game
from bench.engine.players import OwnBot, Player, shared_searcher
from bench.tables import Targets, publish
from harness.exhaustive import false_claims
from tictactoe.engine.searcher import Searcher
from tictactoe.engine.solvable import CONNECT_FOUR
from tictactoe.rules.position import Position
from tictactoe.rules.strategy import MAX_LEVEL

Case = dict[str, Any]

_LONG_SECONDS = 5
_MOST_BOOK_MB = 30


class BitBully:
    def __init__(self, *, has_book: bool) -> None:
        book = [Path(BitBullyDatabases.get_database_path())] if has_book else []
        self.core = bitbully_core.BitBullyCore(*book)

    @staticmethod
    def board(cells: Sequence[int]) -> Any:
        board = bitbully_core.BoardCore()
        board.play([cell % CONNECT_FOUR.columns for cell in cells])
        return board

    def values(self, cells: Sequence[int]) -> dict[int, int]:
        """For each legal cell: n if it wins in n plies, -n if it loses in n, and else 0."""
        position, scores = Position.after(CONNECT_FOUR, 2, cells), self.core.scoreMoves(self.board(cells))
        empties, values = CONNECT_FOUR.cell_count - len(cells), {}
        for cell in position.legal_cells():
            score = scores[cell % CONNECT_FOUR.columns]  # one more than the marks that the winner has left
            own_moves, their_moves = (empties + 1) // 2 + 1 - score, empties // 2 + 1 + score
            values[cell] = 2 * own_moves - 1 if score > 0 else -2 * their_moves if score else 0
        return values

    def outcome(self, cells: Sequence[int]) -> int:
        """1, 0 or -1, for the player to move."""
        position = Position.after(CONNECT_FOUR, 2, cells)
        if position.is_over:
            return -bool(position.winning_cells)
        score = self.core.mtdf(self.board(cells), 0)
        return int(score > 0) - int(score < 0)


class Varied(Player):
    """Perfect, but for a random move now and then before the 12th ply. It picks at random among the best few moves."""

    def __init__(self, solver: BitBully, slips: float) -> None:
        super().__init__("BitBully")
        self._solver, self._slips = solver, slips

    def choose(self, position: Position, cells: Sequence[int]) -> int:
        dice = random.Random(f"{self.seed} {len(cells)}")
        if len(cells) < 12 and dice.random() < self._slips:
            return dice.choice(position.legal_cells())
        values = self._solver.values(cells)
        if wins := [cell for cell, value in values.items() if value > 0]:
            return min(wins, key=values.__getitem__)
        longest = min(values.values())
        draws = [cell for cell, value in values.items() if not value]
        return dice.choice(draws or [cell for cell, value in values.items() if value <= longest + 2])


def _cells(case: Case) -> list[int]:
    position, cells = Position.empty(CONNECT_FOUR), []
    for column in case["columns"]:
        cells.append(position.drop(int(column) - 1))
        position = position.play(cells[-1])
    return cells


def proofs(sets: dict[str, list[Case]], solver: BitBully, targets: Targets) -> None:
    rows, searcher, process = [], shared_searcher(), psutil.Process()
    for name, cases in sets.items():
        quick = slow = false = 0
        for case in cases:
            position = Position.after(CONNECT_FOUR, 2, cells := _cells(case))
            found = searcher.analyse(position, 0, THINK_MS / 1000)
            quick += found.outcome is not None
            found = found if found.outcome else searcher.analyse(position, 0, _LONG_SECONDS)
            slow += found.outcome is not None
            faults = false_claims(found, solver.values(cells), position)
            if faults or found.outcome not in (None, case["outcome"]):
                false += 1
                print(f"false: {case} is called a {found.outcome}: {faults}")
        rows.append((name, len(cases), quick, slow, false))
        targets.at_least(f"the share of {name} proven in the default time", quick / len(cases), 0.95)
        targets.at_least(f"the share of {name} proven in {_LONG_SECONDS} s", slow / len(cases), 1)
        targets.at_most(f"the number of false proofs in {name}", false, 0)
    header = ("set", "positions", f"proven in {THINK_MS} ms", f"in {_LONG_SECONDS} s", "with a false claim")
    publish("engine-connect-four", header, rows)
    book = BitBullyDatabases.get_database_path()
    megabytes = sum(mapped.rss for mapped in process.memory_maps() if mapped.path == book) / 1e6
    publish("engine-connect-four-book", ("memory that the book then takes",), [(f"{megabytes:.0f} MB",)])
    targets.at_most("the book's memory in MB", megabytes, _MOST_BOOK_MB)


def speed(sets: dict[str, list[Case]], targets: Targets) -> None:
    rows, searcher, peer = [], Searcher(has_book=False), BitBully(has_book=False)
    totals = [0.0, 0.0]
    for name in (name for name in sets if name.startswith("midgame")):
        ours = theirs = 0.0
        for cells in map(_cells, sets[name]):
            position, board = Position.after(CONNECT_FOUR, 2, cells), peer.board(cells)
            peer.core.resetTranspositionTable()
            start = time.process_time()
            searcher.analyse(position, 0, None)
            middle = time.process_time()
            peer.core.scoreMoves(board)
            ours, theirs = ours + middle - start, theirs + time.process_time() - middle
        means = (f"{1000 * seconds / len(sets[name]):.1f} ms" for seconds in (ours, theirs))
        rows.append((name, len(sets[name]), *means, f"{ours / theirs:.2f}"))
        totals = [totals[0] + ours, totals[1] + theirs]
    publish("engine-connect-four-speed", ("set", "positions", "a whole analysis", "BitBully's scores", "ratio"), rows)
    targets.at_most("the time of an analysis over BitBully's", totals[0] / totals[1], 1.5)


def games(count: int, solver: BitBully, targets: Targets) -> None:
    rows, expert = [], OwnBot("level 10", MAX_LEVEL, THINK_MS)
    for seat, name, slips in ((0, "first", 0.1), (1, "second", 0.3)):
        rival, played, winners, given_back = Varied(solver, slips), set(), [], 0
        for seed in range(count):
            winner, cells = play_game([rival, expert] if seat else [expert, rival], [], seed, CONNECT_FOUR)
            played.add(tuple(cells))
            winners.append(winner)
            given_back += any(
                -solver.outcome(cells[: ply + 1]) < solver.outcome(cells[:ply]) for ply in range(seat, len(cells), 2)
            )
        rows.append((name, count, len(played), *map(winners.count, (seat, None, 1 - seat)), given_back))
        targets.at_most(f"the share of games spoilt when moving {name}", given_back / count, 0.01 * seat)
    header = ("level 10 moves", "games", "different games", "won", "drawn", "lost", "gave back a win or a draw")
    publish("engine-connect-four-games", header, rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path, help="JSON lines of `set`, `columns` (from 1) and `outcome`")
    parser.add_argument("--only", choices=("proofs", "speed", "games"))
    parser.add_argument("--games", type=int, default=100, help="from each seat")
    options, sets = parser.parse_args(), defaultdict(list)
    for case in map(json.loads, options.cases.read_text().splitlines()):
        sets[case["set"]].append(case)
    solver, targets = BitBully(has_book=True), Targets()
    if options.only in (None, "proofs"):
        proofs(sets, solver, targets)
    if options.only in (None, "speed"):
        speed(sets, targets)
    if options.only in (None, "games"):
        games(options.games, solver, targets)
    targets.exit_if_missed()


if __name__ == "__main__":
    main()
