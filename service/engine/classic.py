"""The 3×3 board: each position is searched to the end once per process and remembered.

This is plain Python, so that it waits neither for the compiler nor for an engine thread. A player's marks are nine
bits. A value is 0 for a draw, `_WIN - n` for a win in n plies, and the negative of that for a loss. With three or more
players, the one to move assumes that all the others play together against it.
"""

from functools import cache, lru_cache

from service.engine.chance import luck_of
from service.engine.findings import DRAWN, LOST, WON, Bounds, CellFinding, Findings
from service.engine.results import Analysis
from service.engine.tactics import first_rule_with_a_move, windows_of
from service.game.grid import Grid
from service.game.position import Position
from service.game.strategy import Rule, Strategy

GRID = Grid(3, 3, 3)
CELL_COUNT = GRID.cell_count
"""No other board has nine cells."""

_WIN = 10
_BITS = tuple(1 << cell for cell in range(CELL_COUNT))
_LINES = tuple(sum(_BITS[cell] for cell in window) for window in windows_of(GRID).T.tolist())


@cache
def _completing(marks: int) -> int:
    """The cells that would give these marks a line."""
    return sum({gap for line in _LINES if (gap := line & ~marks).bit_count() == 1})


@cache
def _fewest_lacking(marks: int, empty: int) -> int:
    """The moves that these marks need to finish a line, if nobody hinders them."""
    return min(((line & empty).bit_count() for line in _LINES if not line & ~(marks | empty)), default=CELL_COUNT + 1)


@cache
def _forces(marks: tuple[int, ...], empty: int, attackers: int, plies: int) -> bool:
    """Whether one of the attackers gets a line within `plies`, whatever the rest do.

    `marks`, and the bits of `attackers`, are in turn order from the player to move.
    """
    count, attacks = len(marks), bool(attackers & 1)
    for wait, own in enumerate(marks):
        if attackers >> wait & 1 and wait + (_fewest_lacking(own, empty) - 1) * count < plies:
            break
    else:
        return False
    if _completing(marks[0]) & empty:
        return attacks
    cells = empty
    if attacks != bool(attackers & 2):
        cells = _completing(marks[1]) & empty or empty
    attackers = attackers >> 1 | attacks << count - 1
    results = (_forces((*marks[1:], marks[0] | bit), empty ^ bit, attackers, plies - 1) for bit in _BITS if bit & cells)
    return any(results) if attacks else all(results)


def _value(marks: tuple[int, ...], empty: int, bit: int) -> int:
    if _completing(marks[0]) & bit:
        return _WIN - 1
    marks, empty = (*marks[1:], marks[0] | bit), empty ^ bit
    mover = 1 << len(marks) - 1
    for sign, attackers in ((1, mover), (-1, mover - 1)):
        if _forces(marks, empty, attackers, empty.bit_count()):
            return sign * (_WIN - 1 - next(n for n in range(1, CELL_COUNT) if _forces(marks, empty, attackers, n)))
    return 0


def _values(position: Position) -> dict[int, int]:
    """The value of each empty cell to the player to move."""
    owned = [0] * (position.player_count + 1)
    for bit, owner in zip(_BITS, position.cells, strict=True):
        owned[owner] |= bit
    empty, *seats = owned
    marks = (*seats[position.turn :], *seats[: position.turn])
    return {cell: _value(marks, empty, _BITS[cell]) for cell in position.empty_cells()}


@lru_cache(maxsize=1 << 15)
def choices(cells: bytes, player_count: int, turn: int, strategy: Strategy) -> tuple[Rule, tuple[int, ...]]:
    """The rule that decides, and the cells that it finds equally good."""
    position = Position(GRID, player_count, cells, turn)
    rule, found = first_rule_with_a_move(position, strategy)
    if found:
        return rule, tuple(found)
    values = _values(position)
    best = max(values.values())
    return rule, tuple(cell for cell, value in values.items() if value == best)


def _best(position: Position, seed: int) -> int:
    _, cells = choices(position.cells, position.player_count, position.turn, (Rule.MINIMAX,))
    return cells[luck_of(seed, 0, position.ply) % len(cells)]


def _finding(cell: int, value: int, player_count: int) -> CellFinding:
    if value > 0:
        return CellFinding(cell, Bounds(WON, WON), _WIN - value)
    if player_count > 2:
        return CellFinding(cell, Bounds(LOST, DRAWN), guess=value / _WIN)
    return CellFinding(cell, Bounds(LOST, LOST), _WIN + value) if value else CellFinding(cell, Bounds(DRAWN, DRAWN))


def findings(position: Position, seed: int) -> Findings:
    values, best = _values(position), _best(position, seed)
    ranked = sorted(values, key=lambda cell: (-values[cell], cell != best))
    cells = tuple(_finding(cell, values[cell], position.player_count) for cell in ranked)
    return Findings(cells, depth=len(cells), nodes=len(cells))


def analyse(position: Position, seed: int) -> Analysis:
    found = findings(position, seed)
    line = []
    while not position.is_over:
        line.append(_best(position, seed))
        position = position.play(line[-1])
    return found.analysis(tuple(line))
