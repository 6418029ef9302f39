"""Judges a game from its last move to its first, so that what is proven late carries back to the moves before."""

from collections.abc import Callable, Sequence

from service.engine.findings import WON, Bounds, CellFinding, Findings
from service.engine.results import MoveReview, Verdict
from service.engine.tactics import first_rule_with_a_move
from service.game.grid import Grid
from service.game.position import Position
from service.game.strategy import STRATEGIES, Difficulty, Rule

Examine = Callable[[Position, int], Findings | None]
"""Studies a position, and the cell that was played in it; None if the time is up."""


def review(grid: Grid, player_count: int, cells: Sequence[int], examine: Examine) -> list[MoveReview]:
    positions = [Position.empty(grid, player_count)]
    for cell in cells[:-1]:
        positions.append(positions[-1].play(cell))
    # Made first, so that they come out of the time for the studies and are not added to it.
    glances = [_glance(position, cell) for position, cell in zip(positions, cells, strict=False)]
    reviews = []
    following = Bounds()
    for ply in reversed(range(len(cells))):
        found = examine(positions[ply], cells[ply]) or glances[ply]
        bounds = {finding.cell: finding.bounds for finding in found.cells}
        played = bounds.pop(cells[ply])
        if player_count == 2:
            played = Bounds(max(played.floor, -following.ceiling), min(played.ceiling, -following.floor))
        others = Bounds(*map(max, zip(*bounds.values(), strict=True))) if bounds else None
        reviews.append(MoveReview(_verdict(played, others), _best(found, cells[ply], played, bounds)))
        following = played if others is None else Bounds(*map(max, played, others))
    return reviews[::-1]


def _glance(position: Position, played: int) -> Findings:
    """What the rules alone can say: hard's choice, the cell played, and a few cells that stand for all the rest."""
    rule, chosen = first_rule_with_a_move(position, STRATEGIES[Difficulty.HARD])
    cells = dict.fromkeys([played if played in chosen else chosen[0], played, *position.empty_cells()[:3]])
    winning = chosen if rule is Rule.WIN else ()
    found = (CellFinding(cell, Bounds(WON, WON) if cell in winning else Bounds()) for cell in cells)
    return Findings(tuple(found), depth=1, nodes=0)


def _verdict(played: Bounds, others: Bounds | None) -> Verdict | None:
    if others is None or played.floor >= others.ceiling:
        return Verdict.GOOD
    return Verdict.BLUNDER if played.ceiling < others.floor else None


def _best(found: Findings, cell: int, played: Bounds, others: dict[int, Bounds]) -> int:
    """The search's choice, unless the rest of the game has proven more about the move played than the search did."""
    if found.best != cell:
        chosen = others[found.best]
        return cell if played.floor >= chosen.ceiling and played.floor > chosen.floor else found.best
    better = (other for other, bounds in others.items() if bounds.floor >= played.ceiling and bounds != played)
    surely_better = (other for other, bounds in others.items() if bounds.floor > played.ceiling)
    return next(surely_better, next(better, cell))
