"""The whole line of a proven win or loss."""

import time

from tictactoe.engine.analysis.findings import WON, Findings
from tictactoe.engine.compiled.entry_points import next_on_line
from tictactoe.engine.compiled.loading import load
from tictactoe.engine.compiled.state import State
from tictactoe.engine.limits import Limit
from tictactoe.rules.position import Position

_FIRST_NODES, _FIRST_NODES_ON_A_LARGE_BOARD = 300, 2
"""For each cell. On a large board, the prover is too slow to do more at first than look in the table."""
_LARGE_BOARD = 64
_GROWTH = 4


def proven_line(state: State, position: Position, found: Findings, limit: Limit) -> tuple[int, ...]:
    """From the best cell to the winning move; or empty, if the limit comes first. The table must hold the proof."""
    root, line, plies = position, [found.best], found.cells[0].plies or 0
    winner = position.turn if found.bounds.floor == WON else 1 - position.turn
    is_large = position.grid.cell_count > _LARGE_BOARD and not position.variant.marks_drop
    state.deadline_ns, last_node = limit.deadline_ns, state.nodes + limit.nodes
    while line and not (position := position.play(line[-1])).is_over:
        load(state, position)
        nodes = _FIRST_NODES_ON_A_LARGE_BOARD if is_large else _FIRST_NODES
        while (cell := next_on_line(state, winner, plies - len(line), nodes)) < 0:
            if state.nodes + nodes >= last_node or time.monotonic_ns() >= limit.deadline_ns or state.interrupted:
                break
            nodes *= _GROWTH
        line = [*line, cell] if cell >= 0 else []
    load(state, root)
    return tuple(line)
