"""Judges a game from its last move to its first, so that what is proven late carries back to the moves before."""

from collections.abc import Callable, Sequence

from service.engine.findings import Bounds, Findings
from service.engine.results import MoveReview, Verdict
from service.game.grid import Grid
from service.game.position import Position

Examine = Callable[[Position, int], Findings]
"""Studies a position, and the cell that was played in it."""


def review(grid: Grid, player_count: int, cells: Sequence[int], examine: Examine) -> list[MoveReview]:
    positions = [Position.empty(grid, player_count)]
    for cell in cells[:-1]:
        positions.append(positions[-1].play(cell))
    reviews = []
    following = Bounds()
    for ply in reversed(range(len(cells))):
        found = examine(positions[ply], cells[ply])
        bounds = {finding.cell: finding.bounds for finding in found.cells}
        played = bounds.pop(cells[ply])
        if player_count == 2:
            played = Bounds(max(played.floor, -following.ceiling), min(played.ceiling, -following.floor))
        others = Bounds(*map(max, zip(*bounds.values(), strict=True))) if bounds else None
        reviews.append(MoveReview(_verdict(played, others), _best(found, cells[ply], played, bounds)))
        following = played if others is None else Bounds(*map(max, played, others))
    return reviews[::-1]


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
