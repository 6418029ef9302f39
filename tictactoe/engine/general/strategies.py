"""The rules of a strategy, as far as they mean anything in a game whose lines are unknown."""

from collections.abc import Callable
from random import Random

from tictactoe.engine.general import tree
from tictactoe.engine.general.effort import Effort
from tictactoe.engine.general.foresight import Foresight
from tictactoe.engine.limits import Limit
from tictactoe.rules.history import Move
from tictactoe.rules.position import Position
from tictactoe.rules.strategy import Rule, Strategy

_HEURISTIC_MOVES_A_PLY_LEFT = 30
"""That is about 50 games played on at random."""


def by_strategy(position: Position, strategy: Strategy, luck: int, deadline_ns: int, search: Callable[[], int]) -> Move:
    """`block` plays only if one safe move is left. If there are several, the later rules choose among them."""
    seen, dice, cells = Foresight(position), Random(luck), position.legal_cells()
    for rule in strategy:
        match rule:
            case Rule.MINIMAX:
                return Move(search(), rule)
            case Rule.BLOCK:
                cells = seen.defences or cells
                found = cells if len(seen.defences) == 1 else []
            case Rule.WIN:
                found = seen.wins
            case Rule.FORK:
                found = seen.forks()
            case Rule.CENTER:
                found = [cell for cell in position.grid.middle_cells() if cell in cells]
            case Rule.FIRST_EMPTY:
                found = cells[:1]
            case Rule.RANDOM:
                found = cells
            case Rule.HEURISTIC:
                effort = Effort(position)
                effort.allow(
                    Limit(deadline_ns, _HEURISTIC_MOVES_A_PLY_LEFT * position.variant.most_plies_left(position))
                )
                found = [node.cell for node in tree.grown(position, cells, dice, effort).ranked()[:1]] or cells
        if found:
            return Move(dice.choice(found), rule)
    raise ValueError("A strategy must end with a rule that always has a move.")
