"""The smallest boards, searched to the end in the request, with a bounded memory of the results.

This is plain Python, so that it waits neither for the compiler nor for an engine thread. A player's marks are bits.
A value is 0 for a draw, `_WIN - n` for a win in n plies, and the negative of that for a loss. With three or more
players, the one to move assumes that all the others play together against it.
"""

from collections.abc import Collection
from functools import cache, lru_cache

from tictactoe.engine.analysis.findings import DRAWN, LOST, WON, Bounds, CellFinding, Findings
from tictactoe.engine.analysis.reports import Analysis
from tictactoe.engine.bots.randomness import luck_of
from tictactoe.engine.tactics import first_rule_with_a_move, windows_of
from tictactoe.engine.variants import is_taught
from tictactoe.rules.grid import Grid
from tictactoe.rules.position import Position
from tictactoe.rules.strategy import Rule, Strategy

_MOST_CELLS = 9
_WIN = _MOST_CELLS + 1
_BITS = tuple(1 << cell for cell in range(_MOST_CELLS))


def covers(grid: Grid) -> bool:
    """Whether this search serves the board. No line on it can be too long."""
    return grid.rows * grid.columns <= _MOST_CELLS and is_taught(grid)


class _Board:
    """The variant's rules as tables, by a player's marks or by the empty cells."""

    def __init__(self, grid: Grid) -> None:
        self.lines = [sum(_BITS[cell] for cell in window) for window in windows_of(grid).T.tolist()]
        every = range(1 << grid.cell_count)
        self.completing = [sum({gap for line in self.lines if (gap := line & ~m).bit_count() == 1}) for m in every]
        boards = (bytes(not empty & bit for bit in _BITS) for empty in every)
        self.legal = [sum(_BITS[c] for c in Position(grid, 2, cells).legal_cells()) for cells in boards]


_board = cache(_Board)


@lru_cache(maxsize=1 << 14)
def _fewest_lacking(board: _Board, marks: int, empty: int) -> int:
    """The moves that these marks need to finish a line, if nobody hinders them."""
    return min(((line & empty).bit_count() for line in board.lines if not line & ~(marks | empty)), default=_WIN)


@lru_cache(maxsize=1 << 15)
def _forces(board: _Board, marks: tuple[int, ...], empty: int, attackers: int, plies: int) -> bool:
    """Whether one of the attackers gets a line within `plies`, whatever the rest do.

    `marks`, and the bits of `attackers`, are in turn order from the player to move.
    """
    count, attacks = len(marks), bool(attackers & 1)
    for wait, own in enumerate(marks):
        if attackers >> wait & 1 and wait + (_fewest_lacking(board, own, empty) - 1) * count < plies:
            break
    else:
        return False
    cells = board.legal[empty]
    if board.completing[marks[0]] & cells:
        return attacks
    if attacks != bool(attackers & 2):
        cells = board.completing[marks[1]] & cells or cells
    attackers = attackers >> 1 | attacks << count - 1
    results = (
        _forces(board, (*marks[1:], marks[0] | bit), empty ^ bit, attackers, plies - 1) for bit in _BITS if bit & cells
    )
    return any(results) if attacks else all(results)


def _value(board: _Board, marks: tuple[int, ...], empty: int, bit: int) -> int:
    if board.completing[marks[0]] & bit:
        return _WIN - 1
    marks, empty = (*marks[1:], marks[0] | bit), empty ^ bit
    mover = 1 << len(marks) - 1
    for sign, attackers in ((1, mover), (-1, mover - 1)):
        if _forces(board, marks, empty, attackers, empty.bit_count()):
            plies = next(n for n in range(1, _MOST_CELLS) if _forces(board, marks, empty, attackers, n))
            return sign * (_WIN - 1 - plies)
    return 0


def _values(position: Position) -> dict[int, int]:
    """The value of each legal cell to the player to move."""
    owned = [0] * (position.player_count + 1)
    for bit, owner in zip(_BITS, position.cells, strict=True):
        owned[owner] |= bit
    empty, *seats = owned
    marks = (*seats[position.turn :], *seats[: position.turn])
    return {cell: _value(_board(position.grid), marks, empty, _BITS[cell]) for cell in position.legal_cells()}


@lru_cache(maxsize=1 << 14)
def choices(position: Position, strategy: Strategy) -> tuple[Rule, tuple[int, ...]]:
    """The rule that decides, and the cells that it finds equally good."""
    rule, found = first_rule_with_a_move(position, strategy)
    if found:
        return rule, tuple(found)
    values = _values(position)
    best = max(values.values())
    return rule, tuple(cell for cell, value in values.items() if value == best)


def _best(position: Position, seed: int) -> int:
    _, cells = choices(position, (Rule.MINIMAX,))
    return cells[luck_of(seed, 0, position.ply) % len(cells)]


def _finding(cell: int, value: int, player_count: int) -> CellFinding:
    if value > 0:
        return CellFinding(cell, Bounds(WON, WON), _WIN - value)
    if player_count > 2:
        return CellFinding(cell, Bounds(LOST, DRAWN), guess=value / _WIN)
    return CellFinding(cell, Bounds(LOST, LOST), _WIN + value) if value else CellFinding(cell, Bounds(DRAWN, DRAWN))


def findings(position: Position, seed: int, among: Collection[int] | None = None) -> Findings:
    values, best = _values(position), _best(position, seed)
    ranked = sorted(among or values, key=lambda cell: (-values[cell], cell != best))
    cells = tuple(_finding(cell, values[cell], position.player_count) for cell in ranked)
    return Findings(cells, depth=len(cells), nodes=len(cells))


def analyse(position: Position, seed: int) -> Analysis:
    found = findings(position, seed)
    line = []
    while not position.is_over:
        line.append(_best(position, seed))
        position = position.play(line[-1])
    return found.analysis(tuple(line))
